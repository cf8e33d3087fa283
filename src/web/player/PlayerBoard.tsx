import { type ReactNode, useEffect, useRef } from 'react';
import { Counter } from '../map/Counter.tsx';
import { StillMap } from '../map/StillMap.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import type { PlayerView, Seen } from './player-view.ts';

const TELLINGS_SHOWN = 12;

export function PlayerBoard({ round, list, tokens, log }: PlayerView): ReactNode {
  const acting = list.find((each) => each.acting);
  return (
    <>
      <div className="players-head">
        <h1>{round === null ? 'All is quiet' : `Round ${round}`}</h1>
        <p className="lede" aria-live="polite">
          {acting && `${acting.name} to act`}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ol className="players-list" aria-label="Turn order" tabIndex={0}>
        {list.map((each) => (
          <Row key={each.id} {...each} />
        ))}
      </ol>
      {tokens.length > 0 && (
        <div className="players-map">
          <StillMap tokens={tokens} />
        </div>
      )}
      <ol className="players-log" aria-label="Log">
        {log
          .slice(-TELLINGS_SHOWN)
          .reverse()
          .map(({ sentences: [first, ...rest], heading }, index) => (
            <li key={index} className={heading ? 'lede' : undefined}>
              <b>{first}</b> {rest.join(' ')}
            </li>
          ))}
      </ol>
    </>
  );
}

function Row({ name, badge, acting, words, numbers }: Seen): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (acting) row.current!.scrollIntoView({ block: 'nearest' });
  }, [acting]);
  return (
    <li ref={row} aria-current={acting || undefined}>
      <Counter {...badge} />
      <div>
        <p className="row spread">
          <b>{name}</b>
          <i>{words.join(', ')}</i>
          {numbers && <small>Psionic AC {numbers.psionicAC}</small>}
        </p>
        {numbers && <MarginBar of={numbers} large />}
      </div>
    </li>
  );
}
