import fc from 'fast-check';
import { defaultRules } from '../../src/index.ts';

const int = (min, max) => fc.integer({ min, max });
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const attackNames = defaultRules.attackModes.map(({ name }) => name);
const defenseNames = defaultRules.defenseModes.map(({ name }) => name);
const each = (names, arbitrary) => some(Object.fromEntries(names.map((name) => [name, arbitrary])));

const houseRules = some({
  roundSeconds: fc.constantFrom(20, 30, 60),
  defenseCost: fc.constantFrom('once', 'per-round'),
  statBonus: fc.constantFrom('microlite74', 'microlite20'),
  fearRounds: fc.constantFrom('1d3', '1d2-1'),
  attackModes: each(
    attackNames,
    some({
      cost: int(0, 3),
      damage: fc.constantFrom('1d4', '2d3', '1d4-1', '0'),
      hpDamage: fc.constantFrom('0', '1d2'),
      unlock: int(1, 4),
    }),
  ),
  defenseModes: each(defenseNames, some({ cost: int(0, 2), bonus: int(1, 8), unlock: int(1, 4) })),
});

export const scriptedTactic = some({
  attack: fc.shuffledSubarray(attackNames, { minLength: 1 }),
  defense: fc.constantFrom(...defenseNames),
  target: fc.constantFrom('random', 'first', 'weakest'),
});

const mind = (maxHp) =>
  fc
    .record({
      hp: int(1, maxHp),
      hurt: fc.constantFrom(0, 0, 1, 2),
      level: int(1, 12),
      mind: int(6, 19),
      cha: int(4, 17),
      abilities: int(0, 9),
      at: fc.option(fc.tuple(int(0, 3), fc.constantFrom(0, 1, 9, 35, 60)), { nil: undefined }),
    })
    .map(({ hurt, ...who }) => ({ ...who, psionicDamage: Math.min(hurt, who.hp) }));

export const duels = (maxHp, tactic) =>
  fc
    .tuple(houseRules, mind(maxHp), mind(maxHp), tactic, tactic, fc.constantFrom(['A', 'B'], ['B', 'A'], undefined))
    .map(([rules, a, b, tacticA, tacticB, initiative]) => ({
      rules,
      initiative,
      combatants: [
        { ...a, name: 'A', side: 'A', tactic: tacticA },
        { ...b, name: 'B', side: 'B', tactic: tacticB },
      ],
    }));

const weapon = fc.record({
  bonus: int(0, 8),
  damage: fc.constantFrom('1d6', '1d4-2'),
  speed: fc.constantFrom(4, 8, 12, 15),
});
const fighter = fc.tuple(
  mind(25),
  some({ weapon, tactic: scriptedTactic, mindless: fc.constantFrom(false, false, true) }),
);

/** Three to seven combatants on two or three sides. */
export const melees = fc
  .tuple(houseRules, fc.constantFrom('once', 'per-round'), int(2, 3), fc.array(fighter, { minLength: 3, maxLength: 7 }))
  .map(([rules, initiativeRoll, sides, all]) => ({
    rules: { ...rules, initiativeRoll },
    combatants: all.map(([who, more], seat) => ({ ...who, ...more, name: `N${seat}`, side: `S${seat % sides}` })),
  }));
