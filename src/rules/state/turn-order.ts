import { type Actor, DONE } from './actor.ts';

/** One place in the round. Someone with actions at several speeds has one at each. */
export interface Slot {
  readonly actor: Actor;
  readonly speed: number;
  /** The speed of their place after this one, or DONE. */
  readonly next: number;
}

/** The places in a round: by Strike Speed, then by side, then by list order. */
export class TurnOrder {
  readonly slots: Slot[] = [];
  /** The sides in the order that the list first names them. All else here refers to them by index. */
  readonly names: readonly string[];
  /** The sides from first to last. Call `arrange` after changing it. */
  readonly ranking: number[];
  /** The d6 that each side first rolled, or 0 if its rank was given. */
  readonly faces: number[];
  /** Slots by speed and then by side, so that a new ranking needs no sort. */
  private readonly buckets: Slot[][][];

  /** A side missing from `sides` goes last. One that is all absent keeps its rank, unless it would have to roll for it. */
  constructor(everyone: readonly Actor[], sides: readonly string[] = [], rolls: readonly number[] = []) {
    const counted = everyone.filter(
      ({ sheet, rules }) => !sheet.absent || (rules.initiativeRoll === 'once' && sides.includes(sheet.side)),
    );
    this.names = [...new Set(counted.map(({ sheet }) => sheet.side))];
    this.ranking = [...new Set([...sides, ...this.names])]
      .map((side) => this.names.indexOf(side))
      .filter((side) => side >= 0);
    this.faces = this.names.map((side) => rolls[sides.indexOf(side)] ?? 0);
    const slots = everyone.flatMap(slotsOf);
    const speeds = [...new Set(slots.map(({ speed }) => speed))].sort((a, b) => b - a);
    this.buckets = speeds.map(() => this.names.map(() => []));
    for (const slot of slots)
      this.buckets[speeds.indexOf(slot.speed)]![this.names.indexOf(slot.actor.sheet.side)]!.push(slot);
    this.arrange();
  }

  get sides(): string[] {
    return this.ranking.map((side) => this.names[side]!);
  }

  /** The faces, in the order of `sides`. */
  get rolls(): number[] {
    return this.ranking.map((side) => this.faces[side]!);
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
  const { sheet, speeds } = actor;
  return sheet.absent ? [] : speeds.map((speed, place) => ({ actor, speed, next: speeds[place + 1] ?? DONE }));
}
