// The lab as it opens over other screens.

import { type ReactNode, useMemo, useState } from 'react';
import { type Table, useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { BalancePanel } from './balance/BalancePanel.tsx';
import { Advice } from './duel/Advice.tsx';
import { MindsAloneBox } from './duel/MindsAloneBox.tsx';
import { Forecast } from './forecast/Forecast.tsx';
import { matchupsOf, ON_THE_TABLE, stateOf } from './forecast/matchups.ts';
import { RestedBox } from './parts/RestedBox.tsx';
import { warmUp } from './work/pool.ts';

export function getReady(table: Table): void {
  const { rules, campaign } = table;
  const [likely] = matchupsOf(table);
  warmUp(likely ? { rules, state: stateOf(rules, campaign, likely.id) } : null);
}

export function ForecastDialog({ matchup = ON_THE_TABLE, onClose }: { matchup?: string; onClose(): void }): ReactNode {
  const found = matchupsOf(useTable()).find(({ id }) => id === matchup);
  return (
    <Dialog wide title="Forecast" onClose={onClose}>
      <div className="stack">
        <p className="lede" tabIndex={-1} data-autofocus>
          {found ? found.title : 'A forecast takes two sides, each with someone still standing.'}
        </p>
        {found && <Forecast matchup={matchup} />}
      </div>
    </Dialog>
  );
}

export function BalanceDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const table = useTable();
  const { rules, campaign } = table;
  const [rested, setRested] = useState(false);
  const encounter = useMemo(
    () => ({ rules, state: stateOf(rules, campaign, id, rested) }),
    [rules, campaign, id, rested],
  );
  const found = matchupsOf(table).find((matchup) => matchup.id === id);
  const prepared = campaign.encounters.find((each) => each.id === id);
  return (
    <Dialog wide title="Balance" onClose={onClose}>
      <div className="stack">
        <p className="lede" tabIndex={-1} data-autofocus>
          {found ? found.title : 'To balance an encounter, there must be characters to face it.'}
        </p>
        {found && prepared && (
          <>
            <RestedBox rested={rested} onChange={setRested} />
            <BalancePanel prepared={prepared} encounter={encounter} />
          </>
        )}
      </div>
    </Dialog>
  );
}

export function AdviceDialog({ onClose }: { onClose(): void }): ReactNode {
  const { rules, campaign } = useTable();
  const { state } = campaign;
  const [mindsAlone, setMindsAlone] = useState(false);
  const duel = useMemo(() => ({ encounter: { rules, state }, options: { mindsAlone } }), [rules, state, mindsAlone]);
  return (
    <Dialog title="Advice" onClose={onClose}>
      <div className="stack">
        <p className="eyebrow">For the GM’s eyes only</p>
        <MindsAloneBox mindsAlone={mindsAlone} onChange={setMindsAlone} />
        <Advice duel={duel} />
      </div>
    </Dialog>
  );
}
