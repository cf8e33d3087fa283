// The board draws a view and nothing else. Televisions and phones load it too, so it imports only types from the rules.

import './player.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Board, Seen } from '../../seats/view.ts';
import { Counter } from '../map/Counter.tsx';
import { StillMap } from '../map/StillMap.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';

/** Fills a screen. */
export function PlayerBoard({ view }: { view: Board }): ReactNode {
  return (
    <main className="players">
      <BoardHead view={view} />
      <BoardOrder view={view} />
      <BoardMap view={view} />
      <BoardLog view={view} />
    </main>
  );
}

export function BoardHead({ view: { round, order } }: { view: Board }): ReactNode {
  const acting = order.find((each) => each.acting);
  return (
    <div className="players-head">
      <h1>{round === null ? 'All is quiet' : `Round ${round}`}</h1>
      <p className="lede" aria-live="polite">
        {acting && `${acting.name} to act`}
      </p>
    </div>
  );
}

export function BoardOrder({ view: { order } }: { view: Board }): ReactNode {
  const fallen = order.filter(({ numbers, badge }) => !numbers && badge.out);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ol className="players-list" aria-label="Turn order" tabIndex={0}>
      {order.map((each) => !fallen.includes(each) && <Row key={each.id} {...each} />)}
      {fallen.length > 0 && <li className="players-fallen">Fallen: {fallen.map(({ name }) => name).join(', ')}</li>}
    </ol>
  );
}

function Row({ name, badge, acting, words, numbers }: Seen): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (acting) row.current!.scrollIntoView({ block: 'nearest' });
  }, [acting]);
  return (
    <li ref={row} className={numbers ? undefined : 'players-foe'} aria-current={acting || undefined}>
      <Counter {...badge} />
      <div>
        <p className="row spread">
          <b>{name}</b>
          <i>{words.join(', ')}</i>
          {numbers && <small>Psionic AC {numbers.psionicAC}</small>}
        </p>
        {numbers && <MarginBar of={numbers} />}
      </div>
    </li>
  );
}

export function BoardMap({ view: { tokens } }: { view: Board }): ReactNode {
  return (
    tokens.length > 0 && (
      <div className="players-map">
        <StillMap tokens={tokens} />
      </div>
    )
  );
}

/** Newest first. */
export function BoardLog({ view: { log } }: { view: Board }): ReactNode {
  return (
    <ol className="players-log" aria-label="Log">
      {log.toReversed().map(({ number, sentences: [first, ...rest], heading }) => (
        <li key={number} className={heading ? 'lede' : undefined}>
          <b>{first}</b> {rest.join(' ')}
        </li>
      ))}
    </ol>
  );
}
