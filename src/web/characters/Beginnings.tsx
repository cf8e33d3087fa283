import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { percent, signed } from '../../base/words.ts';
import { combatantSchema } from '../../files/scenario/combatant-schema.ts';
import { validate } from '../../files/validate.ts';
import { psionicChance } from '../../lab/career.ts';
import { statDice } from '../../rules/mechanics/roll-up.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import { newCombatant } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { statBonus } from '../../rules/state/stats.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField, TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { useRolledNumber } from './useRolledNumber.ts';

/** A character who is not yet in the party, and the rolls that made them. */
export interface Draft {
  readonly sheet: Combatant;
  readonly events: readonly GameEvent[];
}

/** The first step of creation: a name and stats. */
export function Beginnings({ onDone }: { onDone: (draft: Draft) => void }): ReactNode {
  const { rules, campaign } = useTable();
  const [name, setName] = useState('');
  const [hitDice, setHitDice] = useState('1d6');
  const mind = useRolledNumber('MIND', 'stat');
  const cha = useRolledNumber('CHA', 'stat');
  const hp = useRolledNumber('hit points', 'hit points');
  const bonus = statBonus(rules, mind.value);

  const rollAll = async (): Promise<void> => {
    const who = name.trim() || 'the character';
    const empty = [mind, cha, hp].filter(({ field }) => field.value === '');
    const rolled = [mind, cha, hp].filter(({ field }) => field.hint !== undefined);
    // A second press rolls again, but never over a number that was typed.
    for (const each of empty.length > 0 ? empty : rolled) await each.roll(each === hp ? hitDice : statDice.text, who);
  };
  const finish = (data: FormData): void => {
    const input = {
      name,
      race: data.get('race'),
      class: data.get('class'),
      mind: mind.value,
      cha: cha.value,
      hp: hp.value,
    };
    const sheet = newCombatant(rules, `#${campaign.state.nextId}`, validate(combatantSchema, input));
    onDone({ sheet, events: [mind, cha, hp].flatMap(({ events }) => events({ id: sheet.id, name: sheet.name })) });
  };

  return (
    <Form
      submit="Next"
      onSubmit={finish}
      actions={
        <Button icon={Dices} onClick={() => reporting(rollAll)}>
          Roll the stats
        </Button>
      }
    >
      <div className="fields">
        <TextField
          autoFocus
          label="Name"
          required
          maxLength={limits.nameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <TextField name="race" label="Race" />
        <TextField name="class" label="Class" />
      </div>
      <div className="fields">
        <NumberField label="MIND" required min={0} max={limits.score} {...mind.field} />
        <NumberField label="CHA" required min={0} max={limits.score} {...cha.field} />
        <NumberField label="Hit points" required min={1} max={limits.hp} {...hp.field} />
        <TextField label="Hit dice" value={hitDice} onChange={({ target }) => setHitDice(target.value)} />
      </div>
      <p className="soft" aria-live="polite">
        {mind.field.value === ''
          ? 'Type what you know, and roll the rest.'
          : `MIND ${mind.value} gives ${signed(bonus)}, and a ${percent(psionicChance(rules, bonus), 0)} chance of being psionic.`}
      </p>
    </Form>
  );
}
