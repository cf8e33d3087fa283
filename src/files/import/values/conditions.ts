// Conditions as "Locked for 2 rounds (loses turns, -4 Psionic AC)".

import { type Condition, type ConditionTraits, conditionEnds, conditionModifiers } from '../../../rules/data/action.ts';
import { describeTraits } from '../../../text/actions.ts';
import { unquoted, unreadable } from './text.ts';

const CONDITION = /^("(?:[^"\\]|\\.)*"|[^"()]+?)(?: for (\S+) (round|minute)s?)?(?: ?\(([^()]*)\))?$/i;
const ITEM = /(?:"(?:[^"\\]|\\.){0,600}"|\([^()]{0,300}\)|[^,;])+/g;
const LONGEST = 1000;

export function readConditions(text: string): Condition[] {
  return (text.match(ITEM) ?? []).filter((item) => item.trim()).map(readCondition);
}

export function readCondition(written: string): Condition {
  const text = written.trim();
  const refuse = (): never => {
    throw unreadable('The condition', text, 'Write it like "Dazed for 2 rounds (-2 to hit, loses turns)".');
  };
  const [, name = refuse(), count, unit = '', traits] = (text.length < LONGEST && CONDITION.exec(text)) || [];
  const length = count && { [`${unit.toLowerCase()}s`]: /^\d+$/.test(count) ? Number(count) : count };
  const each = traits?.split(',').map((words) => traitOf(words.trim()) ?? refuse()) ?? [];
  return Object.assign({ name: unquoted(name) ?? name }, length, ...each);
}

/** The trait that is shown in these words. */
function traitOf(words: string): Omit<ConditionTraits, 'name'> | undefined {
  const figure = Number(/[+-]?\d+/.exec(words)?.[0]);
  return [
    { losesTurns: true },
    { stopsHealing: true },
    ...conditionEnds.map((endsWith) => ({ endsWith })),
    ...conditionModifiers.map((modifier) => ({ [modifier]: figure })),
    { eachRound: figure },
    { eachRound: -figure },
  ].find((trait) => words !== '' && describeTraits({ name: '', ...trait }).toLowerCase() === words.toLowerCase());
}
