import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { listed } from '../../base/words.ts';
import { manifested } from '../../rules/state/stats.ts';
import { marked } from '../../text/modes.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField, SelectField } from '../ui/fields.tsx';

/** `mind` is given only if it was changed, since a score takes the place of a typed bonus. */
export interface Gift {
  readonly abilities: readonly string[];
  readonly mind?: number;
}

export interface Candidate {
  readonly label: string;
  readonly mind: number;
  give(gift: Gift): Promise<unknown>;
}

export function PsionicDialog({
  candidates,
  onClose,
}: {
  candidates: readonly Candidate[];
  onClose: () => void;
}): ReactNode {
  const { rules } = useTable();
  const [who, setWho] = useState(0);
  const [count, setCount] = useState('1');
  const candidate = candidates[who] ?? candidates[0]!;
  const abilities = rules.abilities.slice(0, Math.max(0, Number(count))).map(({ name }) => name);
  const lists = {
    'Attack modes': manifested(rules.attackModes, abilities.length).map(({ name }) => marked(rules, name)),
    'Defense modes': manifested(rules.defenseModes, abilities.length).map(({ name }) => marked(rules, name)),
    Abilities: abilities,
  };
  const give = (data: FormData): Promise<void> => {
    const mind = Number(data.get('mind'));
    return candidate.give({ abilities, ...(mind !== candidate.mind && { mind }) }).then(onClose);
  };
  return (
    <Dialog title={candidates.length === 1 ? `Make ${candidate.label} psionic` : 'Make psionic'} onClose={onClose}>
      <Form submit="Make psionic" onSubmit={give}>
        {candidates.length > 1 && (
          <SelectField label="Who" value={who} onChange={({ target }) => setWho(Number(target.value))}>
            {candidates.map(({ label }, index) => (
              <option key={String(index)} value={index}>
                {label}
              </option>
            ))}
          </SelectField>
        )}
        <div className="fields">
          <NumberField
            label="How many abilities"
            data-autofocus
            required
            min={1}
            max={rules.abilities.length}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
          <NumberField
            key={who}
            name="mind"
            label="MIND"
            required
            min={0}
            max={limits.score}
            defaultValue={candidate.mind}
          />
        </div>
        {Object.entries(lists).map(([title, names]) => (
          <p key={title}>
            <b className="psi">{title}:</b> {listed(names) || 'none'}
          </p>
        ))}
        <p className="soft">The abilities are the first rows of the table. Edit the foe to choose others.</p>
      </Form>
    </Dialog>
  );
}
