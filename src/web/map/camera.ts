// The map is in feet and the screen in pixels. Only this file knows how one becomes the other.

import type { Point } from '../../rules/state/state.ts';
import type { Token } from '../../seats/tokens.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Camera extends Size {
  /** The point, in feet, in the middle of the view. */
  readonly centre: Point;
  /** Pixels to the foot. */
  readonly scale: number;
}

const LEAST_SCALE = 0.002;
const MOST_SCALE = 60;
/** Two neighbours should not fill the screen. */
const MOST_FRAMED_SCALE = 14;
const FRAME_PIXELS = 40;

export function toScreen({ centre, scale, width, height }: Camera, [x, y]: Point): Point {
  return [(x - centre[0]) * scale + width / 2, (y - centre[1]) * scale + height / 2];
}

export function toFeet({ centre, scale, width, height }: Camera, [x, y]: Point): Point {
  return [(x - width / 2) / scale + centre[0], (y - height / 2) / scale + centre[1]];
}

/** The closest view that holds every point. */
export function framing(points: readonly Point[], size: Size): Camera {
  const span = (axis: 0 | 1, pixels: number): { middle: number; scale: number } => {
    const values = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, scale: Math.max(1, pixels - 2 * FRAME_PIXELS) / (high - low) };
  };
  const [across, down] = [span(0, size.width), span(1, size.height)];
  const scale = Math.max(LEAST_SCALE, Math.min(across.scale, down.scale, MOST_FRAMED_SCALE));
  return { ...size, centre: [across.middle, down.middle], scale };
}

/** Zooms by `factor`, and carries the ground under the pixel `from` to the pixel `to`. A pan has a factor of 1. */
export function carried(camera: Camera, from: Point, to: Point, factor: number = 1): Camera {
  const zoomed = { ...camera, scale: Math.min(MOST_SCALE, Math.max(LEAST_SCALE, camera.scale * factor)) };
  const [held, reached] = [toFeet(camera, from), toFeet(zoomed, to)];
  return { ...zoomed, centre: [camera.centre[0] + held[0] - reached[0], camera.centre[1] + held[1] - reached[1]] };
}

/** Feet between grid lines: 5, or more once the lines would crowd. */
export function gridFeet({ scale }: Camera): number {
  let feet = 5;
  while (feet * scale < 20) feet *= String(feet).startsWith('5') ? 2 : 5;
  return feet;
}

/** The radius of a token in pixels. It stays legible from afar, and leaves a 3 ft aura showing from close by. */
export function tokenRadius({ scale }: Camera): number {
  return Math.min(30, Math.max(12, 1.6 * scale));
}

/** Opposite corners of the ground that someone and their aura cover. */
export function extentOf({ at: [x, y], aura }: Token): Point[] {
  const radius = aura?.radius ?? 0;
  return [
    [x - radius, y - radius],
    [x + radius, y + radius],
  ];
}
