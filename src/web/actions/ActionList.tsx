import { type Arms, actionsOf, armsOf } from '../../rules/data/action.ts';
import './actions.css';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { InputError } from '../../base/input-error.ts';
import { findNamed } from '../../base/names.ts';
import type { Action } from '../../rules/data/action.ts';
import { describeAction } from '../../text/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';
import { ActionDialog } from './ActionDialog.tsx';

interface Props {
  readonly of: Arms;
  onChange(arms: Arms): unknown;
  /** More for the end of each line. */
  beside?(action: Action): ReactNode;
}

/** Someone's weapon and other actions, in words, with the means to change them. */
export function ActionList({ of, onChange, beside }: Props): ReactNode {
  const { rules } = useTable();
  const [editing, setEditing] = useState<{ action?: Action } | null>(null);
  const actions = actionsOf(of);
  const placeOf = (action?: Action): number => actions.findIndex(({ name }) => name === action?.name);
  const save = (action: Action): unknown => {
    const place = placeOf(editing?.action);
    const namesake = findNamed(actions, action.name);
    if (namesake && namesake !== actions[place])
      throw new InputError(`There is already an action called ${namesake.name}.`);
    return onChange(armsOf(place < 0 ? [...actions, action] : actions.with(place, action)));
  };
  const remove = (action: Action): unknown => reporting(() => onChange(armsOf(actions.toSpliced(placeOf(action), 1))));
  return (
    <div className="action-list">
      <ul aria-label="Actions">
        {actions.map((action) => (
          <li key={action.name}>
            <p>
              <b>{action.name}</b> <small>{describeAction(rules, action)}</small>
            </p>
            {beside?.(action)}
            <IconButton icon={Pencil} label={`Change ${action.name}`} onClick={() => setEditing({ action })} />
            <IconButton icon={Trash2} label={`Remove ${action.name}`} onClick={() => remove(action)} />
          </li>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setEditing({})}>
        Add a weapon, spell or potion
      </Button>
      {editing && <ActionDialog action={editing.action} onSave={save} onClose={() => setEditing(null)} />}
    </div>
  );
}
