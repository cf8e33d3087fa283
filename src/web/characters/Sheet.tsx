import { Pencil, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../base/words.ts';
import { saveKinds, saveTable } from '../../rules/data/action.ts';
import { statName, stats } from '../../rules/state/stats.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { explainFigures, explainSave } from '../../text/figures.ts';
import { marked } from '../../text/modes.ts';
import { ModeTables } from '../rules/ModeTables.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { EditDialog } from '../sheet/EditDialog.tsx';
import { SpentOnSpells } from '../sheet/SpentOnSpells.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Explained, SumOf } from '../ui/Explained.tsx';
import { LiveField } from '../ui/LiveField.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { Stat } from '../ui/Stat.tsx';
import { Abilities } from './Abilities.tsx';
import { Actions } from './Actions.tsx';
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
          <h2>{of.name}</h2>
          <p className="lede">
            Level {of.level} {of.race} {of.class}
          </p>
          <Conditions of={of} />
        </div>
        <IconButton icon={Printer} label="Print the sheet" onClick={() => print()} />
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </Button>
      </div>
      <MarginBar large of={of} />
      <SpentOnSpells of={of} />
      <dl className="stats">
        {stats.map((stat) => (
          <Stat key={stat} label={statName(stat)} note={`${signed(of[`${stat}Bonus`])} bonus`}>
            {of[stat]}
          </Stat>
        ))}
        {saveKinds.map((kind) => (
          <Stat key={kind} label={saveTable[kind].label} note="save">
            <Explained why={explainSave(rules, of, kind)}>{signed(of.saveBonuses[kind])}</Explained>
          </Stat>
        ))}
        <Stat label="Save DC">
          <Explained why={why.saveDC}>{of.saveDC}</Explained>
        </Stat>
        <Stat label="AC">{of.acSum.terms.length > 1 ? <SumOf sum={of.acSum} /> : of.ac}</Stat>
        <Stat label="Psionic AC" note={of.defense && marked(rules, of.defense)}>
          <SumOf sum={of.psionicACSum} />
        </Stat>
        {of.attackModes.length > 0 && (
          <Stat label="Psi attack">
            <Explained why={why.attackBonus}>{signed(of.attackBonus)}</Explained>
          </Stat>
        )}
        <Stat label="Move" note="feet">
          {of.move}
        </Stat>
      </dl>
      <Experience of={of} />
      <Actions of={of} />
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
