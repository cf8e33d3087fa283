import './fight.css';
import './turn.css';
import { type ReactNode, useState } from 'react';
import type { GameEvent } from '../../rules/state/events.ts';
import { Events } from '../log/Events.tsx';
import { LogView } from '../log/LogView.tsx';
import { latestEntries, useTable } from '../store/table.ts';
import { Empty } from '../ui/Empty.tsx';
import { AimPanel } from './AimPanel.tsx';
import { type Aiming, sight } from './aim.ts';
import { Choices } from './Choices.tsx';
import { Field } from './Field.tsx';
import { Muster } from './Muster.tsx';
import { Order } from './Order.tsx';
import { Toolbar } from './Toolbar.tsx';
import { TurnHead } from './TurnHead.tsx';
import { useAttention } from './use-attention.ts';
import { useTurnState } from './use-turn-state.ts';

/** On a phone, one of these is shown at a time. */
const tabs = ['Act', 'Order', 'Map', 'Log'] as const;

export function FightScreen(): ReactNode {
  const table = useTable();
  const attention = useAttention();
  const { actor } = attention;
  const [tab, setTab] = useState<(typeof tabs)[number]>('Act');
  const [aiming, setAiming] = useTurnState<Aiming | null>(actor?.id, null);
  const [saveModifier, setSaveModifier] = useTurnState(actor?.id, 0);
  const sighting = actor && aiming ? sight(table, actor, aiming, saveModifier) : null;
  const [latest] = latestEntries(table, 1);

  if (table.standings.combatants.length === 0 && table.standings.round === null) return <Nobody />;
  return (
    <div className="fight" data-tab={tab} data-aiming={sighting?.cone ? true : undefined}>
      <Toolbar />
      <div className="fight-tabs tabs" role="tablist" aria-label="Parts of the fight">
        {tabs.map((each) => (
          <button key={each} type="button" role="tab" aria-selected={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </div>
      {/* It cannot scroll while its tab is hidden, so it starts afresh when shown. */}
      <Order key={tab} attention={attention} />
      <Field attention={attention} sighting={sighting} onAim={(at) => aiming && setAiming({ mode: aiming.mode, at })} />
      <section className="turn pane" aria-label="Choices">
        <div className="latest" role="status">
          {latest && <Events events={latest.events.filter(isNews)} note={latest.note} />}
        </div>
        {table.standings.round === null && <Muster attention={attention} />}
        {table.standings.round !== null && !actor && (
          <p className="lede muster">Nobody can act. Heal someone, or end the fight.</p>
        )}
        {actor && <TurnHead actor={actor} />}
        {actor &&
          (sighting ? (
            <AimPanel
              actor={actor}
              targets={attention.targets}
              sighting={sighting}
              saveModifier={saveModifier}
              onChange={setAiming}
            />
          ) : (
            <Choices
              actor={actor}
              attention={attention}
              saveModifier={saveModifier}
              onSaveModifier={setSaveModifier}
              onAim={(mode, at) => setAiming({ mode, at })}
            />
          ))}
      </section>
      <div className="log-pane pane">
        <LogView />
      </div>
    </div>
  );
}

/** What an action came to. The rolls that led there can be read in the log. */
function isNews(event: GameEvent): boolean {
  return event.type !== 'damageRoll' && !(event.type === 'attackRoll' && event.hit);
}

function Nobody(): ReactNode {
  return (
    <div className="page">
      <h1>Fight</h1>
      <Empty title="Nobody is here yet">
        <p>A fight takes characters and foes. Whoever you add appears here, ready to start.</p>
        <div className="row">
          <a className="button primary" href="#/characters">
            Add characters
          </a>
          <a className="button" href="#/foes">
            Add foes
          </a>
        </div>
      </Empty>
    </div>
  );
}
