/** Whether a key press belongs to a field or a dialog, and so is no shortcut. */
export function isTyping({ target }: Event): boolean {
  const field = 'textarea, select, input:not([type=checkbox], [type=radio])';
  return document.querySelector('dialog[open]') !== null || (target instanceof Element && target.matches(field));
}

/** Whether Ctrl+Z is for what is being typed. A field that only shows what is in force has nothing of its own to undo. */
export function undoesTyping(event: Event): boolean {
  return isTyping(event) && !(event.target as Element).matches(':is(select, [data-settled]):not(dialog *)');
}

/**
 * Whether the control that has the focus needs this key. A list under `data-shortcuts` needs only those that move
 * within it, and any other field gives up Enter and Escape, so the keyboard is never stuck.
 */
export function needsKey(event: KeyboardEvent): boolean {
  const { key, target } = event;
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (document.querySelector('dialog[open]')) return true;
  if (within('[data-shortcuts] select')) return key === 'ArrowUp' || key === 'ArrowDown';
  if (isTyping(event)) return key !== 'Enter' && key !== 'Escape';
  return key === 'Enter' ? within('button:not(.token), a, summary') : key.startsWith('Arrow') && within('.log');
}
