import type { ReactNode } from 'react';
import { usePreferences } from '../store/preferences.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';

const shortcuts: Record<string, [keys: string, does: string][]> = {
  'The one acting': [
    ['T', 'Next target; with Shift, the one before'],
    ['1 2 3 4 5', 'Attack modes'],
    ['S', 'Strike with a weapon'],
    ['J', 'Split a routine among targets'],
    ['6 7 8 9 0', 'Defense modes'],
    ['1 … 0', 'Other actions, by the digit on each'],
    ['C', 'Close in: advance on the target'],
    ['G', 'Play a foe’s turn as the lab would'],
    ['A', 'Use an ability'],
    ['W', 'Wait for the later action'],
    ['P', 'Pass'],
  ],
  'Those selected': [
    ['↑ ↓', 'Select; with Shift, one more'],
    ['U', 'Select nobody'],
    ['D H', 'Damage, heal; with Shift, psionic'],
    ['X', 'A condition, or a save'],
    ['E', 'Edit'],
    ['V', 'Hide from the players, or reveal'],
    [', .', 'Move earlier or later in the order'],
    ['Delete', 'Remove from the fight'],
  ],
  Aiming: [
    ['← →', 'Turn a cone 5°; with Shift, 1°'],
    ['← ↑ → ↓', 'Move a burst 5 ft; with Shift, 1 ft'],
    ['T', 'Aim at the next target'],
    ['Enter', 'Roll'],
    ['Esc', 'Cancel'],
  ],
  'The map': [
    ['M', 'Take up a token, until Esc'],
    ['← ↑ → ↓', 'Move it 5 ft; with Shift, 1 ft'],
    ['+ -', 'Zoom'],
    ['F', 'Fit everyone in view'],
    ['R', 'Ruler'],
  ],
  'The fight': [
    ['B', 'Begin or end it'],
    ['N', 'Add foes'],
    ['Q', 'Roll any dice'],
    ['L', 'Write a note in the log'],
    ['O', 'Forecast the odds'],
    ['I', 'Advice, when it is one on one'],
    ['Ctrl+V', 'Paste stat lines'],
    ['Ctrl+Z', 'Undo a whole action; with Shift, redo'],
    ['?', 'This list'],
  ],
};

export function KeysDialog({ onClose }: { onClose(): void }): ReactNode {
  const singleKeys = usePreferences((preferences) => preferences.singleKeys);
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose} wide>
      <div className="shortcuts">
        {Object.entries(shortcuts).map(([heading, list]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {list.map(([keys, does]) => (
                <div key={keys}>
                  <dt>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <Checkbox
        label="Use letters, digits and signs as shortcuts"
        checked={singleKeys}
        onChange={({ target }) => usePreferences.setState({ singleKeys: target.checked })}
      />
    </Dialog>
  );
}
