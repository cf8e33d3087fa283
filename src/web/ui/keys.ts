/** Whether a key press belongs to a field or a dialog, and so is no shortcut. */
export function isTyping({ target }: Event): boolean {
  const field = 'textarea, select, input:not([type=checkbox], [type=radio])';
  return document.querySelector('dialog[open]') !== null || (target instanceof Element && target.matches(field));
}
