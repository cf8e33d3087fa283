import './camp.css';
import type { ReactNode } from 'react';
import { isCharacter } from '../../files/campaign/campaign.ts';
import { Events } from '../log/Events.tsx';
import { LogTools } from '../log/LogTools.tsx';
import { LogView } from '../log/LogView.tsx';
import { go } from '../shell/route.ts';
import { take } from '../store/actions.ts';
import { latestEntries, useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Awards } from './Awards.tsx';
import { Camper } from './Camper.tsx';
import { Clock } from './Clock.tsx';

export function CampScreen(): ReactNode {
  const table = useTable();
  const { standings } = table;
  const [latest] = latestEntries(table, 1);
  const party = standings.combatants.filter(isCharacter);
  const foes = standings.combatants.filter((each) => !isCharacter(each));
  return (
    <div className="page">
      <div className="page-head">
        <h1>Camp</h1>
      </div>
      {standings.round !== null ? (
        <div className="card section-head">
          <p>The fight is in round {standings.round}. Nobody can rest until it ends.</p>
          <Button kind="primary" onClick={() => take({ do: 'end' })}>
            End the fight
          </Button>
        </div>
      ) : (
        foes.length > 0 && (
          <div className="card section-head">
            <p>Foes are still on the table. Left there, they wake and heal as the party does.</p>
            <Button onClick={() => take({ do: 'remove', target: foes.map(({ id }) => id) })}>Clear the foes</Button>
          </div>
        )
      )}
      <div className="camp">
        <div className="camp-column">
          <Clock />
          {latest && (
            <div className="camp-latest card">
              <Events events={latest.events} note={latest.note} />
            </div>
          )}
          {party.length === 0 ? (
            <Empty title="Nobody is in camp">
              <Button kind="primary" onClick={() => go('characters')}>
                Make a character
              </Button>
            </Empty>
          ) : (
            <>
              <ul className="campers" aria-label="Party">
                {party.map((each) => (
                  <Camper key={each.id} of={each} />
                ))}
              </ul>
              <Awards party={party} />
            </>
          )}
        </div>
        <div className="camp-log">
          <div className="section-head ruled">
            <h2>Log</h2>
            <LogTools />
          </div>
          <LogView />
        </div>
      </div>
    </div>
  );
}
