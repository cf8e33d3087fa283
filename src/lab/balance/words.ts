import { isPlural, percent } from '../../base/words.ts';
import { partySide } from '../../rules/state/state.ts';
import type { Balance, CurvePoint } from './balance.ts';

/** "anyone in the party falls". */
export function describeDanger({ side, that }: Pick<Balance, 'side' | 'that'>): string {
  const who = side === partySide ? 'the party' : side;
  if (that === 'falls') return `anyone in ${who} falls`;
  return `${who} ${isPlural(side) ? 'do' : 'does'} not win`;
}

/** The answer, and then whatever else must be said of it. */
export function describeBalance(balance: Balance): [answer: string, ...more: string[]] {
  const { foe, risk, count, tooMany, finished, curve } = balance;
  const limit = `${Number((risk * 100).toFixed(3))}%`;
  const [fits, over] = [count, tooMany].map((each) => curve.find((point) => point.count === each));
  const chance = (point: CurvePoint): string => `the chance that ${describeDanger(balance)} is ${percent(point.risk)}`;
  if (!finished) {
    const known = [fits && `${count} seems to fit`, over && `${tooMany} seems too many`].filter(Boolean);
    return [`${foe}: no answer yet.`, ...(known.length > 0 ? [`So far, ${known.join(' and ')}.`] : [])];
  }
  const doubts = [fits, over].flatMap((point) =>
    point && point.interval[0] <= risk && risk <= point.interval[1]
      ? `With ${point.count} it is too near ${limit} to be sure which side of it that lies.`
      : [],
  );
  if (!fits) return [`${foe}: no number fits.`, `Even with none, ${chance(over!)}, which is over ${limit}.`, ...doubts];
  if (!over)
    return [
      `${foe}: any number up to ${count} fits, and no more were tried.`,
      `Even with ${count}, ${chance(fits)}, which is within ${limit}.`,
      ...doubts,
    ];
  if (count === 0)
    return [`${foe}: even one is too many.`, `With one, ${chance(over)}, which is over ${limit}.`, ...doubts];
  return [
    `${foe}: at most ${count}.`,
    `With ${count}, ${chance(fits)}, which is within ${limit}. With ${tooMany} it is ${percent(over.risk)}.`,
    ...doubts,
  ];
}
