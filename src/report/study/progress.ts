/** Told the share of some work that is done. */
export type Tick = (share: number) => void;

/** For the stretch of the work between two shares of it. */
export function between(tick: Tick, from: number, to: number): Tick {
  return (share) => tick(from + share * (to - from));
}

export function mapTicking<Item, Result>(
  items: readonly Item[],
  tick: Tick,
  work: (item: Item, tick: Tick) => Result,
): Result[] {
  return items.map((item, index) => {
    tick(index / items.length);
    return work(item, between(tick, index / items.length, (index + 1) / items.length));
  });
}
