import './bench.css';
import { Check, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { listed } from '../../../base/words.ts';
import { preset } from '../../../report/preset.ts';
import { rulesetOf } from '../../../rules/data/ruleset.ts';
import { written } from '../../rules/Setting.tsx';
import { changeRules } from '../../store/actions.ts';
import { table, useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { reporting, toast } from '../../ui/toast.ts';
import { Fold } from '../parts/Fold.tsx';
import { CareerTrial } from './CareerTrial.tsx';
import { Dials } from './Dials.tsx';
import { DuelTrial } from './DuelTrial.tsx';
import { adopting, changedBy, dialsIn, dialsUnder, readingOf, turn, useDraft } from './draft.ts';
import { FightTrial } from './FightTrial.tsx';
import { Tune } from './Tune.tsx';

export function BenchTab(): ReactNode {
  const { rules } = useTable();
  const draft = useDraft();
  const dials = dialsUnder(rules.house);
  const groups = [...new Set(dials.map(({ group }) => group))];
  const [chosen, setChosen] = useState<string>();
  const next = dials.find(({ name }) => name === chosen) ?? dials.find(({ path }) => path.at(-1) === 'cost')!;
  const bench = useRef<HTMLDivElement>(null);
  const after = useMemo(() => rulesetOf(adopting(draft, rules.house)), [draft, rules]);
  const changed = changedBy(draft, rules.house).length > 0;
  const add = (): void => {
    flushSync(() => turn(next, readingOf(after.house, next)));
    const field = bench.current!.querySelector<HTMLElement>(`[aria-label="${CSS.escape(next.name)}"]`)!;
    field.focus();
    if (field instanceof HTMLInputElement) field.select();
  };
  const adoptIfSound = (): unknown => {
    // A value that was refused is still on show, and the one before it must not be adopted in its place.
    const refused = bench.current!.querySelector<HTMLElement>('[aria-invalid=true]');
    return refused ? refused.focus() : reporting(adopt);
  };
  return (
    <>
      <div ref={bench} className="card stack">
        <div className="lab-controls">
          <SelectField
            label="A rule to try"
            className="wide-choice"
            value={next.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {groups.map((label) => (
              <optgroup key={label} label={label}>
                {dials.map(
                  ({ group, name }) =>
                    group === label && (
                      <option key={name} value={name}>
                        {name}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </SelectField>
          <Button icon={Plus} onClick={add}>
            Put it on the bench
          </Button>
        </div>
        {dialsIn(draft, rules.house).length === 0 ? (
          <div className="row bench-preset">
            <Button onClick={() => useDraft.setState(preset.house, true)}>Try the playtest’s preset</Button>
            <p className="soft">
              <b>{preset.name}.</b> {preset.description}
            </p>
          </div>
        ) : (
          <>
            <Dials />
            <div className="row">
              <Button kind="primary" icon={Check} onClick={adoptIfSound}>
                Adopt for this campaign
              </Button>
              <Button kind="quiet" onClick={clear}>
                Clear the bench
              </Button>
            </div>
          </>
        )}
      </div>
      <Fold title="Tune the rules to a target">
        <Tune />
      </Fold>
      {changed ? (
        <>
          <FightTrial before={rules} after={after} />
          <DuelTrial before={rules} after={after} />
          <CareerTrial before={rules} after={after} />
        </>
      ) : (
        <p className="soft">
          Put a rule on the bench and give it a new value, then press Enter. A fight, a duel and a career are then
          worked out before and after, side by side. The campaign stays as it is until you adopt the change.
        </p>
      )}
    </>
  );
}

function clear(): void {
  useDraft.setState({}, true);
}

async function adopt(): Promise<void> {
  const draft = useDraft.getState();
  const changes = changedBy(draft, table().campaign.rules).map(
    (dial) => `${dial.name} is now ${written(readingOf(draft, dial))}`,
  );
  if (changes.length === 0) return toast('Nothing on the bench differs from the rules in force.');
  await changeRules(`${listed(changes)}.`, (house) => adopting(draft, house));
  clear();
  toast('Adopted. Undo takes it back.');
}
