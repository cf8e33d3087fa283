import fc from 'fast-check';
import { duels } from './arbitraries.ts';

const int = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const weapon = fc
  .tuple(
    fc.record({ bonus: int(-2, 8), damage: fc.constantFrom('1d3', '1d4-2', '2') }),
    fc.constantFrom({}, {}, { speed: 12 }, { speed: 15 }, { range: 30, speed: 8 }, { times: 2 }),
    fc.constantFrom({}, {}, { save: 'fortitude', inflicts: { name: 'Paralysed', rounds: 2, losesTurns: true } }),
  )
  .map((parts) => Object.assign({}, ...parts));

const extra = fc.constantFrom(
  { name: 'Dart', cost: 2, damage: '1d4', speed: 6, save: 'reflex' },
  { name: 'Breath', cone: true, range: 15, damage: '2d4', save: 'reflex', onSave: 'none', perDay: 1 },
  { name: 'Curse', cost: 1, save: 'will', inflicts: { name: 'Cursed', rounds: 2, attack: -3, ac: -2, psionicAC: -2 } },
  {
    name: 'Sleep',
    charges: 1,
    save: 'will',
    inflicts: { name: 'Asleep', rounds: 3, losesTurns: true, endsWith: 'wound' },
  },
);

/** Duels in which either may be armed, at any distance. With `spells`, they may have another action too. */
export function armedDuels(maxHp, tactic, spells = false) {
  const arms = fc.record({
    weapon: maybe(weapon),
    move: fc.constantFrom(25, 120),
    ac: int(10, 20),
    spell: maybe(extra),
  });
  const spot = maybe(fc.constantFrom([3, 0], [9, 0], [20, 0], [30, 27], [0, 60]));
  return fc
    .tuple(duels(maxHp, tactic), arms, arms, spot, fc.constantFrom(0, 0, 20))
    .map(([duel, a, b, at, freeMove]) => ({
      ...duel,
      rules: { ...duel.rules, freeMove },
      combatants: [a, b].map(({ spell, ...own }, seat) => {
        const who = duel.combatants[seat];
        // Healing is among the later abilities, and the solver leaves it out.
        const rows = Math.min(who.abilities, 6);
        const otherAbilities = Array.from({ length: who.abilities - rows }, (_, index) => `Knack ${index}`);
        return {
          ...who,
          ...own,
          abilities: rows,
          otherAbilities,
          actions: spells && spell ? [spell] : [],
          at: at && (seat === 0 ? [0, 0] : at),
        };
      }),
    }));
}
