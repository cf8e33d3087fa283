import { capitalised } from '../../base/words.ts';
import type { Figure, NamedChart } from '../charts/chart.ts';
import { sampling } from '../study/contest.ts';
import type { Ruling, Rulings } from '../study/rulings.ts';
import type { Study } from '../study.ts';
import { pointsOf, simulated } from './phrases.ts';
import { prose, type Section, text } from './section.ts';

/** A shift smaller than this is not worth a GM's notice. */
const NOTICED = 0.01;

/** The size that a shift is sure to have, so that the noise of a simulation is not ranked as an effect. */
function sureSize({ value, interval }: Figure): number {
  const [low, high] = interval ?? [value, value];
  return Math.max(0, low, -high);
}

interface Effect {
  readonly ruling: Ruling;
  /** Those worth notice, from the greatest down. */
  readonly moved: readonly { readonly answer: string; readonly shift: Figure }[];
}

function effectsOf({ answers, rulings }: Rulings): Effect[] {
  const size = ({ moved }: Effect): number => Math.abs(moved[0]?.shift.value ?? 0);
  return rulings
    .map((ruling) => ({
      ruling,
      moved: ruling.shifts
        .map((shift, index) => ({ answer: answers[index]!, shift }))
        .filter(({ shift }) => sureSize(shift) >= NOTICED)
        .sort((a, b) => Math.abs(b.shift.value) - Math.abs(a.shift.value)),
    }))
    .sort((a, b) => size(b) - size(a));
}

function movement({ answer, shift }: Effect['moved'][number]): string {
  return `the chance ${answer} ${shift.value > 0 ? 'rises' : 'falls'} by ${pointsOf(shift)}`;
}

export function answerRulings({ rulings }: Study): Section {
  const effects = effectsOf(rulings);
  const [most, next] = effects.filter(({ moved }) => moved.length > 0);
  return {
    id: 'rulings',
    question: 'Which of our rulings change the answers most?',
    verdict: most
      ? prose(
          `${most.ruling.label} matters most: with ${most.ruling.to}, ${movement(most.moved[0]!)}.`,
          most.ruling.meaning,
          next && `${next.ruling.label} comes next.`,
        )
      : 'No ruling clearly moves any answer tried by as much as a point.',
    blocks: [
      text(
        'The posts leave gaps, which Ironwill fills from the base game or by a ruling of its own.',
        `Each of the ${effects.length} below was made the other way, and ${rulings.answers.length} answers were measured again.`,
      ),
      {
        kind: 'table',
        title: 'What each ruling moves',
        table: {
          columns: [{ heading: 'Ruling' }, { heading: 'Made the other way' }],
          rows: effects.map(({ ruling: { label, from, to, meaning }, moved }) => [
            label,
            prose(
              `${capitalised(to)} in place of ${from}.`,
              meaning,
              ...moved.map((each) => `${capitalised(movement(each))}.`),
              moved.length === 0 && 'No answer clearly moves by as much as a point.',
            ),
          ]),
        },
      },
      { kind: 'chart', chart: rulingsChart(rulings) },
    ],
  };
}

function rulingsChart({ answers, rulings }: Rulings): NamedChart {
  return {
    kind: 'bars',
    title: 'How far each ruling moves each answer',
    caption: `Exact where both versions can be solved. Otherwise both get the same dice: ${simulated(sampling.pairTrials)}`,
    namesTitle: 'Answer',
    names: answers.map((answer) => `The chance ${answer}`),
    measure: { title: 'Change in the chance, in points', unit: 'points' },
    series: rulings.map(({ to, shifts }) => ({ name: capitalised(to), figures: shifts })),
  };
}
