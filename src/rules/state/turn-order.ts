import { type Actor, DONE, READY, type Stage, WAITING } from './actor.ts';

/** One place in the round. Someone with actions at two speeds has two. */
export interface Slot {
  readonly actor: Actor;
  readonly speed: number;
  /** The stage that its actor must be at to be offered it. */
  readonly stage: Stage;
  /** The stage that its actor reaches by letting it go by. */
  readonly next: Stage;
}

/** The places in a round: by Strike Speed, then by side, then by list order. */
export class TurnOrder {
  readonly slots: Slot[] = [];
  /** The sides in the order that the list first names them. The ranking and the buckets refer to them by index. */
  readonly names: readonly string[];
  /** The sides from first to last. Call `arrange` after changing it. */
  readonly ranking: number[];
  /** Slots by speed and then by side, so that a new ranking needs no sort. */
  private readonly buckets: Slot[][][];

  /** Any side missing from `sides` goes last. */
  constructor(actors: readonly Actor[], sides: readonly string[]) {
    this.names = [...new Set(actors.map(({ sheet }) => sheet.side))];
    this.ranking = [...new Set([...sides, ...this.names])]
      .map((side) => this.names.indexOf(side))
      .filter((side) => side >= 0);
    const slots = actors.flatMap(slotsOf);
    const speeds = [...new Set(slots.map(({ speed }) => speed))].sort((a, b) => b - a);
    this.buckets = speeds.map(() => this.names.map(() => []));
    for (const slot of slots)
      this.buckets[speeds.indexOf(slot.speed)]![this.names.indexOf(slot.actor.sheet.side)]!.push(slot);
    this.arrange();
  }

  get sides(): string[] {
    return this.ranking.map((side) => this.names[side]!);
  }

  /** Ranks the sides as another order of the same sides does. */
  rankAs(other: TurnOrder): void {
    for (let place = 0; place < this.ranking.length; place++) this.ranking[place] = other.ranking[place]!;
    this.arrange();
  }

  arrange(): void {
    let place = 0;
    for (const bySide of this.buckets) {
      for (const side of this.ranking) for (const slot of bySide[side]!) this.slots[place++] = slot;
    }
  }
}

function slotsOf(actor: Actor): Slot[] {
  if (actor.lateSpeed === actor.earlySpeed) return [{ actor, speed: actor.earlySpeed, stage: READY, next: DONE }];
  return [
    { actor, speed: actor.earlySpeed, stage: READY, next: WAITING },
    { actor, speed: actor.lateSpeed, stage: WAITING, next: DONE },
  ];
}
