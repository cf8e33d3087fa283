import { describe, expect, test } from 'vitest';
import { writeAction } from '../../export/actions.ts';
import { combatantsIn, importText } from '../importers.ts';

function read(stats) {
  const imported = importText(`Imp: HD 3; AC 12; ${stats}`);
  expect(imported.unread).toEqual([]);
  const [imp] = combatantsIn(imported);
  const all = [imp.weapon ?? [], imp.actions ?? []].flat();
  const said = (remarks) => remarks.map(({ text }) => text).join('\n');
  return {
    ...imp,
    attacks: all.map((action) => writeAction(action, String)).join(' | '),
    assumed: said(imported.assumed),
    unapplied: said(imported.unapplied),
  };
}

// The weapon comes first, and a bar parts each action from the next. With 3 Hit Dice, the usual bonus is +3.
const kinds = {
  routines: [
    ['Atk 2 hooks (1d4), beak (1d6) and tail (1d8)', '2 × hooks +3 (1d4) and beak (1d6) and tail (1d8)'],
    ['Att 2 × hook (1d4) + beak (2d8)', '2 × hook +3 (1d4) and beak (2d8)'],
    ['Atk hook/hook/beak (1d4/1d4/1d8)', '2 × hook +3 (1d4) and beak (1d8)'],
    ['Atk two hooks for 1d4 each and a beak for 1d8', '2 × hooks +3 (1d4) and beak (1d8)'],
    ['Atk hook (1d4) beak (1d8)', 'hook +3 (1d4) and beak (1d8)'],
    ['Atk +2 hook 1d6 / +4 beak 1d8', 'hook +2 (1d6) and beak +4 (1d8)'],
    ['Atk maul +8/+3 (2d8+7)', 'maul +8 (2d8+7) and maul +3 (2d8+7)'],
    ['Atk 2 (1d4/1d4)', '2 × +3 (1d4)'],
    ['Atk hooks (2x1d4), beak (1d8)', '2 × hooks +3 (1d4) and beak (1d8)'],
    ['Atk 3: hook (1d4), hook (1d4), beak (1d8)', '2 × hook +3 (1d4) and beak (1d8)'],
    ['Atk 2x hook (1d4); 1x beak (1d6)', '2 × hook +3 (1d4) and beak (1d6)'],
    ['Atk up to 6 whips (1d6)', '6 × whips +3 (1d6)'],
    ['Atk 3-6 whips (1d6)', '3 × whips +3 (1d6)'],
    ['Atk 2d4 whips (1d6)', '2 × whips +3 (1d6)'],
    ['Attack: beak (1d6); Full Attack: 2 hooks (1d4) and beak (1d6)', '2 × hooks +3 (1d4) and beak (1d6)'],
  ],
  'damage that is listed apart': [
    ['#AT 3; D 1-3/1-3/2-7', '2 × +3 (1d3) and (1d6+1)'],
    ['#AT 4; D 1-4; PSI 200; Att/Def modes: CE/FG', '4 × +3 (1d4)'],
    ['#AT 1; D 1-4, Mor 8; EXP: 200', '+3 (1d4)'],
    ['#AT 2; D 1-4', '2 × +3 (1d4)'],
    ['#AT 5; D 1-2x4/2-8', '4 × +3 (1d2) and (2d4)'],
    ['#AT 3/2; D 1-8', '+3 (1d8)'],
    ['#AT 2 hooks/1 beak; Dam 1d4/1d8', '2 × hooks +3 (1d4) and beak (1d8)'],
    ['#AT 2 hooves, 1 beak; Dam 1d8 beak, 1d6 hoof', '2 × hooves +3 (1d6) and beak (1d8)'],
    ['Attacks: 3 (2 hooks, beak); Damage: 1d3/1d3/1d6', '2 × hooks +3 (1d3) and beak (1d6)'],
    ['Attacks: 2 (hooks); Damage: 1d4 each', '2 × hooks +3 (1d4)'],
    ['Attack +5; Attacks 2 hooks; Damage 1d4', '2 × hooks +5 (1d4)'],
    ['Damage: 1d10 + 3 maul', 'maul +3 (1d10+3)'],
    ['Damage: 2 d 6', '+3 (2d6)'],
    ['Dam 1d8 + 1d8/round if held', '+3 (1d8)'],
  ],
  choices: [
    ['Atk axe (1d8) or longbow x2 (1d6)', 'axe +3 (1d8) | 2 × longbow +3 (1d6)'],
    ['Atk axe +5 (1d8) or knife (1d4)', 'axe +5 (1d8) | knife +5 (1d4)'],
    ['Atk axe 1d8, sling 1d4', 'axe +3 (1d8) | sling +3 (1d4)'],
    ['Melee: axe +5 (1d8+3/19-20); Ranged: bow +2 (1d8/×3)', 'axe +5 (1d8+3) | bow +2 (1d8)'],
    ['Att [2 × hook (1d4), 1 × beak (2d8)] or 1 × tail (1d6)', '2 × hook +3 (1d4) and beak (2d8) | tail +3 (1d6)'],
    ['#AT 2; D 1-3/1-3 or 2-8', '2 × +3 (1d3) | Attack 2 +3 (2d4)'],
    ['#AT 3 or 1; D 1-3/1-3/1-8 or by weapon', '2 × +3 (1d3) and (1d8)'],
    ['#AT 1; Dmg 1d8+2 (pike) or 1d6 (sling)', 'pike +3 (1d8+2) | sling +3 (1d6)'],
    ['#AT 1 horn/butt or 1 kick; Dam 1d4 butt, 2d4 kick', 'horn/butt +3 (1d4) | kick +3 (2d4)'],
    ['Weapons: spear, dagger (1d4)', 'spear +3 (1d6) | dagger +3 (1d4)'],
    ['Atk 1 club or fist (1d6)', 'club or fist +3 (1d6)'],
    ['Atk weapon, usually pike (1d8)', 'pike +3 (1d8)'],
    ['Atk 1 (1d10) or by weapon', '+3 (1d10)'],
  ],
  bonuses: [
    ['Attack: +1, hatchet (1d6)', 'hatchet +1 (1d6)'],
    ['Atk beak (+6, 1d8)', 'beak +6 (1d8)'],
    ['Atk beak + 4 (1d6 + 1)', 'beak +4 (1d6+1)'],
    ['Atk +4 melee (1d6, hook)', 'hook +4 (1d6)'],
    ['Atk +1 axe (1d8+1)', '+1 axe +3 (1d8+1)'],
    ['Att axe +2 (1d8+2); THAC0 14 [+5]', 'axe +2 +5 (1d8+2)'],
    ['AB +6; Atk axe +2 (1d8+2)', 'axe +2 +6 (1d8+2)'],
    ['BAB +1; Atk axe +2 (1d8+2)', 'axe +2 (1d8+2)'],
    ['Atk fist (1d8) or by weapon (+2 to damage)', 'fist +3 (1d8)'],
  ],
  damage: [
    ['Atk sting +1 (1 + itching)', 'sting +1 (1)'],
    ['Atk talons (2 points)', 'talons +3 (2)'],
    ['Atk slam (2d6 plus 1d4 acid)', 'slam +3 (2d6+1d4)'],
    ['Atk touch (1d4 + 1 point of Strength)', 'touch +3 (1d4)'],
    ['Atk touch (1d4 + 1d6 turns of hiccups)', 'touch +3 (1d4)'],
    ['#AT 1 weapon; Damage: by weapon +2', 'weapon +3 (1d6+2)'],
    ['Attack: +4 to hit, 1d8 slashing', '+4 (1d8)'],
    ['#AT 1; D by weapon', 'weapon +3 (1d6)'],
  ],
  'ranges and areas': [
    ["Atk spear (1d6, 20'/40'/60')", 'spear +3 (1d6, range 60 ft)'],
    ['Atk dart (1d4, range 20/60 ft)', 'dart +3 (1d4, range 20 ft)'],
    [
      "Special: breathes ash (3d6, 30' cone, save for half, 3/day)",
      'breathes ash (3d6, 30 ft cone, 3/day, reflex save for half)',
    ],
    ['Special: spark 1×/day for 5d6, save vs. spells for half', 'spark (5d6, no roll, 1/day, will save for half)'],
    [
      "Atk breath\nBreath: 2d6 in a 10' radius, save vs breath negates",
      'breath (2d6, 10 ft burst, reflex save for no damage)',
    ],
  ],
  'no label': [
    ['Move 9, Axe +2 (1d8)', 'Axe +2 (1d8)'],
    ['+6 to hit, 1d10+2 damage', '+6 (1d10+2)'],
    ['ML 7, 2 hooks/1 beak (1d3/1d3/1d6)', '2 × hooks +3 (1d3) and beak (1d6)'],
    ['Morale 8, spear d6, Save 15', 'spear +3 (1d6)'],
    ['hp 9 1d6/2d6 F3 ML 8', '+3 (1d6) and (2d6)'],
    ['Save 14\n- Beak +4 (1d6)\n- Kick +2 (1d4)', 'Beak +4 (1d6) | Kick +2 (1d4)'],
    ['NA 1d4 (2d6); Treasure: 2d6 gp; lair (3d6)', ''],
  ],
};

describe.each(Object.entries(kinds))('%s', (_, samples) => {
  test.each(samples)('%j', (stats, attacks) => expect(read(stats).attacks).toBe(attacks));
});

describe('what a blow brings with it', () => {
  const paralysed = { name: 'Paralysed', losesTurns: true };

  test.each([
    ['Atk touch (1d4, save or paralysed 2d4 rounds)', 'fortitude', { ...paralysed, rounds: '2d4' }],
    [
      'Atk touch (1d4 + paralysis); Special: paralysis (2d4 turns, save avoids)',
      'fortitude',
      { ...paralysed, minutes: 50 },
    ],
    [
      'Atk touch (1d4 + paralysis)\n\nIts cold hand paralyses for 1 hour, unless a saving throw is made.',
      'fortitude',
      { ...paralysed, minutes: 60 },
    ],
    ['Atk sting (1d4 + poison, save or die)', 'fortitude', { name: 'Slain', losesTurns: true }],
    [
      'Atk sting (1d4, save vs. poison or sleep 3 rounds)',
      'fortitude',
      { name: 'Asleep', losesTurns: true, rounds: 3 },
    ],
    [
      'Atk ink (1d4, DC 13 Dex save or blinded for 1d3 rounds)',
      'reflex',
      { name: 'Blinded', attack: -4, rounds: '1d3' },
    ],
  ])('%j', (stats, save, inflicts) => {
    const { weapon, assumed } = read(stats);
    expect(weapon).toMatchObject({ damage: '1d4', save });
    expect(weapon.inflicts).toEqual(inflicts);
    expect(assumed).toContain('is taken as');
  });

  test.each([
    ['#AT 8; D paralysis', 8],
    ['#AT 8; D nil; SA paralysis', 8],
    ['#AT 3; D 1-3/1-3/1-3 + paralysis', 3],
    ['#AT 3; D 1-3/1-3/1-6; SA paralyzation', 3],
    ['Atk 2 claws (1d3), bite (1d6 + paralysis)', 1],
  ])('in %j, %i blows paralyse', (stats, count) => {
    const { weapon, unapplied } = read(stats);
    const blows = [weapon, ...(weapon.and ?? [])].flatMap((blow) => Array(blow.times ?? 1).fill(blow));
    expect(blows.filter(({ inflicts }) => inflicts)).toMatchObject(
      Array(count).fill({ save: 'fortitude', inflicts: paralysed }),
    );
    expect(unapplied).toBe('');
  });

  test('a trait goes to the blow that it names', () => {
    const { weapon } = read('Atk hook (1d4), sting (1d6); Special: its sting stuns for 2 rounds');
    expect([weapon.inflicts, weapon.and[0].inflicts.name]).toEqual([undefined, 'Stunned']);
  });

  test.each([
    ['Atk beak (1d6 + poison)', 'poison'],
    ['Atk beak (1d6); SA mind blast', 'mind blast'],
    ['Atk beak (1d6); SA spells', 'spells'],
    ['Atk beak (1d6); Spells: light, web', 'light, web'],
    ['Atk beak (1d6); SD +1 or better weapon to hit', 'weapon to hit'],
    ['Atk beak (1d6 plus level drain)', 'level drain'],
    ['Atk beak (1d6) save vs. poison or take 2d6', 'take 2d6'],
    ['Atk beak (1d6), gaze (petrification)', 'gaze (petrification)'],
    ['Atk beak (1d6); Special: regenerates 1d4 hp an hour', 'regenerates'],
  ])('%j is left to the GM', (stats, words) => {
    const { attacks, unapplied, conditions, notes } = read(stats);
    expect([attacks, conditions]).toEqual(['beak +3 (1d6)', undefined]);
    expect(unapplied).toContain(words);
    expect(notes).toContain(words);
  });

  test('a defense is no attack', () => {
    const imp = read(
      'Atk beak (1d6); Special: immune to sleep, +2 save versus poison; Equipment: ring of regeneration 1',
    );
    expect(imp).toMatchObject({ attacks: 'beak +3 (1d6)', unapplied: '' });
    expect(imp.conditions).toBeUndefined();
  });
});

test.each(['Move 9', 'Atk none', '#AT 1 bite; Dam special'])('with %j, it is said to have no attack', (stats) => {
  expect(read(stats)).toMatchObject({ attacks: '', assumed: expect.stringContaining('no attack can be read') });
});

test("the fifth edition's sentences", () => {
  const { attacks, unapplied } = read(`Speed 30 ft.

### Actions
***Multiattack.*** It makes three attacks: one with its beak and two with its hooks.

***Beak.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 10 (2d6 + 3) piercing damage.

***Hook.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 5 (1d4 + 3) slashing damage.

***Ash Cloud (Recharge 5–6).*** It coughs ash in a 15-foot cone. All there make a DC 13 Dexterity saving throw,
taking 14 (4d6) fire damage if they fail, or half if they do not.

***Quill.*** *Ranged Weapon Attack:* +2 to hit, range 80/320 ft., one target. *Hit:* 1 piercing damage.`);
  expect(attacks.split(' | ')).toEqual([
    'Beak +5 (2d6+3) and 2 × Hook +4 (1d4+3)',
    'Ash Cloud (4d6, 15 ft cone, reflex save for half)',
    'Quill +2 (1, range 80 ft)',
  ]);
  expect(unapplied).toBe('“Recharge 5–6”, of “Ash Cloud”, is not applied.');
});

test.each([
  ['Int genius (17-18)', { mind: 17 }],
  ['INTELLIGENCE: Semi-', { mind: 3 }],
  ['Int Non; AL N', { mindless: true }],
  ['Int low; MIND 14', { mind: 14 }],
])('%j rates a mind in words', (stats, sheet) => expect(read(stats)).toMatchObject(sheet));
