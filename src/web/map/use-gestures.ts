import { type DOMAttributes, type PointerEvent, type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '../../rules/state/state.ts';
import { apart, midway } from './points.ts';

/** What one drag does. Points are pixels from the corner of the surface. */
export interface Drag {
  move(to: Point, from: Point): void;
  drop?(at: Point): void;
  /** Runs last, whether the drag was dropped or given up. */
  finish?(): void;
}

export interface Gestures {
  tap(at: Point, adding: boolean): void;
  drag(start: Point): Drag;
  /** A pinch or a turn of the wheel. */
  zoom(from: Point, to: Point, factor: number): void;
}

/** A finger never lands quite still, and a tap must not move a token. */
const SLOP = { touch: 10, other: 4 };

/** Tells taps, drags, pinches and the wheel apart, for mouse, pen and touch alike. */
export function useGestures(surface: RefObject<HTMLElement | null>, gestures: Gestures): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<{ start: Point; drag?: Drag }>(null);

  const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top } = surface.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const release = (): void => {
    press.current?.drag?.finish?.();
    press.current = null;
  };

  const onWheel = useEffectEvent((event: WheelEvent): void => {
    event.preventDefault();
    // A trackpad's pinch arrives as the wheel with Ctrl, in much smaller steps.
    gestures.zoom(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)));
  });
  // React's own listeners for these are passive, and so cannot stop the browser from acting too.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    surface.current!.addEventListener('wheel', onWheel, options);
    // Chrome takes a quick drag for a fling, and would spend the next tap on stopping it.
    surface.current!.addEventListener('touchmove', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [surface]);

  return {
    onPointerDown(event: PointerEvent<HTMLElement>): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pixelOf(event));
      release();
      if (pointers.size === 1) press.current = { start: pixelOf(event) };
    },
    onPointerMove(event: PointerEvent<HTMLElement>): void {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = pixelOf(event);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const slop = event.pointerType === 'touch' ? SLOP.touch : SLOP.other;
      if (other) {
        gestures.zoom(midway(from, other), midway(to, other), apart(to, other) / Math.max(1, apart(from, other)));
      } else if (press.current) {
        if (!press.current.drag && apart(from, to) < slop) return;
        press.current.drag ??= gestures.drag(press.current.start);
        press.current.drag.move(to, from);
      }
      pointers.set(event.pointerId, to);
    },
    onPointerUp(event: PointerEvent<HTMLElement>): void {
      if (!pointers.delete(event.pointerId) || !press.current) return;
      const { start, drag } = press.current;
      if (drag) drag.drop?.(pixelOf(event));
      else gestures.tap(start, event.shiftKey || event.ctrlKey || event.metaKey);
      release();
    },
    onPointerCancel(event: PointerEvent<HTMLElement>): void {
      pointers.delete(event.pointerId);
      release();
    },
  };
}
