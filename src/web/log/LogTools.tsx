import { Dices, NotebookPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { takeOrThrow, tell } from '../store/actions.ts';
import { IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';

/** Dice that no rule reads, and the GM's own notes. Both go in the log, and neither is shown to the players. */
export function LogTools(): ReactNode {
  const [open, setOpen] = useState<'roll' | 'note' | null>(null);
  const [lastDice, setLastDice] = useState('1d20');
  useShortcuts({ q: () => setOpen('roll'), l: () => setOpen('note') });
  const close = (): void => setOpen(null);
  const roll = async (data: FormData): Promise<void> => {
    const step: Step<'roll'> = {
      do: 'roll',
      roll: String(data.get('roll')),
      label: String(data.get('label')).trim() || undefined,
    };
    tell(await takeOrThrow(step));
    setLastDice(step.roll);
    close();
  };
  return (
    <div className="log-tools">
      <IconButton icon={Dices} label="Roll any dice" aria-keyshortcuts="q" onClick={() => setOpen('roll')} />
      <IconButton icon={NotebookPen} label="Write a note" aria-keyshortcuts="l" onClick={() => setOpen('note')} />
      {open === 'roll' && (
        <Dialog title="Roll any dice" onClose={close}>
          <Form submit="Roll" onSubmit={roll}>
            <div className="fields">
              <TextField
                name="roll"
                label="Dice"
                required
                defaultValue={lastDice}
                onFocus={({ target }) => target.select()}
              />
              <TextField name="label" label="What for" placeholder="such as morale" maxLength={limits.nameLength} />
            </div>
          </Form>
        </Dialog>
      )}
      {open === 'note' && (
        <Dialog title="Write a note" onClose={close}>
          <Form
            submit="Add to the log"
            onSubmit={(data) => takeOrThrow({ do: 'note', text: String(data.get('text')) }).then(close)}
          >
            <TextField
              name="text"
              label="Note"
              hint="The players never see it."
              required
              pattern=".*\S.*"
              maxLength={limits.textLength}
            />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
