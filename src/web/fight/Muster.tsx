import { Swords, Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../base/words.ts';
import { isBeaten, isCharacter } from '../../files/campaign/campaign.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Key } from '../ui/Key.tsx';
import type { Attention } from './use-attention.ts';

/** What stands in the place of a turn when no fight is on. */
export function Muster({ attention: { actor, callOn } }: { attention: Attention }): ReactNode {
  const present = useTable().standings.combatants.filter(({ absent }) => !absent);
  const foes = present.filter((each) => !isCharacter(each));
  const beaten = foes.filter(isBeaten).map(({ id }) => id);
  const isOpposed = foes.length > beaten.length;
  return (
    <div className="muster stack">
      {!actor && (
        <p className="lede" tabIndex={-1}>
          {isOpposed
            ? 'Each side rolls a d6 to settle ties, and the round counts down by Strike Speed.'
            : 'No foe stands against the party. Add some when the next fight comes.'}
        </p>
      )}
      <Button kind={isOpposed ? 'primary' : 'plain'} icon={Swords} onClick={() => take({ do: 'start' })}>
        Start the fight <Key name="b" />
      </Button>
      {beaten.length > 0 && (
        <Button onClick={() => take({ do: 'remove', target: beaten })}>
          Clear away {counted(beaten.length, 'beaten foe')}
        </Button>
      )}
      {!actor && (
        <a className="button" href="#/camp">
          <Tent size={18} aria-hidden /> Award XP, rest or sleep
        </a>
      )}
      <SelectField label="Act outside a fight" value={actor?.id ?? ''} onChange={(event) => callOn(event.target.value)}>
        <option value="">Nobody</option>
        {present.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
