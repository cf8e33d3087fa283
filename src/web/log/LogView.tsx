import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { grouped } from '../../base/words.ts';
import type { LogEntry } from '../../files/campaign/campaign.ts';
import { gameTime } from '../../text/clock.ts';
import { latestEntries, readLog, useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Events } from './Events.tsx';

const WINDOW = 30;

/** An earlier stretch of the log, which stays in view until the campaign moves on. */
interface Earlier {
  readonly revision: string;
  readonly end: number;
  readonly entries: readonly LogEntry[];
}

/** The log, newest first, one window of it at a time. It scrolls within whatever height it is given. */
export function LogView(): ReactNode {
  const table = useTable();
  const { position, revision } = table.head;
  const [earlier, setEarlier] = useState<Earlier | null>(null);
  const { end, entries } =
    earlier?.revision === revision ? earlier : { end: position, entries: latestEntries(table, WINDOW) };
  const start = end - entries.length;

  const scroller = useRef<HTMLElement>(null);
  // Asking the element would lay the page out early, on every action.
  const scrolled = useRef(false);
  useEffect(() => {
    if (scrolled.current) scroller.current!.scrollTo(0, 0);
  }, [revision]);
  const turnTo = async (to: number): Promise<void> => {
    setEarlier({ revision, end: to, entries: await readLog(table, Math.max(0, to - WINDOW), to) });
    scroller.current?.scrollTo(0, 0);
  };

  return (
    <section
      className="log"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={scroller}
      onScroll={({ currentTarget }) => {
        scrolled.current = currentTarget.scrollTop > 0;
      }}
    >
      {position === 0 && (
        <p className="soft">Nothing has happened yet. Every action will be set down here, with its dice.</p>
      )}
      <ol>{entries.map((entry, index) => <Entry key={String(start + index)} entry={entry} />).reverse()}</ol>
      {position > WINDOW && (
        <div className="row">
          <Button data-repeatable disabled={end === position} onClick={() => turnTo(Math.min(position, end + WINDOW))}>
            Newer
          </Button>
          <Button data-repeatable disabled={start === 0} onClick={() => turnTo(start)}>
            Older
          </Button>
          <small>
            {grouped(start + 1)} to {grouped(end)} of {grouped(position)}
          </small>
        </div>
      )}
    </section>
  );
}

const Entry = memo(function Entry({ entry }: { entry: LogEntry }): ReactNode {
  return (
    <li>
      <Events events={entry.events} note={entry.note} />
      <small>{gameTime(entry.clock)}</small>
    </li>
  );
});
