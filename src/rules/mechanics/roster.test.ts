import { describe, expect, test } from 'vitest';
import { by, camp, fight, grub, guard, ilsa, mace } from '../../../tests/support/table.ts';
import { apply, describeEvent, loadRules, seededDice } from '../../index.ts';
import { Scene } from '../state/scene.ts';
import { underNewRules } from '../steps/change-rules.ts';
import { takeStep } from '../steps/take-step.ts';

const edit = (target, set) => ({ do: 'edit', target, set });
const add = (combatant, dice?) => ({ do: 'add', combatants: [combatant], dice });
const statuses = ({ order }) => order.map(({ status }) => status);

describe('an edit', () => {
  test('logs the old and new values, and all that comes of them', () => {
    const sheet = ilsa({ psionicDamage: 9, defense: 'Intellect Fortress', maintaining: ['Levitation'] });
    expect(camp(sheet, [edit('Ilsa', { hp: 5, maxHp: 25 })]).log).toEqual([
      'Ilsa is edited: hit points from 30 to 5; most hit points from 30 to 25.',
      'Ilsa falls into a coma: 9 psionic damage is more than 5 HP.',
      "Ilsa's Intellect Fortress lapses.",
      "Ilsa's Levitation ends: its user is out.",
    ]);
  });

  test.each([
    [edit('Ilsa', { maxHp: 0 }), 'most hit points: It must be'],
    [edit('Ilsa', { hp: 99 }), 'Ilsa: The hit points, 99, are more than their maximum of 20.'],
    [{ do: 'save', target: 'Ilsa', save: 'will', saveModifier: 999 }, 'save modifier: It must be'],
    [edit('#4', { hp: 1 }), 'That combatant is no longer on the table.'],
  ])("that is refused says why in the game's words: %j", (step, message) => {
    const { rules, state } = camp({});
    expect(apply(rules, state, step).refusal.message.slice(0, message.length)).toBe(message);
  });

  test('that moves nobody in the order leaves the order as it is, however many there are', () => {
    const { rules, state } = fight([ilsa(), grub()]);
    const scene = new Scene(rules, state);
    const { order, present } = scene;
    takeStep(scene, edit('Grub', { hp: 5, ac: 12 }));
    expect([scene.order === order, scene.present === present]).toEqual([true, true]);
  });

  test('that sits someone out and back in gives no second action', () => {
    const script = [by('Ilsa', 'pass'), edit('Ilsa', { absent: true }), edit('Ilsa', { absent: false })];
    expect(fight([ilsa(), grub()], [...script, by('Grub', 'pass')]).round).toBe(2);
  });
});

describe('a newcomer', () => {
  test('with a name that is taken is numbered, so that a step can name each', () => {
    const script = [add(guard('Rat')), add(guard('rat')), { do: 'damage', target: 'Rat 2', amount: 3 }];
    expect(camp({}, script).combatants.slice(1)).toMatchObject([
      { name: 'Rat', hp: 20 },
      { name: 'rat 2', hp: 17 },
    ]);
  });

  test.each([
    [[6], ['Wolves', 'Party', 'Cult']],
    [[3], ['Party', 'Wolves', 'Cult']],
    [
      [2, 1, 4],
      ['Party', 'Cult', 'Wolves'],
    ],
  ])('on a new side rolls %o against the 5 and 2 already thrown', (dice, sides) => {
    const script = [
      { do: 'end' },
      { do: 'start', dice: [5, 2] },
      add(guard('Wolf', undefined, { side: 'Wolves' }), dice),
    ];
    expect(fight([ilsa(), grub()], script).state.fight.sides).toEqual(sides);
  });

  test('who comes before anyone has acted has every place, and later only those to come', () => {
    const quick = add(guard('Quick', undefined, { weapon: { ...mace, speed: 20 } }));
    expect(statuses(fight([ilsa(), grub()], [quick]))).toEqual(['acting', 'to come', 'to come']);
    expect(statuses(fight([ilsa(), grub()], [by('Ilsa', 'pass'), quick]))).toEqual(['done', 'done', 'acting']);
  });
});

test('reordering a tie changes who is first, until someone has acted', () => {
  const party = [ilsa(), ilsa({ name: 'Odo' }), ilsa({ name: 'Zoë' }), grub()];
  const reorder = { do: 'reorder', target: 'Zoë', before: 'Ilsa' };
  expect(fight(party, [reorder]).turn).toBe('Zoë');
  expect(fight(party, [by('Ilsa', 'pass'), reorder]).turn).toBe('Odo');
});

test('someone in a coma is out, and never waiting', () => {
  const after = fight([ilsa({ psionicDamage: 31, weapon: mace }), grub()]);
  expect(statuses(after)).toEqual(['acting', 'out']);
});

test('a side that is all absent rolls no die for the next round', () => {
  const combatants = [ilsa(), grub(), guard('Wolf', undefined, { side: 'Party' })];
  const script = [
    edit('Wolf', { side: 'Wolves' }),
    edit('Wolf', { absent: true }),
    by('Ilsa', 'pass'),
    by('Grub', 'pass'),
  ];
  const { rolls } = fight(combatants, script, { initiativeRoll: 'per-round' }).events.at(-1);
  expect(new Set(rolls.map(({ side }) => side))).toEqual(new Set(['Party', 'Cult']));
});

describe('under a new ability table', () => {
  const table = (name) => ({ abilities: [{ name, dc: 5, upkeep: { hp: 1, minutes: 9 } }] });
  const { rules, state } = camp({ abilities: 1, maxAbilities: 2, maintaining: ['Float'] }, [], table('Float'));
  const renamedRules = loadRules(table('Fly'));
  const carried = (renaming?) => underNewRules(rules, renamedRules, state, seededDice(1), renaming);

  test('holders follow a new name, keep up the ability, and cannot manifest it again', () => {
    const after = carried({ from: 'Float', to: 'Fly' });
    expect(after).toMatchObject({
      events: [],
      state: { combatants: [{ abilities: ['Fly'], maintaining: [{ ability: 'Fly', secondsLeft: 540 }] }] },
    });
    expect(apply(renamedRules, after.state, by('Ilsa', 'levelUp')).events).toHaveLength(1);
  });

  test('an upkeep that is lost is logged', () => {
    expect(carried().events.map(describeEvent)).toEqual(["Ilsa's Float ends: it can no longer be maintained."]);
  });
});
