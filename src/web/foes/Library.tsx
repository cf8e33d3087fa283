import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, signed } from '../../base/words.ts';
import type { Foe } from '../../files/campaign/campaign.ts';
import { summariseAction } from '../../text/actions.ts';
import { MakeFoePsionic } from '../import/MakePsionic.tsx';
import { standingOf } from '../sheet/sheets.ts';
import { takeAndTell } from '../store/actions.ts';
import { appDice } from '../store/dice.ts';
import { table, useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SumOf } from '../ui/Explained.tsx';
import { bringOn } from './bring-on.ts';
import { rollCopy } from './copies.ts';
import { FoeDialog } from './FoeDialog.tsx';
import { useFoeSearch } from './useFoeSearch.ts';

export function Library(): ReactNode {
  const { query, setQuery, shown, remark } = useFoeSearch();
  const [editing, setEditing] = useState<{ foe?: Foe } | null>(null);
  return (
    <section className="stack">
      <div className="section-head">
        <h2>Library</h2>
        <div className="row">
          <input
            className="foe-search"
            type="search"
            aria-label="Search the library"
            placeholder="Search"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <Button icon={Plus} onClick={() => setEditing({})}>
            New foe
          </Button>
        </div>
      </div>
      <ul className="foe-cards">
        {shown.map((foe) => (
          <StatBlock key={foe.id} foe={foe} onEdit={() => setEditing({ foe })} />
        ))}
      </ul>
      {remark && <p className="soft">{remark}</p>}
      {editing && <FoeDialog foe={editing.foe} onClose={() => setEditing(null)} />}
    </section>
  );
}

function StatBlock({ foe, onEdit }: { foe: Foe; onEdit: () => void }): ReactNode {
  const { rules } = useTable();
  const it = standingOf(rules, foe.sheet);
  return (
    <li className="card foe-card">
      <div className="foe-card-head">
        <h3>{it.name}</h3>
        <MakeFoePsionic of={foe} />
        <IconButton icon={Pencil} label={`Edit ${it.name} in the library`} onClick={onEdit} />
        <IconButton
          icon={Plus}
          label={`Put ${it.name} on the table`}
          onClick={() => takeAndTell(bringOn(table(), [rollCopy(foe, appDice)]))}
        />
      </div>
      <p>
        <b>Level</b> {it.level} · <b>HP</b> {foe.hitDice ?? it.maxHp} · <b>AC</b> {it.ac} ·{' '}
        {it.mindless ? (
          <b>Mindless</b>
        ) : (
          <>
            <b>Psionic AC</b> <SumOf sum={it.psionicACSum} />
          </>
        )}
      </p>
      {it.weapon && <p>{summariseAction(it.weapon)}</p>}
      {it.abilities.length > 0 && (
        <p className="psi">
          <b>
            {counted(it.abilities.length, 'ability')}, {signed(it.attackBonus)} to hit.
          </b>{' '}
          {it.attackModes.join(', ')}
        </p>
      )}
      {it.notes && <p className="flavour">{it.notes}</p>}
    </li>
  );
}
