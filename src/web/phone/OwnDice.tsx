import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { InputError } from '../../base/input-error.ts';
import { readTypedDice } from '../../files/typed-dice.ts';
import type { TypedDie } from '../../rules/state/log.ts';
import { type DiceRequest, describeRequest } from '../../rules/state/refusal.ts';
import type { SeatStep } from '../../seats/view.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { check, useLine } from './line.ts';

interface Props {
  readonly step: SeatStep;
  /** Given the step with all its dice. */
  onDone(step: SeatStep): void;
  onClose(): void;
}

/** Asks for each handful that a step could use. One that needs none goes straight through. */
export function OwnDice({ step, onDone, onClose }: Props): ReactNode {
  const [asking, setAsking] = useState<{ dice: readonly TypedDie[]; request: DiceRequest } | null>(null);
  const input = useRef<HTMLInputElement>(null);

  const goOn = async (dice: readonly TypedDie[]): Promise<void> => {
    const checked = await check({ ...step, dice });
    if (!checked) throw new InputError('The GM did not answer. Try again.');
    if (checked.ok) onDone({ ...step, dice });
    else if (checked.refusal.code === 'needsDice') setAsking({ dice, request: checked.refusal.details });
    else throw new InputError(checked.refusal.message);
  };
  const begin = useEffectEvent(() =>
    reporting(
      () => goOn([]),
      (notice) => {
        useLine.setState({ notice });
        onClose();
      },
    ),
  );
  useEffect(() => void begin(), []);
  if (!asking) return null;

  const answer = async (): Promise<void> => {
    const field = input.current!;
    field.focus();
    field.select();
    await goOn([...asking.dice, ...readTypedDice(field.value, asking.request)]);
    field.value = '';
  };
  return (
    <Dialog title="Roll the dice" onClose={onClose}>
      <Form submit="Enter" onSubmit={answer}>
        <div className="own-dice" aria-live="polite">
          <TextField
            ref={input}
            inputMode="numeric"
            label={describeRequest(asking.request)}
            hint={`Type ${asking.request.count > 1 ? 'their total' : 'the face'}, before any bonus.`}
          />
        </div>
      </Form>
    </Dialog>
  );
}
