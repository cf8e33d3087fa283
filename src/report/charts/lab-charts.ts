// The charts that both the report and the app's lab show.

import { type Career, psionicChance } from '../../lab/career.ts';
import type { BestMoveMap } from '../../lab/duel/advice.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import { statBonus } from '../../rules/state/stats.ts';
import { marked } from '../../text/modes.ts';
import { exact, type MapChart, type NamedChart, type NumberedChart } from './chart.ts';

/** The most levels that a grid can show on a phone. */
const COLUMNS = 10;

export function bestMoveChart(rules: Ruleset, { name, foe, cells }: BestMoveMap): MapChart {
  const moves = [...rules.attackModes.map((mode) => mode.name), 'Pass', ...cells.map(({ move }) => move)];
  return {
    kind: 'map',
    title: `The best move for ${name}`,
    caption:
      'A margin is hit points less psionic damage: below 0 means a coma. Exact, with both already hurt, each on their best free defense, and nobody under a condition.',
    x: { title: `Margin of ${name}`, unit: 'whole' },
    y: { title: `Margin of ${foe}`, unit: 'whole' },
    regionTitle: 'Best move',
    regions: [...new Set(moves)].map((move) => marked(rules, move)),
    cells: cells.map(({ margin, foeMargin, move }) => ({ x: margin, y: foeMargin, region: marked(rules, move) })),
  };
}

export function psionicChanceChart(rules: Ruleset): NumberedChart {
  const scores = Array.from({ length: 16 }, (_, index) => 3 + index);
  const chances = scores.map((mind) => psionicChance(rules, statBonus(rules, mind)));
  return {
    kind: 'columns',
    title: 'The chance of being psionic, by MIND',
    caption: `Exact. A new character needs ${rules.psionicDC} or more on d20 + MIND bonus.`,
    x: { title: 'MIND score', unit: 'whole' },
    y: { title: 'Chance to pass the psionic check', unit: 'chance' },
    xs: scores,
    series: [exact('Chance to pass', chances)],
  };
}

/** One line for each career. All must reach the same level. */
export function abilitiesChart(careers: readonly Career[]): NumberedChart {
  return {
    kind: 'lines',
    title: 'Abilities by level',
    caption: 'Exact, for a character who is psionic.',
    x: { title: 'Level', unit: 'whole' },
    y: { title: 'Abilities held, on average', unit: 'number' },
    xs: careers[0]!.levels.map(({ level }) => level),
    series: careers.map(({ mind, levels }) =>
      exact(
        `MIND ${mind}`,
        levels.map(({ meanAbilities }) => meanAbilities),
      ),
    ),
  };
}

export function modesChart(rules: Ruleset, { mind, levels }: Career): NamedChart {
  const step = Math.ceil(levels.length / COLUMNS);
  const shown = levels.filter(({ level }) => (levels.length - level) % step === 0);
  const modes = modesByArrival(rules);
  return {
    kind: 'grid',
    title: 'Modes by level',
    caption: `Exact, for a character with MIND ${mind} who is psionic.`,
    namesTitle: 'Level',
    names: shown.map(({ level }) => String(level)),
    seriesTitle: 'Mode',
    measure: { title: 'the chance of having it', unit: 'chance' },
    series: modes.map(({ name }) =>
      exact(
        marked(rules, name),
        shown.map((level) => level.modes[name]!),
      ),
    ),
  };
}
