import { useState } from 'react';
import { fold } from '../../base/names.ts';
import { grouped } from '../../base/words.ts';
import type { Foe } from '../../files/campaign/campaign.ts';
import { useTable } from '../store/table.ts';

const MOST_SHOWN = 48;

interface FoeSearch {
  readonly query: string;
  readonly setQuery: (query: string) => void;
  readonly shown: readonly Foe[];
  /** What to say if there are none, or more than are shown. */
  readonly remark: string | null;
}

export function useFoeSearch(): FoeSearch {
  const { foes } = useTable().campaign;
  const [query, setQuery] = useState('');
  const wanted = fold(query);
  const found = wanted === '' ? foes : foes.filter(({ sheet }) => fold(sheet.name).includes(wanted));
  const more =
    found.length > MOST_SHOWN ? `And ${grouped(found.length - MOST_SHOWN)} more. Type a name to find one.` : null;
  const none = foes.length === 0 ? 'The library is empty. Make a new foe to fill it.' : 'No foe has that name.';
  return { query, setQuery, shown: found.slice(0, MOST_SHOWN), remark: found.length === 0 ? none : more };
}
