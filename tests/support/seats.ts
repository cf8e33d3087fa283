// A game with players at it: the GM and the seats take steps, and a test looks at what the players get.

import { seededDice } from '../../src/dice/roller.ts';
import { defaultRules } from '../../src/rules/data/ruleset.ts';
import { emptyState } from '../../src/rules/state/state.ts';
import { takeAsGm, takeAsSeat } from '../../src/seats/take.ts';
import { viewFor } from '../../src/seats/view-for.ts';

/** They act in the order Ilsa, Abbot, Brann. Ilsa attacks at +9. */
export const ilsa = { name: 'Ilsa', hp: 60, mind: 16, abilities: 6, at: [0, 0] };
export const brann = { name: 'Brann', hp: 60, at: [4, 0], weapon: { name: 'Axe', bonus: 5, damage: '1d10' } };
export const abbot = { name: 'Abbot', side: 'Cult', hp: 77, abilities: 7, at: [8, 0], notes: 'SECRET' };
export const lurker = { name: 'Lurker', side: 'Shadows', hp: 90, abilities: 9, at: [0, 20], hidden: true };

export const add = (...combatants) => ({ do: 'add', combatants });
export const start = (...initiative) => ({ do: 'start', initiative });
export const edit = (target, set) => ({ do: 'edit', target, set });
export const remove = (...target) => ({ do: 'remove', target });
export const pass = (by) => ({ do: 'pass', by });

export function tableAfter(steps, rules = defaultRules, roller = seededDice(1)) {
  const table = {
    game: { rules, state: emptyState },
    gm(...more) {
      for (const step of more) {
        const done = takeAsGm(table.game, step, roller);
        if (!done.ok) throw new Error(done.refusal.message);
        table.game = done.game;
      }
      return table;
    },
    seat(character, step) {
      const answer = takeAsSeat(table.game, { character }, step, roller);
      if (answer.ok) table.game = answer.game;
      return answer;
    },
    view: (character = null, options = {}) => viewFor(table.game, { character }, options),
    names: () => table.view().order.map(({ name }) => name),
    told: () => table.view().log.flatMap(({ sentences }) => sentences),
  };
  return table.gm(...steps);
}
