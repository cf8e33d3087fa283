// How far the best fixed tactic for one side can beat the default one.

import { loadScenario, type ScenarioInput, type SimulationOptions, simulate } from '../src/index.ts';
import { solvedIfPossible } from '../src/lab/duel/duel.ts';
import type { TacticInput } from '../src/rules/state/sheet.ts';
import { corpusFight } from './corpus.ts';

/** Every tactic gets the first so many trials, the best few get the next, and the best of all a fresh final. */
const [HEAT, SEMIFINAL, FINAL] = [120, 1000, 6000];
const SEMIFINALISTS = 5;

const wins = (scenario: ScenarioInput, options: SimulationOptions): number =>
  simulate(loadScenario(scenario), { maxRounds: 100, ...options }).win.Us!;

/** The same fight, with the foes made tougher or frailer until it is open. A lopsided one would hide any difference. */
export function openFight(number: number): ReturnType<typeof corpusFight> {
  let [frail, tough] = [1 / 8, 8];
  for (let halvings = 0; halvings < 6; halvings++) {
    const strength = Math.sqrt(frail * tough);
    const { scenario } = corpusFight(number, strength);
    const sensibly = {
      ...scenario,
      combatants: scenario.combatants.map((each) => ({ ...each, tactic: 'sensible' as const })),
    };
    const even = 1 / new Set(scenario.combatants.map(({ side }) => side)).size;
    if (wins(sensibly, { trials: 150, rehearse: false }) > even) frail = strength;
    else tough = strength;
  }
  return corpusFight(number, Math.sqrt(frail * tough));
}

/** Each attack that the side has put first, alone or with the rest behind it, with every defense and every targeting. */
function fixedTactics({ combatants }: ScenarioInput): ((own: readonly string[]) => TacticInput)[] {
  const ours = combatants.filter(({ side }) => side === 'Us');
  const most = Math.max(...ours.map(({ abilities = 0 }) => Number(abilities)));
  const modes = ['Mind Thrust', 'Ego Whip', 'Psionic Blast', 'Id Insinuation', 'Psychic Crush'].slice(
    0,
    (most + 1) >> 1,
  );
  const actions = [
    ...new Set(ours.flatMap(({ actions = [] }) => actions.filter(({ heal }) => !heal).map(({ name }) => name))),
  ];
  const rest = [...actions, ...modes.filter((mode) => mode !== 'Psionic Blast').reverse()];
  const lists = [[], rest, ...[...modes, ...actions].flatMap((first) => [[first], [first, ...rest]])];
  const distinct = [...new Map(lists.map((list) => [[...new Set(list)].join(), [...new Set(list)]])).values()];
  const defenses = [
    undefined,
    ...(most >= 6 ? ['Intellect Fortress'] : []),
    ...(most >= 8 ? ['Tower of Iron Will'] : []),
  ];
  const targets =
    combatants.length - ours.length > 1 ? (['random', 'first', 'weakest'] as const) : (['first'] as const);
  return distinct.flatMap((list) =>
    defenses.flatMap((defense) =>
      targets.map((target) => (own: readonly string[]) => ({
        attack: list.filter((name) => modes.includes(name) || own.includes(name)),
        defense,
        target,
      })),
    ),
  );
}

export interface Contest {
  readonly usual: number;
  readonly fixed: number;
  readonly scenario: ScenarioInput;
}

/** The share of wins under the default tactic, and under the fixed one that does best. */
export function againstFixedTactics(scenario: ScenarioInput): Contest {
  // The foes play the same way against both, though a fixed tactic with no healing may make a duel solvable.
  const theirs = solvedIfPossible(loadScenario(scenario)) ? undefined : ('sensible' as const);
  const rivals = fixedTactics(scenario).map((tacticFor) => ({
    ...scenario,
    combatants: scenario.combatants.map((each) =>
      each.side === 'Us'
        ? { ...each, tactic: tacticFor((each.actions ?? []).map(({ name }) => name)) }
        : { ...each, tactic: theirs },
    ),
  }));
  const best = (all: ScenarioInput[], count: number, options: SimulationOptions): ScenarioInput[] =>
    all
      .map((rival) => ({ rival, share: wins(rival, options) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, count)
      .map(({ rival }) => rival);
  const semifinalists = best(rivals, SEMIFINALISTS, { trials: HEAT, seed: 2, rehearse: false });
  const [finalist] = best(semifinalists, 1, { trials: SEMIFINAL, seed: 3 });
  return { usual: wins(scenario, { trials: FINAL }), fixed: wins(finalist!, { trials: FINAL }), scenario: finalist! };
}
