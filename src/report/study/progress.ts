/** Told the share of one part of the study that is done. */
export type Tick = (share: number) => void;

export function mapTicking<Item, Result>(items: readonly Item[], tick: Tick, work: (item: Item) => Result): Result[] {
  return items.map((item, index) => {
    tick(index / items.length);
    return work(item);
  });
}
