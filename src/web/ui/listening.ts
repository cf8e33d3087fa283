import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * Hears the window from the moment that the component is on the page. A plain effect would start after the first
 * paint, and a browser serves input ahead of it, so a press on a screen that looks ready would be lost.
 */
export function useListening<Type extends keyof WindowEventMap>(
  type: Type,
  heard: (event: WindowEventMap[Type]) => unknown,
  wanted = true,
): void {
  const hear = useEffectEvent(heard);
  useLayoutEffect(() => {
    if (!wanted) return;
    window.addEventListener(type, hear);
    return () => window.removeEventListener(type, hear);
  }, [type, wanted]);
}
