import type { Roller } from '../../dice/roller.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Ranks, type Side } from './sides.ts';
import { balanced, type Style } from './styles.ts';

/** How much more a side's quarry counts for than other foes. */
export const QUARRY: number = 6;

/** How the fight looks to one side at the start of a round. */
export class Outlook {
  /** Its foes, starting with those who do most harm for the effort that it takes to fell them. */
  readonly marks: Ranks;
  /** By seat: how much more than their threat a foe counts for. */
  readonly weights: Float64Array;
  readonly priority: (foe: Actor) => number;
  /** `marks` before any ties are shuffled. */
  private order: readonly Actor[] = [];
  /** The stretches of `order` that are equal, as a start and an end for each. */
  private ties: readonly number[] = [];
  /** The rounds that the fight has left. */
  rounds: number = 1.5;
  /** The harm that each member can expect a round, and the psionic harm that sure hits would bring. */
  pressure: number = 0.5;
  psionicPressure: number = 0.5;
  meanFoeThreat: number = 0.5;
  /** Sums over its members who are standing. */
  threat: number = 0.5;
  psionicThreat: number = 0.5;
  margin: number = 0;

  constructor({ foes, members }: Side, priority: (foe: Actor) => number) {
    this.marks = new Ranks(foes.all);
    this.weights = new Float64Array(foes.all.length + members.all.length);
    this.priority = priority;
    this.hunt(balanced);
  }

  /** Puts a style's quarry before the rest. A drill goes by the list, as a fixed tactic would, unless that favours a side. */
  hunt({ quarry, drill }: Style): void {
    const { marks, weights } = this;
    weights.fill(1);
    for (const seat of quarry) weights[seat] = QUARRY;
    const oneSide = marks.all.every(({ sheet }) => sheet.side === marks.all[0]!.sheet.side);
    const byList = drill !== null && (oneSide || drill.target === 'first');
    const urgency = (foe: Actor): number =>
      weights[foe.seat]! ** 10 * (byList ? 1 / (foe.seat + 1) : this.priority(foe));
    const order = marks.all.toSorted((a, b) => urgency(b) - urgency(a) || a.seat - b.seat);
    const starts = [...order.keys()].filter(
      (place) => place === 0 || urgency(order[place]!) !== urgency(order[place - 1]!),
    );
    this.order = order;
    this.ties = starts.flatMap((start, index) => {
      const end = starts[index + 1] ?? order.length;
      return end - start > 1 ? [start, end] : [];
    });
    for (const [place, foe] of order.entries()) marks.all[place] = foe;
  }

  /** Puts foes who are equally urgent in a random order. */
  shuffle(roller: Roller): void {
    const { order, ties } = this;
    const { all } = this.marks;
    for (let tie = 0; tie < ties.length; tie += 2) {
      const start = ties[tie]!;
      all[start] = order[start]!;
      for (let place = start + 1; place < ties[tie + 1]!; place++) {
        const other = start + roller.roll(1, place - start + 1, 'target', '') - 1;
        all[place] = all[other]!;
        all[other] = order[place]!;
      }
    }
  }
}
