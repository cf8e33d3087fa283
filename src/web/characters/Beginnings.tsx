import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { percent, signed } from '../../base/words.ts';
import { combatantSchema } from '../../files/scenario/combatant-schema.ts';
import { validate } from '../../files/validate.ts';
import { psionicChance } from '../../lab/career.ts';
import { statDice } from '../../rules/mechanics/roll-up.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import { newCombatant } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { type Stat, statBonus, statName, stats } from '../../rules/state/stats.ts';
import { fieldInWords } from '../../text/fields.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { bind } from '../ui/binding.ts';
import { Form } from '../ui/Form.tsx';
import { NumberField, TextField, wholeIn } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { fieldProps, type RolledNumber, rolled, rollNumber, unrolled } from './rolled-number.ts';

/** A character who is not yet in the party, and the rolls that made them. */
export interface Draft {
  readonly sheet: Combatant;
  readonly events: readonly GameEvent[];
}

/** The first step's fields, as far as they have been filled in. */
export interface Begun extends Partial<Record<Stat | 'hp', RolledNumber>> {
  readonly name?: string;
  readonly race?: string;
  readonly class?: string;
  readonly hitDice?: string;
}

interface Props {
  readonly begun: Begun;
  onChange(begun: Begun): void;
  onDone(draft: Draft): void;
}

const numbers = [...stats, 'hp'] as const;
const SCORE = { min: 0, max: limits.score };
const USUAL_HIT_DICE = '1d6';

/** The first step of creation: a name and stats. */
export function Beginnings({ begun, onChange, onDone }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const form = bind(begun, onChange);
  const number = (field: Stat | 'hp'): RolledNumber => begun[field] ?? unrolled;
  const what = (field: Stat | 'hp'): Uppercase<Stat> | 'hit points' =>
    field === 'hp' ? 'hit points' : statName(field);
  const typedOrRolled = (field: Stat | 'hp'): ReturnType<typeof fieldProps> =>
    fieldProps(number(field), (typed) => form.set({ [field]: typed }));
  const mind = wholeIn(number('mind').text, SCORE);
  const bonus = statBonus(rules, mind ?? 0);

  const rollAll = async (): Promise<void> => {
    const who = begun.name?.trim() || 'the character';
    const empty = numbers.filter((field) => number(field).text === '');
    let after = begun;
    // A second press rolls again, but never over a number that was typed.
    for (const field of empty.length > 0 ? empty : numbers.filter((each) => number(each).roll)) {
      const dice = field === 'hp' ? (begun.hitDice ?? USUAL_HIT_DICE) : statDice.text;
      after = { ...after, [field]: await rollNumber(dice, what(field), who) };
      onChange(after);
    }
  };
  const finish = (): void => {
    const scores = Object.fromEntries(numbers.map((field) => [field, Number(number(field).text)]));
    const input = { name: begun.name, race: begun.race, class: begun.class, ...scores };
    const sheet = newCombatant(rules, `#${campaign.state.nextId}`, validate(combatantSchema, input, fieldInWords));
    const who = { id: sheet.id, name: sheet.name };
    onDone({ sheet, events: numbers.flatMap((field) => rolled(number(field), who, what(field))) });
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
        <TextField autoFocus label="Name" required maxLength={limits.nameLength} {...form.text('name')} />
        <TextField label="Race" {...form.text('race')} />
        <TextField label="Class" {...form.text('class')} />
      </div>
      <div className="fields creation-stats">
        {stats.map((stat) => (
          <NumberField key={stat} label={statName(stat)} required {...SCORE} {...typedOrRolled(stat)} />
        ))}
        <NumberField label="Hit points" required min={1} max={limits.hp} {...typedOrRolled('hp')} />
        <TextField label="Hit dice" placeholder={USUAL_HIT_DICE} {...form.text('hitDice')} />
      </div>
      <p className="soft" aria-live="polite">
        {mind === null
          ? 'Type what you know, and roll the rest.'
          : `MIND ${mind} gives ${signed(bonus)}, and a ${percent(psionicChance(rules, bonus), 0)} chance of being psionic.`}
      </p>
    </Form>
  );
}
