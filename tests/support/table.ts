// Tiny fights for tests: build one, take a few steps with known dice, and look at the result.

import { describeEvent, loadScenario, play, seededDice, standings } from '../../src/index.ts';

/** Attacks at +12, has every mode, and Psionic AC 17. */
export const ilsa = (more = {}) => ({ name: 'Ilsa', side: 'Party', level: 7, hp: 30, mind: 16, abilities: 9, ...more });
/** Psionic AC 13. Saves on a total of 16, at +1 WILL and -2 against fear. */
export const grub = (more = {}) => ({
  name: 'Grub',
  side: 'Cult',
  level: 3,
  hp: 30,
  mind: 12,
  cha: 6,
  abilities: 2,
  ...more,
});
/** Psionic AC 10. */
export const guard = (name, at?, more = {}) => ({ name, side: 'Cult', hp: 20, at, ...more });
export const mace = { name: 'Mace', bonus: 3, damage: '1d6' };

export const attack = (mode, dice, more = {}) => ({ do: 'attack', by: 'Ilsa', mode, target: 'Grub', dice, ...more });
export const act = (action, target, dice?, more = {}) => ({ do: 'act', by: 'Ilsa', action, target, dice, ...more });
export const by = (who, action, more = {}) => ({ do: action, by: who, ...more });

/** Plays a scenario, and returns the standings with each combatant also under their name. */
export function played(input) {
  const scenario = loadScenario(input);
  const { state, steps } = play(scenario, seededDice(1));
  const now = standings(scenario.rules, state);
  const events = steps.flatMap((step) => step.events);
  return {
    ...now,
    ...Object.fromEntries(now.combatants.map((each) => [each.name, each])),
    state,
    rules: scenario.rules,
    events,
    log: events.map(describeEvent),
  };
}

export const fight = (combatants, script = [], rules = {}) =>
  played({ rules, initiative: ['Party', 'Cult'], combatants, script });

/** Outside a fight, where there are no turns to wait for. */
export const atLeisure = (combatants, script = [], rules = {}) => played({ rules, fight: false, combatants, script });

/** Ilsa alone, with 20 HP and nothing else unless it is given. */
export const camp = (who, script = [], rules = {}) =>
  played({ rules, combatants: [{ name: 'Ilsa', hp: 20, ...who }], script });
