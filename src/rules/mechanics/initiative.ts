import type { EventDetails } from '../state/events.ts';
import type { Scene } from '../state/scene.ts';
import { TurnOrder } from '../state/turn-order.ts';

type Rolls = EventDetails['initiative']['rolls'];

/** Ranks the sides by a d6 each, highest first. Those who tie roll again among themselves. */
export function rollInitiative(scene: Scene): void {
  const { order, log } = scene;
  const rolls: Rolls | null = log && [];
  // The sides always roll in list order, so typed dice mean the same whatever the last ranking was.
  for (let side = 0; side < order.ranking.length; side++) order.ranking[side] = side;
  if (order.ranking.length > 1) rank(scene, 0, order.ranking.length, rolls);
  order.arrange();
  if (!rolls?.length) return;
  for (let side = 0; side < order.faces.length; side++) order.faces[side] = rolls[side]!.face;
  log?.add({ type: 'initiative', rolls, sides: order.sides });
}

/** Each side that has joined since `ranked` rolls its d6 against those that the others rolled. */
export function rankNewSides(scene: Scene, ranked: readonly string[]): void {
  const { order, round } = scene;
  const newcomers = order.sides.filter((side) => !ranked.includes(side));
  if (round === 0 || newcomers.length === 0) return;
  const sides = order.sides.slice(0, -newcomers.length);
  const faces = order.rolls.slice(0, -newcomers.length);
  const rolls: Rolls = [];
  const roll = (side: string): number => {
    rolls.push({ side, face: scene.dice.roll(1, 6, 'initiative', side) });
    return rolls.at(-1)!.face;
  };
  const outrolls = (side: string, face: number, other: string, theirs: number): boolean =>
    face === theirs ? outrolls(side, roll(side), other, roll(other)) : face > theirs;
  for (const side of newcomers) {
    const face = roll(side);
    // Sides whose ranks were given count as spread evenly over the die.
    const theirs = (place: number): number => faces[place] || 0.5 + (6 * (sides.length - place)) / (sides.length + 1);
    const beaten = sides.findIndex((other, place) => outrolls(side, face, other, theirs(place)));
    const place = beaten < 0 ? sides.length : beaten;
    sides.splice(place, 0, side);
    faces.splice(place, 0, face);
  }
  scene.order = new TurnOrder(scene.everyone, sides, faces);
  scene.log?.add({ type: 'initiative', rolls, sides });
}

function rank(scene: Scene, from: number, to: number, rolls: Rolls | null): void {
  const { ranking, names } = scene.order;
  const faces: number[] = [];
  for (let place = from; place < to; place++) {
    const side = ranking[place]!;
    const face = scene.dice.roll(1, 6, 'initiative', names[side]!);
    rolls?.push({ side: names[side]!, face });
    let at = place - from;
    for (; at > 0 && faces[at - 1]! < face; at--) {
      faces[at] = faces[at - 1]!;
      ranking[from + at] = ranking[from + at - 1]!;
    }
    faces[at] = face;
    ranking[from + at] = side;
  }
  for (let start = 0, end = 1; start < faces.length; start = end++) {
    while (end < faces.length && faces[end] === faces[start]) end++;
    if (end - start > 1) rank(scene, from + start, from + end, rolls);
  }
}
