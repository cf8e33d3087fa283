import { useState } from 'react';
import type { Point } from '../../rules/state/state.ts';
import { type Camera, carried, framing, type Size } from './camera.ts';

export interface Viewing {
  readonly camera: Camera;
  carry(from: Point, to: Point, factor?: number): void;
  fit(): void;
}

/**
 * Keeps `points` in view until the GM pans or zooms. They are framed afresh only when `occasion` changes, since
 * ground that shifted after every move would be hard to follow.
 */
export function useCamera(points: readonly Point[], occasion: string, size: Size): Viewing {
  const [framed, setFramed] = useState({ occasion, points });
  const [chosen, setChosen] = useState<Camera | null>(null);
  if (framed.occasion !== occasion) setFramed({ occasion, points });
  const resolve = (camera: Camera | null): Camera => ({ ...(camera ?? framing(framed.points, size)), ...size });
  return {
    camera: resolve(chosen),
    carry: (from, to, factor) => setChosen((camera) => carried(resolve(camera), from, to, factor)),
    fit(): void {
      setFramed({ occasion, points });
      setChosen(null);
    },
  };
}
