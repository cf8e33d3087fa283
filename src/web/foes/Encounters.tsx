import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { kindOf } from '../../base/names.ts';
import type { PreparedEncounter } from '../../files/campaign/campaign.ts';
import { ExportIcon } from '../import/buttons.tsx';
import { MakeEncounterPsionic } from '../import/MakePsionic.tsx';
import { EncounterForecast } from '../lab/buttons.tsx';
import { go } from '../shell/route.ts';
import { change } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';
import { bringOn } from './bring-on.ts';
import { headCount } from './copies.ts';
import { EncounterDialog } from './EncounterDialog.tsx';

export function Encounters(): ReactNode {
  const { encounters } = useTable().campaign;
  const [editing, setEditing] = useState<{ encounter?: PreparedEncounter } | null>(null);
  return (
    <section className="stack">
      <div className="section-head">
        <h2>Prepared encounters</h2>
        <Button icon={Plus} onClick={() => setEditing({})}>
          Prepare one
        </Button>
      </div>
      {encounters.length === 0 && (
        <p className="soft">Prepare a fight before the evening, and it is one click away when the door opens.</p>
      )}
      {encounters.map((encounter) => (
        <article key={encounter.id} className="card foe-card">
          <div className="foe-card-head">
            <h3>{encounter.name}</h3>
            <MakeEncounterPsionic of={encounter} />
            <ExportIcon of={encounter} />
            <IconButton icon={Pencil} label={`Edit ${encounter.name}`} onClick={() => setEditing({ encounter })} />
            <IconButton
              icon={Trash2}
              label={`Delete ${encounter.name}`}
              onClick={() => reporting(() => discard(encounter))}
            />
          </div>
          <p>{headCount(encounter.combatants.map(({ name }) => kindOf(name).kind))}</p>
          {encounter.notes && <p className="flavour">{encounter.notes}</p>}
          <div className="row">
            <Button kind="primary" onClick={() => stage(encounter, false)}>
              Bring on
            </Button>
            <Button onClick={() => stage(encounter, true)}>Bring on hidden</Button>
            <EncounterForecast id={encounter.id} />
          </div>
        </article>
      ))}
      {editing && <EncounterDialog encounter={editing.encounter} onClose={() => setEditing(null)} />}
    </section>
  );
}

async function stage({ combatants }: PreparedEncounter, hidden: boolean): Promise<void> {
  if (await reporting(() => bringOn(hidden ? combatants.map((sheet) => ({ ...sheet, hidden })) : combatants)))
    go('fight');
}

function discard({ id, name }: PreparedEncounter): Promise<void> {
  return change(`The encounter ${name} is deleted.`, ({ encounters }) => ({
    encounters: encounters.filter((each) => each.id !== id),
  }));
}
