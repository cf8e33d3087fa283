import { type ReactNode, useState } from 'react';
import { duration, possessive } from '../../base/words.ts';
import { type Step, secondsOf } from '../../rules/steps/steps.ts';
import { upkeepAhead } from '../../rules/steps/upkeep-ahead.ts';
import { Events } from '../log/Events.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox } from '../ui/fields.tsx';

/** Says what a rest would cost in upkeep. Each ability is dropped first unless the GM keeps it. */
export function UpkeepDialog({ rest, onClose }: { rest: Step<'rest'>; onClose(): void }): ReactNode {
  const { rules, campaign } = useTable();
  const [kept, setKept] = useState<readonly string[]>([]);
  // Each is priced alone, since one that runs dry only for want of HP will cost more once another is dropped.
  const all = campaign.state.combatants.flatMap(({ id, maintaining }) =>
    maintaining.map(({ ability }): Step<'drop'> => ({ do: 'drop', by: id, ability })),
  );
  const bills = all.flatMap((drop) =>
    upkeepAhead(
      rules,
      campaign.state,
      rest,
      all.filter((other) => other !== drop),
    ).flatMap((event) => (event.type === 'upkeepPaid' ? { ...event, drop, key: `${drop.by} ${drop.ability}` } : [])),
  );
  const drops = bills.flatMap(({ key, drop }) => (kept.includes(key) ? [] : drop));
  const still = upkeepAhead(rules, campaign.state, rest, drops);
  return (
    <Dialog title={`Upkeep for ${duration(secondsOf(rest))}`} onClose={onClose}>
      <Form
        submit={drops.length > 0 ? 'Drop, and rest' : 'Pay, and rest'}
        onSubmit={() => takeOrThrow([...drops, rest]).then(onClose)}
      >
        <div>
          {bills.map(({ key, who, ability, amount }) => (
            <Checkbox
              key={key}
              label={`Drop ${possessive(who.name)} ${ability}, which would cost ${amount} HP`}
              checked={!kept.includes(key)}
              onChange={({ target }) => setKept(target.checked ? kept.filter((each) => each !== key) : [...kept, key])}
            />
          ))}
        </div>
        <div aria-live="polite">
          {still.length > 0 ? <Events events={still} /> : <p className="soft">Nobody pays anything.</p>}
        </div>
      </Form>
    </Dialog>
  );
}
