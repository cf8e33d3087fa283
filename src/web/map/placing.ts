import { isCharacter } from '../../files/campaign/campaign.ts';
import type { Point } from '../../rules/state/state.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { apart } from './points.ts';

const SPACING = 6;
const RANK = 7;

/** Puts newcomers in ranks beside their own side, or else `gap` feet from the other. Nobody shares a spot. */
export function placings(newcomers: readonly Standing[], everyone: readonly Standing[], gap: number): Step<'move'>[] {
  const placed = everyone.flatMap((each) => (each.at && !each.absent ? { side: each.side, at: each.at } : []));
  return newcomers.map((newcomer) => {
    const backward = isCharacter(newcomer) ? -1 : 1;
    const rearmost = placed.toSorted((a, b) => (b.at[0] - a.at[0]) * backward)[0]?.at;
    const [x, y] =
      placed.find(({ side }) => side === newcomer.side)?.at ??
      (rearmost ? [rearmost[0] + backward * gap, rearmost[1]] : [0, 0]);
    for (let spot = 0; ; spot++) {
      const file = spot % RANK;
      const aside = Math.ceil(file / 2) * (file % 2 === 1 ? 1 : -1);
      const to: Point = [x + backward * SPACING * Math.floor(spot / RANK), y + SPACING * aside];
      if (placed.some(({ at }) => apart(at, to) < SPACING - 1)) continue;
      placed.push({ side: newcomer.side, at: to });
      return { do: 'move', by: newcomer.id, to };
    }
  });
}
