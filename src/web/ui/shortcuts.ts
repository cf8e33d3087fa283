import { usePreferences } from '../store/preferences.ts';
import { needsKey } from './keys.ts';
import { useListening } from './listening.ts';

/** By `KeyboardEvent.key`, with letters in lower case. */
export type Shortcuts = Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>;

/** Single keys that work anywhere on a screen, except where the key already means something. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useListening('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || needsKey(event)) return;
    if (event.key?.length === 1 && !usePreferences.getState().singleKeys) return;
    const run = shortcuts[event.key?.length === 1 ? event.key.toLowerCase() : event.key];
    if (!run) return;
    event.preventDefault();
    // A key that is held down must not play several turns.
    if (!event.repeat || event.key.startsWith('Arrow')) run(event);
  });
}
