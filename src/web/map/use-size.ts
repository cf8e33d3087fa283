import { type RefObject, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Size } from './camera.ts';

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = element.current!;
    const measure = (): void => setSize({ width: measured.clientWidth, height: measured.clientHeight });
    // Drawn in the same frame, or the map would flash at its old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
