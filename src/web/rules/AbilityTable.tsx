import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { findNamed } from '../../base/names.ts';
import { type Ability, abilityTable, abilityTableNotice } from '../../rules/data/ability-table.ts';
import { describeAbility } from '../../text/abilities.ts';
import { ExportButton, ImportButton } from '../import/buttons.tsx';
import { changeRules } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';
import { AbilityDialog } from './AbilityDialog.tsx';

export function AbilityTable(): ReactNode {
  const { rules } = useTable();
  const [editing, setEditing] = useState<{ ability?: Ability } | null>(null);
  const reset = (): Promise<void> =>
    changeRules('The ability table is reset.', (house) => ({ ...house, abilities: undefined }));
  return (
    <>
      <div className="section-head">
        <p className="soft ability-notice">
          {noticeFor(rules.abilities)} A new ability is picked by a d{rules.abilities.length}. Characters keep any that
          you take out.
        </p>
        <div className="row">
          {rules.house.abilities && <Button onClick={() => reporting(reset)}>Reset the table</Button>}
          <ImportButton />
          <ExportButton subject="abilities" />
          <Button icon={Plus} onClick={() => setEditing({})}>
            New ability
          </Button>
        </div>
      </div>
      <ol className="ability-table">
        {rules.abilities.map((ability, row) => (
          <li key={ability.name}>
            <span className="ability-row">{row + 1}</span>
            <div>
              <h2>{ability.name}</h2>
              <p className="psi">{describeAbility(ability)}</p>
              <p>{ability.description}</p>
              <Origin of={ability} />
            </div>
            <IconButton icon={Pencil} label={`Edit ${ability.name}`} onClick={() => setEditing({ ability })} />
          </li>
        ))}
      </ol>
      {editing && <AbilityDialog ability={editing.ability} onClose={() => setEditing(null)} />}
    </>
  );
}

/** The credit for the table, which is the GM's own as far as it has left ours behind. */
function noticeFor(table: readonly Ability[]): string {
  if (table === abilityTable) return abilityTableNotice;
  const ours = table.filter(({ description }) => abilityTable.some((row) => row.description === description)).length;
  const share = ours > 0 ? ` Of its rows, ${ours} came from Ironwill's table, and not from Randall Stukey.` : '';
  return `This is your campaign's own table.${share}`;
}

function Origin({ of }: { of: Ability }): ReactNode {
  const standard = findNamed(abilityTable, of.name);
  if (standard && describeAbility(standard) === describeAbility(of) && standard.description === of.description)
    return null;
  return (
    <small>
      <span className="tag psi">house rule</span>{' '}
      {standard ? `Default: ${describeAbility(standard)}` : 'Not in the default table.'}
    </small>
  );
}
