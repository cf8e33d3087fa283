// One press is one action. The second half of a double click lands on whatever the first put there, such as the next
// combatant's attack, so it is stopped before any screen sees it.

/** Phones do not all count taps, so two that are this close are taken for a double. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 20 };

/** A button that is meant to be pressed again and again, such as Undo, is marked `data-repeatable`. */
export function takePressesOnce(): void {
  let touching = false;
  let lastTap: MouseEvent | null = null;
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const listen = <Type extends keyof WindowEventMap>(type: Type, heard: (event: WindowEventMap[Type]) => void): void =>
    window.addEventListener(type, heard, { capture: true });

  listen('pointerdown', ({ pointerType }) => {
    touching = pointerType !== 'mouse';
  });
  listen('input', () => {
    lastTap = null;
  });
  listen('click', (event) => {
    if (event.detail === 0) return;
    const again = touching ? lastTap !== null && isDoubleTap(lastTap, event) : event.detail > 1;
    lastTap = event;
    if (again && (event.target as Element).closest('button, a')?.matches(':not([data-repeatable])')) stop(event);
  });
  listen('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)) stop(event);
  });
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}
