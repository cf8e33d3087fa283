import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { Events } from '../log/Events.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField, TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { fieldProps, rolled, rollNumber, unrolled } from './rolled-number.ts';

export function LevelUpDialog({ of, onClose }: { of: Standing; onClose: () => void }): ReactNode {
  const { fight } = useTable().campaign.state;
  const [level] = useState(of.level + 1);
  const [hitDice, setHitDice] = useState('1d6');
  const [result, setResult] = useState<readonly GameEvent[] | null>(null);
  const [hp, setHp] = useState(unrolled);
  const rise = async (): Promise<void> =>
    setResult(
      await takeOrThrow(
        { do: 'levelUp', by: of.id, hp: Number(hp.text) },
        { after: rolled(hp, { id: of.id, name: of.name }, `hit points at level ${level}`) },
      ),
    );

  return (
    <Dialog title={`${of.name}: level ${level}`} onClose={onClose}>
      {result ? (
        <div className="stack">
          <Events events={result} />
          <Button kind="primary" autoFocus onClick={onClose}>
            Done
          </Button>
        </div>
      ) : (
        <Form
          submit="Level up"
          disabled={fight !== null}
          onSubmit={rise}
          actions={
            <Button
              icon={Dices}
              onClick={() => reporting(() => rollNumber(hitDice, 'hit points', of.name).then(setHp))}
            >
              Roll hit points
            </Button>
          }
        >
          <div className="fields">
            <NumberField label="Hit points gained" required min={0} max={limits.hp} {...fieldProps(hp, setHp)} />
            <TextField label="Hit dice" value={hitDice} onChange={({ target }) => setHitDice(target.value)} />
          </div>
          <p className="soft">
            {of.xp < of.xpForNextLevel &&
              `${of.name} is ${of.xpForNextLevel - of.xp} XP short, but you have the last word. `}
            XP start again from 0{of.abilities.length < of.maxAbilities && ', and there is a roll for a new ability'}.
          </p>
          {fight && <p className="problem">End the fight first.</p>}
        </Form>
      )}
    </Dialog>
  );
}
