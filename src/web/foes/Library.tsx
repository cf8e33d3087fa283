import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, parts, signed } from '../../base/words.ts';
import type { Foe } from '../../files/campaign/campaign.ts';
import { actionsOf } from '../../rules/data/action.ts';
import { describeAction, describeTraits } from '../../text/actions.ts';
import { marked } from '../../text/modes.ts';
import { MakeFoePsionic } from '../import/MakePsionic.tsx';
import { standingOf } from '../sheet/sheets.ts';
import { tell } from '../store/actions.ts';
import { appDice } from '../store/dice.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SumOf } from '../ui/Explained.tsx';
import { reporting } from '../ui/toast.ts';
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
          onClick={() => reporting(() => bringOn([rollCopy(foe, appDice)]).then(tell))}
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
      {actionsOf(it).map((action) => (
        <p key={action.name}>
          <b>{action.name}</b> <small>{describeAction(rules, action)}</small>
        </p>
      ))}
      {it.conditions.map((condition) => (
        <p key={condition.name}>
          <b>{condition.name}</b> <small>{describeTraits(condition)}</small>
        </p>
      ))}
      {it.abilities.length + it.attackModes.length > 0 && (
        <p className="psi">
          <b>
            {parts(
              [it.abilities.length && counted(it.abilities.length, 'ability'), `${signed(it.attackBonus)} to hit`],
              ', ',
            )}
            .
          </b>{' '}
          {it.attackModes.map((mode) => marked(rules, mode)).join(', ')}
        </p>
      )}
      {it.notes && <p className="flavour">{it.notes}</p>}
    </li>
  );
}
