import { type ReactNode, useState } from 'react';
import { useTable } from '../../store/table.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Forecast } from './Forecast.tsx';
import { MatchupPicker } from './MatchupPicker.tsx';
import { matchupsOf } from './matchups.ts';

export function ForecastTab(): ReactNode {
  const matchups = matchupsOf(useTable());
  const [chosen, setChosen] = useState<string>();
  const matchup = matchups.find(({ id }) => id === chosen) ?? matchups[0];
  if (!matchup)
    return (
      <Empty title="No fight to forecast">
        <p>A forecast takes characters, and either foes still standing on the table or a prepared encounter.</p>
        <div className="row">
          <a className="button" href="#/characters">
            Add characters
          </a>
          <a className="button" href="#/foes">
            Prepare an encounter
          </a>
        </div>
      </Empty>
    );
  return (
    <>
      <MatchupPicker matchups={matchups} value={matchup.id} onChange={setChosen} />
      <Forecast key={matchup.id} matchup={matchup.id} />
    </>
  );
}
