import { expect, test } from 'vitest';
import { loadRules, loadScenario } from '../../index.ts';

const one = (fields) => `combatants: [{ name: Ilsa, hp: 9, ${fields} }]`;

test('defaults follow from what is given', () => {
  expect(loadScenario(one('abilities: 2')).state.combatants[0]).toMatchObject({
    side: 'Party',
    maxHp: 9,
    abilities: ['Empathy', 'Telepathy'],
    maxAbilities: 2,
    experienceBase: 27,
    checked: true,
  });
});

test('letter case, stray spaces, quoted numbers and empty values make no difference', () => {
  const clean = `
    rules: { defenseCost: per-round, attackModes: { Ego Whip: { cost: 1 } } }
    initiative: [Cult, Party]
    combatants:
      - { name: Ilsa, side: Party, hp: 9, abilities: [Telepathy], tactic: { attack: Mind Thrust } }
      - { name: Odo, side: Party, hp: 9 }
      - { name: Grub, side: Cult, hp: 9 }
    script: [{ do: levelUp, by: Ilsa }]`;
  const untidy = `
    Rules: { defense cost: Per Round, attack_modes: { ego whip: { Cost: "1" } } }
    INITIATIVE: [cult, party]
    combatants:
      - { Name: " Ilsa ", side: Party, HP: "9", abilities: [telepathy], tactic: { attack: mind thrust }, at: null }
      - { name: Odo, side: party, hp: 9 }
      - { name: Grub, side: Cult, hp: 9, weapon: }
    script: [{ Do: level up, by: Ilsa }]`;
  expect(loadScenario(untidy)).toEqual(loadScenario(clean));
});

test('outside rules are laid over those of the scenario, value by value', () => {
  const scenario = { rules: { roundSeconds: 6, attackModes: { 'Ego Whip': { cost: 1, unlock: 2 } } }, combatants: [] };
  const { rules } = loadScenario(scenario, { attackModes: { 'Ego Whip': { cost: 3 } } });
  expect([rules.roundSeconds, rules.attackModes[1]]).toMatchObject([6, { cost: 3, unlock: 2, effect: 'stun' }]);
});

test('house rules may stand alone or under "rules"', () => {
  expect(loadRules('rules: { roundSeconds: 6 }')).toEqual(loadRules('roundSeconds: 6'));
});

test.each([
  ['', 'It is empty'],
  ['combatants: [', 'line 1'],
  ['combatants: [{ name: Ilsa }]', 'combatant 1 (Ilsa), hp: It is missing'],
  [one('mnid: 3'), 'combatant 1 (Ilsa): There is no "mnid" here. Did you mean "mind"?'],
  [one('HP: 3'), '"hp" is given twice'],
  [one('level: 1.5'), 'level: It must be a whole number from 1 to 100, not 1.5.'],
  [one('maxHp: 3'), 'more than their maximum'],
  [one('weapon: { damage: 1x6 }'), 'weapon, damage: "1x6" is not dice'],
  [one('abilities: [Levitaton]'), 'Did you mean "Levitation"?'],
  [one('abilities: [Empathy, empathy]'), 'listed twice'],
  [one('abilities: 21'), 'has 20 rows'],
  [one('abilities: 3, maxAbilities: 2'), 'fewer than the 3 held'],
  [one('tactic: { target: wekest }'), 'Did you mean "weakest"?'],
  [one('tactic: { attack: Mind Trust }'), 'Did you mean "Mind Thrust"?'],
  [one('at: [1]'), 'a point in feet'],
  [one('class: "\\e[2J"'), 'plain text'],
  [one('__proto__: { hp: 1 }'), '__proto__'],
  ['combatants: [{ name: Bo, hp: 1 }, { name: bo, hp: 1 }]', 'also called'],
  [`${one('')}\ninitiative: [Prty]`, 'Did you mean "Party"?'],
  [`${one('')}\nscript: [{ do: atack }]`, 'step 1 (atack), do: It cannot be "atack". Did you mean "attack"?'],
  [`${one('')}\nscript: [{ do: rest, hours: 1e9 }]`, 'from 0 to 10,000'],
  [`${one('')}\nrules: { attackModes: { Ego Wip: { cost: 1 } } }`, 'Did you mean "Ego Whip"?'],
  [`${one('')}\nrules: { abilities: [{ name: A, dc: 1 }, { name: a, dc: 2 }] }`, 'An earlier row'],
  [`combatants: [${'{},'.repeat(501)}]`, 'limit of 500'],
  [`combatants: ${'['.repeat(100_000)}`, 'maxDepth'],
  ['#'.repeat(2_000_001), '2,000,000'],
])('bad input %# says where and why', (text, message) => expect(() => loadScenario(text)).toThrow(message));
