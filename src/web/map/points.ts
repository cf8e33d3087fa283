import type { Point } from '../../rules/state/state.ts';

export function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function midway(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/** Degrees clockwise from the right of the map. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

export function along(from: Point, degrees: number, distance: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [from[0] + Math.cos(angle) * distance, from[1] + Math.sin(angle) * distance];
}

/** Adding 0 turns -0, which a saved file would not keep, into 0. */
export function wholeFeet([x, y]: Point): Point {
  return [Math.round(x) + 0, Math.round(y) + 0];
}

export const arrows: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key takes a point: 5 ft, or 1 ft if `finely`. */
export function nudged([x, y]: Point, arrow: string, finely: boolean): Point {
  const [across, down] = arrows[arrow]!;
  const feet = finely ? 1 : 5;
  return [x + across * feet, y + down * feet];
}
