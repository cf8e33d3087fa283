import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { counted } from '../../base/words.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { upkeepAhead } from '../../rules/steps/upkeep-ahead.ts';
import { gameTime } from '../../text/clock.ts';
import { take, takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { UpkeepDialog } from './UpkeepDialog.tsx';

export function Clock(): ReactNode {
  const { rules, campaign, standings } = useTable();
  const [asking, setAsking] = useState(false);
  const [costly, setCostly] = useState<Step<'rest'> | null>(null);
  const disabled = standings.round !== null;
  const rest = async (length: { hours?: number; minutes?: number }): Promise<void> => {
    const step = { do: 'rest', ...length } as const;
    if (upkeepAhead(rules, campaign.state, step).some(({ type }) => type === 'upkeepPaid')) setCostly(step);
    else await takeOrThrow(step);
    setAsking(false);
  };
  return (
    <section className="stack">
      <h2 className="clock" aria-live="polite">
        {gameTime(standings.clock)}
      </h2>
      <div className="row">
        <Button disabled={disabled} onClick={() => reporting(() => rest({ minutes: 10 }))}>
          10 minutes
        </Button>
        <Button disabled={disabled} onClick={() => reporting(() => rest({ hours: 1 }))}>
          1 hour
        </Button>
        <Button disabled={disabled} onClick={() => setAsking(true)}>
          Longer…
        </Button>
        <Button disabled={disabled} kind="primary" icon={Moon} onClick={() => take({ do: 'sleep' })}>
          Sleep {counted(rules.sleepHours, 'hour')}
        </Button>
      </div>
      <small>
        Saves to wake are rolled on the hour, and you are asked before any upkeep is paid. Sleep ends upkeep, and heals.
      </small>
      {costly && <UpkeepDialog rest={costly} onClose={() => setCostly(null)} />}
      {asking && (
        <Dialog title="Let time pass" onClose={() => setAsking(false)}>
          <Form
            submit="Rest"
            onSubmit={(data) => rest({ hours: Number(data.get('hours')), minutes: Number(data.get('minutes')) })}
          >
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
