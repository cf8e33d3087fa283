import { type ReactNode, useMemo, useState } from 'react';
import { capitalised, counted } from '../../../base/words.ts';
import { foeSide, isCharacter, type PreparedEncounter } from '../../../files/campaign/campaign.ts';
import type { Balance, Danger } from '../../../lab/balance/balance.ts';
import { isOfKind, kindsAmong, withHeadCount } from '../../../lab/balance/head-count.ts';
import { describeBalance, describeDanger } from '../../../lab/balance/words.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import type { NumberedChart } from '../../../report/charts/chart.ts';
import type { CombatantInput } from '../../../rules/state/sheet.ts';
import { describeTactics } from '../../../text/forecast.ts';
import { change } from '../../store/actions.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { reporting } from '../../ui/toast.ts';
import { WholeField } from '../../ui/WholeField.tsx';
import { Figure } from '../parts/Figure.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { useJob } from '../work/use-job.ts';

interface Props {
  readonly prepared: PreparedEncounter;
  /** The same, set against the party. */
  readonly encounter: Encounter;
  readonly seed?: number;
  readonly distance?: number;
}

/** How many of a foe the party can face, and one press to have that many. */
export function BalancePanel(props: Props): ReactNode {
  const kinds = kindsAmong(props.prepared.combatants.filter(isFoe));
  return kinds.length > 0 ? <Search {...props} kinds={kinds} /> : <p>There is no foe in this encounter to count.</p>;
}

function Search({ prepared, encounter, seed, distance, kinds }: Props & { kinds: readonly string[] }): ReactNode {
  const [chosen, setChosen] = useState(() => mostNumerous(prepared, kinds));
  const [points, setPoints] = useState(10);
  const [that, setThat] = useState<Danger>('falls');
  const foe = kinds.includes(chosen) ? chosen : kinds[0]!;
  const input = useMemo(
    () => ({ encounter, options: { foe, risk: points / 100, that, seed, distance } }),
    [encounter, foe, points, that, seed, distance],
  );
  const job = useJob('balance', input);
  const { result } = job;
  const curve = useMemo(() => result && result.curve.length > 1 && curveChart(result), [result]);
  const [answer, ...more] = result ? describeBalance(result) : [];
  return (
    <section className="stack" aria-label="Balance">
      <div className="lab-controls">
        <SelectField label="Foe" className="wide-choice" value={foe} onChange={({ target }) => setChosen(target.value)}>
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {kind}
            </option>
          ))}
        </SelectField>
        <WholeField label="At most, %" min={1} max={99} value={points} onChange={setPoints} />
        <SelectField
          label="Chance that"
          className="wide-choice"
          value={that}
          onChange={({ target }) => setThat(target.value as Danger)}
        >
          <option value="falls">anyone falls</option>
          <option value="loses">the party loses or draws</option>
        </SelectField>
      </div>
      {result && (
        <div className="card row spread answer balance-answer" aria-busy={job.stale}>
          <p>
            <b>{answer}</b> {more.join(' ')}
          </p>
          {job.status === 'done' && <Adopt prepared={prepared} encounter={encounter} balance={result} />}
        </div>
      )}
      <JobStatus job={job}>
        {result && !job.stale && `${counted(result.trials, 'trial')}, seed ${result.seed}.`}
      </JobStatus>
      <div className="answer" aria-busy={job.stale}>
        {curve && <Figure chart={curve} />}
      </div>
    </section>
  );
}

function Adopt({ prepared, encounter, balance }: Props & { balance: Balance }): ReactNode {
  const { foe, count, present } = balance;
  // An encounter with nobody in it is no encounter.
  if (count === null || (count === 0 && present === prepared.combatants.length)) return null;
  if (count === present) return <span className="tag">As prepared</span>;
  const party = encounter.state.combatants.slice(0, -prepared.combatants.length);
  const recount = ({ combatants }: PreparedEncounter): CombatantInput[] =>
    withHeadCount(combatants, groupIn(combatants, foe), count, party);
  const adopt = (): Promise<void> =>
    change(`The encounter ${prepared.name} now has ${foe} ×${count}, in place of ${present}.`, ({ encounters }) => ({
      encounters: encounters.map((each) => (each.id === prepared.id ? { ...each, combatants: recount(each) } : each)),
    }));
  return (
    <Button kind="primary" onClick={() => reporting(adopt)}>
      Change {present} to {count}
    </Button>
  );
}

function isFoe({ side = foeSide, absent }: CombatantInput): boolean {
  return !absent && !isCharacter({ side });
}

function groupIn(sheets: readonly CombatantInput[], kind: string): CombatantInput[] {
  return sheets.filter((each) => isFoe(each) && isOfKind(kind, each));
}

function mostNumerous({ combatants }: PreparedEncounter, kinds: readonly string[]): string {
  const sizes = kinds.map((kind) => groupIn(combatants, kind).length);
  return kinds[sizes.indexOf(Math.max(...sizes))]!;
}

function curveChart(balance: Balance): NumberedChart {
  const { foe, risk, curve, forecast } = balance;
  const name = capitalised(describeDanger(balance));
  const assumed = forecast ? [...forecast.notes, ...describeTactics(forecast.combatants)] : [];
  return {
    kind: 'lines',
    title: 'The risk by head count',
    caption: ['Counts that are near the limit get the most trials.', ...assumed].join(' '),
    x: { title: `${foe}: how many`, unit: 'whole' },
    y: { title: name, unit: 'chance' },
    xs: curve.map(({ count }) => count),
    series: [{ name, figures: curve.map(({ risk: value, interval }) => ({ value, interval })) }],
    reference: { value: risk, label: 'The limit' },
  };
}
