import { useEffect, useState } from 'react';
import type { Beaten, LogEntry } from '../../files/campaign/campaign.ts';
import type { EventType } from '../../rules/state/events.ts';
import { latestEntries, readLog, type Table, useTable } from '../store/table.ts';

const STRETCH = 100;
/** More actions than an evening has. */
const MOST_READ = 1000;

/** The foes beaten since XP were last given. It is read from the log, so undo keeps it true. */
export function useBeaten(): readonly Beaten[] {
  const table = useTable();
  const [beaten, setBeaten] = useState<readonly Beaten[]>([]);
  useEffect(() => {
    let current = true;
    void unrewarded(table).then((foes) => current && setBeaten(foes));
    return () => {
      current = false;
    };
  }, [table]);
  return beaten;
}

const tellsOf =
  (kind: EventType) =>
  ({ events }: LogEntry): boolean =>
    events.some(({ type }) => type === kind);

/** It reads back a stretch at a time, for as long as there is fighting and no award. */
async function unrewarded(table: Table): Promise<Beaten[]> {
  let stretch = latestEntries(table, STRETCH);
  let entries = stretch;
  while (entries.length < MOST_READ && stretch.some(tellsOf('round')) && !stretch.some(tellsOf('xp'))) {
    const end = table.head.position - entries.length;
    // Storage that cannot be read has its own warning.
    stretch = await readLog(table, Math.max(0, end - STRETCH), end).catch(() => []);
    entries = [...stretch, ...entries];
  }
  const since = entries.slice(entries.findLastIndex(tellsOf('xp')) + 1);
  return [...new Map(since.flatMap(({ beaten = [] }) => beaten).map((foe) => [foe.id, foe])).values()];
}
