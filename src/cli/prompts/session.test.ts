import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/cli.ts';
import { grub, guard, ilsa, played } from '../../../tests/support/table.ts';
import { loadScenario, play, seededDice } from '../../index.ts';
import { Recording } from '../recording.ts';
import { goOnByPrompts } from './session.ts';

/** What the GM picks or types next. A typed answer that the prompt would not accept is passed over, as it is on screen. */
const answers = vi.hoisted(() => []);
const cancel = vi.hoisted(() => Symbol('cancel'));

vi.mock('@clack/prompts', () => ({
  isCancel: (value) => value === cancel,
  select: async ({ options }) => {
    const answer = answers.shift();
    return answer === cancel
      ? cancel
      : options.find(({ label, disabled }) => !disabled && label.startsWith(answer)).value;
  },
  multiselect: async () => answers.shift(),
  text: async ({ validate }) => {
    while (validate(answers[0])) answers.shift();
    return answers.shift();
  },
  log: { message() {}, error() {} },
  outro() {},
  updateSettings() {},
}));

const folder = scratchFolder();

async function savedAfter(input, ...given) {
  const file = join(folder, `${given.length}.yaml`);
  const scenario = loadScenario(input);
  answers.push(...given, 'Quit', file);
  await goOnByPrompts(
    new Recording(input, scenario.rules, play(scenario, seededDice(1)), undefined),
    seededDice(1),
    true,
  );
  expect(answers).toEqual([]);
  return played(readFileSync(file, 'utf8'));
}

test('a fight by prompts, with a wrong die, a cancelled question and an undo, is saved as it was played', async () => {
  const input = { initiative: ['Party', 'Cult'], combatants: [ilsa(), grub()] };
  const whip = ['Ego Whip', 'Grub', '21', '15', '13', '9', '2'];
  const after = await savedAfter(input, 'Mind Thrust', cancel, 'Pass', 'Undo', ...whip, 'Pass');
  expect(after).toMatchObject({ round: 2, Ilsa: { hp: 28 }, Grub: { psionicDamage: 9, stunned: 0 } });
});

test('the player accepts psionics after seeing the d20', async () => {
  const after = await savedAfter(
    { combatants: [ilsa({ abilities: 0 })] },
    'Psionic check',
    'Ilsa',
    '19',
    'Accept',
    '3 4',
    '11',
    '2',
  );
  expect(after.Ilsa).toMatchObject({ maxAbilities: 7, abilities: ['Telepathy'] });
});

test('a routine is shared out, a burst aimed at a point, and an advance made', async () => {
  const weapon = { name: 'Claw', bonus: 0, damage: '2', times: 2 };
  const actions = [{ name: 'Bomb', burst: 5, damage: '8', save: 'reflex' }];
  const input = {
    initiative: ['Party', 'Cult'],
    combatants: [ilsa({ abilities: 0, at: [0, 0], weapon, actions }), guard('A', [5, 0]), guard('B', [50, 0])],
  };
  const claws = ['Claw', 'With a modifier', 'Share the blows', 'B', 'A', '+2', '9', '8'];
  const bomb = ['Bomb', 'At a point', '9', '0', '20'];
  const after = await savedAfter(input, ...claws, 'Pass', 'Advance', 'A (ally): 45 ft away', ...bomb, '1');
  expect(after).toMatchObject({ A: { hp: 16 }, B: { hp: 10, at: [10, 0] } });
});

test("the GM's effect, clearing, save, roll and note are saved as they were given", async () => {
  const ruling = (...given) => ['Effects, saves', ...given];
  const poison = ['A condition', 'Sick', '1d4', 'Add to AC', '-2', 'That is all', 'A save against', 'FORT'];
  const { log } = await savedAfter(
    { combatants: [ilsa()] },
    ...ruling('Land an effect', ['Ilsa'], ...poison, 'That is all', '2', '3'),
    ...ruling('Clear a condition', 'Ilsa is no longer sick'),
    ...ruling('Call for a save', ['Ilsa'], 'REF', '', '20'),
    ...ruling('Roll dice', '2d', '2d6', 'morale', '7'),
    ...ruling('Write a note', ' ', 'The torch gutters.'),
  );
  expect(log).toEqual([
    "Ilsa's FORT save: 2 against DC 14 (18 - 4 half level): failed.",
    'Ilsa is sick for 3 rounds, on 1d4 = 3.',
    'Ilsa is no longer sick: it is cleared.',
    "Ilsa's REF save: 20 against DC 14 (18 - 4 half level): made on a natural 20.",
    'Morale: 2d6 = 7.',
    'Note: The torch gutters.',
  ]);
});
