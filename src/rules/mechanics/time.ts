import type { Scene } from '../state/scene.ts';
import { countDown } from './conditions.ts';
import { payUpkeep } from './upkeep.ts';

/** Runs the clock, and takes each upkeep payment that falls due. */
export function passTime(scene: Scene, seconds: number): void {
  scene.clock += seconds;
  if (scene.anyUpkeep) for (const actor of scene.everyone) payUpkeep(scene, actor, seconds);
}

/** Time outside a fight, in which conditions run out with the clock. */
export function idle(scene: Scene, seconds: number): void {
  const rounds = periodsEnding(scene, seconds, scene.rules.roundSeconds);
  for (const actor of scene.everyone) countDown(scene, actor, rounds);
  passTime(scene, seconds);
}

/** How many periods end in the next so many seconds. It goes by the clock, so short rests add up like a long one. */
export function periodsEnding({ clock }: Scene, seconds: number, period: number): number {
  return Math.floor((clock + seconds) / period) - Math.floor(clock / period);
}
