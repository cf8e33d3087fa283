import type { SeatRefused } from '../../seats/check.ts';
import { type Held, takeAsSeat } from '../../seats/take.ts';
import type { Seat, SeatStep } from '../../seats/view.ts';
import { appDice } from './dice.ts';
import { commit, inTurn } from './history.ts';
import { gameOf } from './table.ts';

/** Takes a player's step as one action, which the GM can undo. Nothing secret is in the answer. */
export function takeForSeat(seat: Seat, step: SeatStep): Promise<{ readonly ok: true } | SeatRefused | Held> {
  return inTurn((now) => {
    const answer = takeAsSeat(gameOf(now), seat, step, appDice);
    if (!answer.ok) return answer;
    const { game, events, through } = answer;
    commit(now, { parts: { state: game.state }, events, through });
    return { ok: true };
  });
}
