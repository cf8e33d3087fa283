// The lab as it opens over other screens.

import { type ReactNode, useMemo } from 'react';
import { type Table, useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Advice } from './duel/Advice.tsx';
import { Forecast } from './forecast/Forecast.tsx';
import { matchupsOf, ON_THE_TABLE, stateOf } from './forecast/matchups.ts';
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

export function AdviceDialog({ onClose }: { onClose(): void }): ReactNode {
  const { rules, campaign, standings } = useTable();
  const encounter = useMemo(() => {
    const { state } = campaign;
    // The last two standing in a larger fight are one on one too.
    const combatants = state.combatants.filter((_, seat) => !standings.combatants[seat]!.out);
    return { rules, state: { ...state, combatants } };
  }, [rules, campaign, standings]);
  const armsOnly = standings.combatants.find(
    ({ out, absent, weapon, attackModes }) => !out && !absent && weapon && attackModes.length === 0,
  );
  const { fight } = campaign.state;
  const acting = standings.combatants.find(({ id }) => id === fight?.turn);
  const sitsOut = acting && (acting.losesTurns || fight?.waiting.includes(acting.id));
  return (
    <Dialog title="Advice" onClose={onClose}>
      <div className="stack">
        <p className="eyebrow">For the GM’s eyes only</p>
        {armsOnly ? (
          <p>
            {armsOnly.name} fights with a weapon alone, and best play is worked out mind against mind. The Forecast
            plays weapons too, so try tactics there.
          </p>
        ) : (
          <>
            {sitsOut && <p>{acting.name} can use no attack mode this turn, so this is for the next choice to come.</p>}
            <Advice encounter={encounter} />
          </>
        )}
      </div>
    </Dialog>
  );
}
