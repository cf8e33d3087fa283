import { counted, listed, points } from '../../base/words.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import type { Figure, NumberedChart } from '../charts/chart.ts';
import type { EvenDuel } from '../study/duels.ts';
import { matters } from '../study/worth.ts';
import type { Study } from '../study.ts';
import { abilities, duelMethod, roughly } from './phrases.ts';
import { prose, type Section, text } from './section.ts';

const edges = [
  { key: 'first', name: 'Going first' },
  { key: 'ability', name: 'One more ability' },
  { key: 'mind', name: 'One more point of MIND bonus' },
] as const;

export function answerEdges(study: Study): Section {
  const { rules, duels } = study;
  const section = {
    id: 'edges',
    question: 'What is it worth to go first, or to have one more ability or point of MIND?',
  };
  if (duels.length === 0) return { ...section, verdict: 'Nothing, since nobody has a mode to duel with.', blocks: [] };
  const worths = edges.flatMap(({ key, name }) => {
    const figures = duels.flatMap((duel) => duel[key] ?? []);
    return figures.length === 0
      ? []
      : `${name} adds ${spreadOf(figures)} points${key === 'first' ? ' to an even chance of winning a duel' : ''}.`;
  });
  const lengths = duels.map(({ rounds }) => Math.round(rounds));
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  return {
    ...section,
    verdict: prose(...worths, doubtIn(duels)),
    blocks: [
      text(
        greatest(
          duels,
          'first',
          ({ abilities: held }, won) =>
            `Going first counts most with ${abilities(held)}, where the first to strike wins ${won} of even duels.`,
        ),
        rules.initiativeRoll === 'per-round' &&
          'That is for the first round alone, since initiative is rolled again in each.',
        greatest(duels, 'ability', ({ abilities: held }, won) => {
          const arriving = modesByArrival(rules).filter(({ unlock }) => unlock === held + 1);
          const brings = arriving.length > 0 ? `, which brings ${listed(arriving.map(({ name }) => name))}` : '';
          return `The ability that counts most is number ${held + 1}${brings}: its holder beats a rival with ${held} in ${won} of duels.`;
        }),
      ),
      text(
        'An ability adds 1 to hit, and may bring a mode. A point of MIND bonus adds 1 to hit, to Psionic AC and to WILL saves.',
        duels.some(({ first }) => matters(first)) &&
          `An even duel lasts about ${shortest === longest ? '' : `${shortest} to `}${counted(longest, 'round')}.`,
      ),
      { kind: 'chart', chart: edgesChart(duels) },
    ],
  };
}

function doubtIn(duels: readonly EvenDuel[]): string | false {
  const intervals = duels.flatMap((duel) => edges.map(({ key }) => duel[key]?.interval ?? [0, 0]));
  const widest = Math.max(...intervals.map(([low, high]) => high - low));
  return widest > 0 && `Simulation leaves each figure uncertain by up to ${(widest * 50).toFixed(1)} points.`;
}

function spreadOf(figures: readonly Figure[]): string {
  const values = figures.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => points(value).replace('+', ''));
  return least === most ? least! : `${least} to ${most}`;
}

function greatest(
  duels: readonly EvenDuel[],
  key: 'first' | 'ability',
  say: (duel: EvenDuel, won: string) => string,
): string | undefined {
  const [duel] = duels.filter((each) => matters(each[key])).sort((a, b) => b[key]!.value - a[key]!.value);
  return duel && say(duel, roughly(0.5 + duel[key]!.value));
}

function edgesChart(duels: readonly EvenDuel[]): NumberedChart {
  const series = edges.map(({ key, name }) => ({ name, figures: duels.map((duel) => duel[key]) }));
  return {
    kind: 'lines',
    title: 'What tips an even duel',
    caption: `Two psionics of the same level and hit points, alike but for the one edge. ${duelMethod(series.flatMap(({ figures }) => figures))}`,
    x: { title: 'Abilities that the rival has', unit: 'whole' },
    y: { title: 'Points added to an even chance', unit: 'points' },
    xs: duels.map((duel) => duel.abilities),
    series,
  };
}
