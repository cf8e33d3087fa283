import { Pencil, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../base/words.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { explainFigures } from '../../text/figures.ts';
import { ModeTables } from '../rules/ModeTables.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { EditDialog } from '../sheet/EditDialog.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Explained, SumOf } from '../ui/Explained.tsx';
import { LiveField } from '../ui/LiveField.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { Stat } from '../ui/Stat.tsx';
import { Abilities } from './Abilities.tsx';
import { Experience } from './Experience.tsx';
import { Potential } from './Potential.tsx';

export function Sheet({ of }: { of: Standing }): ReactNode {
  const { rules } = useTable();
  const [editing, setEditing] = useState(false);
  const why = explainFigures(rules, of);
  const modes = [...of.attackModes, ...of.defenseModes];
  return (
    <article className="sheet card">
      <div className="sheet-head">
        <div>
          <h2>
            {of.name}
            <Conditions of={of} />
          </h2>
          <p className="lede">
            Level {of.level} {of.race} {of.class}
          </p>
        </div>
        <IconButton icon={Printer} label="Print the sheet" onClick={() => print()} />
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </Button>
      </div>
      <MarginBar large of={of} />
      <dl className="stats">
        <Stat label="MIND" note={`${signed(of.mindBonus)} bonus`}>
          {of.mind}
        </Stat>
        <Stat label="CHA" note={`${signed(of.chaBonus)} bonus`}>
          {of.cha}
        </Stat>
        <Stat label="Psionic AC" note={of.defense}>
          <SumOf sum={of.psionicACSum} />
        </Stat>
        {of.attackModes.length > 0 && (
          <Stat label="Psi attack">
            <Explained why={why.attackBonus}>{signed(of.attackBonus)}</Explained>
          </Stat>
        )}
        <Stat label="Save DC">
          <Explained why={why.saveDC}>{of.saveDC}</Explained>
        </Stat>
        <Stat label="Armor Class">{of.ac}</Stat>
        {of.weapon && (
          <Stat label={of.weapon.name} note={`${of.weapon.damage} damage`}>
            {signed(of.weapon.bonus)}
          </Stat>
        )}
      </dl>
      <Experience of={of} />
      <Potential of={of} />
      {of.abilities.length > 0 && <Abilities of={of} />}
      {modes.length > 0 && <ModeTables only={modes} />}
      <section>
        <h3>Notes</h3>
        <div className="screen-only">
          <LiveField
            multiline
            label={`Notes on ${of.name}`}
            value={of.notes}
            onCommit={(notes) => takeOrThrow({ do: 'edit', target: of.id, set: { notes } })}
          />
        </div>
        <p className="print-only flavour">{of.notes}</p>
      </section>
      {editing && <EditDialog id={of.id} onClose={() => setEditing(false)} />}
    </article>
  );
}
