import { type ReactNode, useRef } from 'react';
import { describeRequest } from '../../rules/state/refusal.ts';
import { useDicePrompt } from '../store/dice.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';

/** Asks for each handful of dice in turn. It stays open between them, so no key press is lost. */
export function DiceDialog(): ReactNode {
  const prompt = useDicePrompt();
  const input = useRef<HTMLInputElement>(null);
  if (!prompt) return null;

  const answer = (typed: string): void => {
    const field = input.current!;
    field.focus();
    field.select();
    if (typed.trim() === '') prompt.rollThis();
    else prompt.answer(typed);
    field.value = '';
  };
  return (
    <Dialog title="Roll the dice" onClose={prompt.cancel}>
      <Form
        submit="Enter"
        onSubmit={(data) => answer(String(data.get('dice')))}
        actions={
          <>
            <Button kind="quiet" onClick={() => reporting(prompt.rollTheRest)}>
              Roll the rest
            </Button>
            <Button onClick={() => reporting(() => answer(''))}>Roll it for me</Button>
          </>
        }
      >
        <div className="dice-prompt" aria-live="polite">
          <TextField
            ref={input}
            name="dice"
            inputMode="numeric"
            label={describeRequest(prompt.request)}
            hint={`${prompt.request.count > 1 ? 'Type the faces with spaces between, or their total, before any bonus.' : 'Type the face, before any bonus.'} Leave it empty to have it rolled.`}
          />
        </div>
      </Form>
    </Dialog>
  );
}
