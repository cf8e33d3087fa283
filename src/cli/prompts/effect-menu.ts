// The questions that build an effect of the GM's own, a part at a time.

import type { Option } from '@clack/prompts';
import { InputError } from '../../base/input-error.ts';
import { parseDice } from '../../dice/notation.ts';
import { name } from '../../files/fields.ts';
import { validate } from '../../files/validate.ts';
import { type Condition, type Effect, type SaveKind, saveKinds, saveTable } from '../../rules/data/action.ts';
import { describeCondition, describeEffect } from '../../text/actions.ts';
import { askNumber, askOneOf, askText } from './ask.ts';

type Part<Whole> = Option<() => Promise<Partial<Whole>>>;

/** Adds one part after another, and reads back what there is so far. */
async function askParts<Whole>(first: Whole, describe: (whole: Whole) => string, all: Part<Whole>[]): Promise<Whole> {
  for (let whole = first; ; ) {
    const sofar = describe(whole);
    const done = sofar ? [{ value: null, label: 'That is all' }] : [];
    const askPart = await askOneOf(sofar ? `So far: ${sofar}` : 'What does it do?', [...done, ...all] as Option<
      Part<Whole>['value'] | null
    >[]);
    if (askPart === null) return whole;
    whole = { ...whole, ...(await askPart()) };
  }
}

export function askEffect(): Promise<Effect> {
  const dice = (label: string, field: keyof Effect): Part<Effect> => ({
    label,
    value: async () => ({ [field]: await askDice(label) }),
  });
  const save = (label: string, onSave: Effect['onSave']): Part<Effect> => ({
    label,
    value: async () => ({ save: await askSave(), onSave }),
  });
  return askParts<Effect>({}, describeEffect, [
    { label: 'A condition', value: async () => ({ inflicts: await askCondition() }) },
    dice('Damage', 'damage'),
    dice('Psionic damage', 'psionicDamage'),
    dice('Healing', 'heal'),
    dice('Psionic healing', 'psionicHeal'),
    save('A save against the condition', 'full'),
    save('A save for half', 'half'),
    save('A save for none', 'none'),
  ]);
}

async function askCondition(): Promise<Condition> {
  const called = await askText('Its name, such as Stunned or Poisoned', (typed) => validate(name, typed));
  const rounds = await askText('Rounds, as a number or dice, or nothing to last until cleared', (typed) =>
    typed.trim() === '' ? {} : { rounds: amountIn(typed) },
  );
  const amount = (label: string, field: keyof Condition): Part<Condition> => ({
    label,
    value: async () => ({ [field]: await askNumber(label) }),
  });
  return askParts<Condition>({ name: called, ...rounds }, describeCondition, [
    { label: 'Loses turns', value: async () => ({ losesTurns: true }) },
    amount('Add to attacks', 'attack'),
    amount('Add to AC', 'ac'),
    amount('Add to Psionic AC', 'psionicAC'),
    amount('Add to saves', 'saves'),
    amount('Add to HP each round', 'eachRound'),
  ]);
}

export function askSave(): Promise<SaveKind> {
  return askOneOf<SaveKind>(
    'Which save?',
    saveKinds.map((kind) => ({ value: kind, label: saveTable[kind].label })),
  );
}

export function askDice(message: string): Promise<string> {
  return askText(`${message}, such as 2d6`, (typed) => parseDice(typed).text);
}

/** A plain number stays one, since dice count for at least 1. */
export function amountIn(typed: string): number | string {
  const { handfuls, plus, text } = parseDice(typed);
  if (handfuls.length === 0 && plus < 0) throw new InputError('It cannot be less than 0.');
  return handfuls.length === 0 ? plus : text;
}
