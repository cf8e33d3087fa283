import { type ReactNode, useState } from 'react';
import { useTable } from '../../store/table.ts';
import { NoFight } from '../parts/NoFight.tsx';
import { Forecast } from './Forecast.tsx';
import { MatchupPicker } from './MatchupPicker.tsx';
import { matchupsOf } from './matchups.ts';

export function ForecastTab(): ReactNode {
  const matchups = matchupsOf(useTable());
  const [chosen, setChosen] = useState<string>();
  const matchup = matchups.find(({ id }) => id === chosen) ?? matchups[0];
  if (!matchup)
    return (
      <NoFight title="No fight to forecast">
        A forecast takes characters, and either foes still standing on the table or a prepared encounter.
      </NoFight>
    );
  return (
    <>
      <MatchupPicker matchups={matchups} value={matchup.id} onChange={setChosen} />
      <Forecast key={matchup.id} matchup={matchup.id} />
    </>
  );
}
