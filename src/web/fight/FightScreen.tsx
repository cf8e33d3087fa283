import './fight.css';
import './turn.css';
import { type ReactNode, useEffect, useState } from 'react';
import { ordinary } from '../../rules/mechanics/action.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import { Events } from '../log/Events.tsx';
import { LogTools } from '../log/LogTools.tsx';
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
import { focusTurn, TurnHead } from './TurnHead.tsx';
import type { TurnOffer } from './turn-offers.ts';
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
  const [situation, setSituation] = useTurnState(actor?.id, ordinary);
  const sighting = actor && aiming ? sight(table, actor, aiming, situation) : null;
  const [latest] = latestEntries(table, 1);
  // The button that was pressed goes with the turn, and would leave the keyboard at the top of the page.
  useEffect(() => {
    if (document.activeElement === document.body) focusTurn();
  });

  const startAiming = ({ plan, on }: TurnOffer): void => {
    // With no map to aim on, those who are ticked in the order are the ones caught.
    const ticked = on!.at ? [] : attention.picked.filter((each) => each !== actor && !each.absent);
    const amended = ticked.length > 1 ? ticked.map(({ id }) => ({ target: id })) : undefined;
    setAiming({ plan: plan!, at: on!.id, amended });
  };

  if (table.standings.combatants.length === 0 && table.standings.round === null) return <Nobody />;
  return (
    <div className="fight" data-tab={tab} data-aiming={sighting?.area ? true : undefined}>
      <Toolbar />
      <div className="fight-tabs tabs" role="tablist" aria-label="Parts of the fight">
        {tabs.map((each) => (
          <button key={each} type="button" role="tab" aria-selected={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </div>
      {/* It cannot scroll while its tab is hidden, so it starts afresh when shown. */}
      <Order key={tab} attention={attention} aiming={sighting !== null} />
      <Field attention={attention} sighting={sighting} onAim={(at) => aiming && setAiming({ plan: aiming.plan, at })} />
      <section className="turn pane" aria-label="Choices">
        <div className="latest" role="status">
          {latest && <Events events={latest.events.filter(isNews)} note={latest.note} />}
        </div>
        {table.standings.round === null && <Muster attention={attention} />}
        {table.standings.round !== null && !actor && (
          <p className="lede muster" tabIndex={-1}>
            Nobody can act. Heal someone, or end the fight.
          </p>
        )}
        {actor && <TurnHead actor={actor} />}
        {actor &&
          (sighting ? (
            <AimPanel actor={actor} targets={attention.targets} sighting={sighting} onChange={setAiming} />
          ) : (
            <Choices
              key={`${table.standings.round} ${actor.id} ${table.campaign.state.fight?.waiting.length}`}
              actor={actor}
              attention={attention}
              situation={situation}
              onSituation={setSituation}
              onAim={startAiming}
            />
          ))}
      </section>
      <div className="log-pane pane">
        <LogView />
        <LogTools />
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
