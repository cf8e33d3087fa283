import type { EventDetails } from '../state/events.ts';
import type { Scene } from '../state/scene.ts';

type Rolls = EventDetails['initiative']['rolls'];

/** Ranks the sides by a d6 each, highest first. Those who tie roll again among themselves. */
export function rollInitiative(scene: Scene): void {
  const { order, log } = scene;
  const rolls: Rolls | null = log && [];
  // The sides always roll in list order, so typed dice mean the same whatever the last ranking was.
  for (let side = 0; side < order.ranking.length; side++) order.ranking[side] = side;
  if (order.ranking.length > 1) rank(scene, 0, order.ranking.length, rolls);
  order.arrange();
  if (rolls?.length) log?.add({ type: 'initiative', rolls, sides: order.sides });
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
