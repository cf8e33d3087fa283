import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { counted } from '../../base/words.ts';
import { gameTime } from '../../text/clock.ts';
import { take, takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/fields.tsx';

export function Clock(): ReactNode {
  const { rules, standings } = useTable();
  const [asking, setAsking] = useState(false);
  const disabled = standings.round !== null;
  const rest = async (data: FormData): Promise<void> => {
    await takeOrThrow({ do: 'rest', hours: Number(data.get('hours')), minutes: Number(data.get('minutes')) });
    setAsking(false);
  };
  return (
    <section className="stack">
      <h2 className="clock" aria-live="polite">
        {gameTime(standings.clock)}
      </h2>
      <div className="row">
        <Button disabled={disabled} onClick={() => take({ do: 'rest', minutes: 10 })}>
          10 minutes
        </Button>
        <Button disabled={disabled} onClick={() => take({ do: 'rest', hours: 1 })}>
          1 hour
        </Button>
        <Button disabled={disabled} onClick={() => setAsking(true)}>
          Longer…
        </Button>
        <Button disabled={disabled} kind="primary" icon={Moon} onClick={() => take({ do: 'sleep' })}>
          Sleep {counted(rules.sleepHours, 'hour')}
        </Button>
      </div>
      <small>As time passes, upkeep is paid and saves to wake are rolled on the hour. Only sleep heals.</small>
      {asking && (
        <Dialog title="Let time pass" onClose={() => setAsking(false)}>
          <Form submit="Rest" onSubmit={rest}>
            <div className="fields">
              <NumberField name="hours" label="Hours" min={0} max={limits.hours} defaultValue={2} />
              <NumberField name="minutes" label="Minutes" min={0} max={limits.hours} defaultValue={0} />
            </div>
          </Form>
        </Dialog>
      )}
    </section>
  );
}
