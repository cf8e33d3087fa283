// Gives each blow its damage where the two are listed apart, as in "#AT 2 claws/1 bite; D 1-3/1-3/1-6".

import { counted } from '../../../base/words.ts';
import type { Remarks } from '../remarks.ts';
import { afflictionIn } from './afflictions.ts';
import { blankBlow, hasEffect, isNamedIn, isUncanny, type Routine, type WrittenBlow } from './blow.ts';

/** `attacks` with the `damages` dealt out among them: by name if both have names, and otherwise in order. */
export function paired(attacks: readonly Routine[], damages: readonly Routine[], remarks: Remarks): Routine[] {
  if (attacks.length === 0) return [...damages];
  const given = damages.map((list) => list.filter((each) => hasEffect(each) || each.words || isUncanny(each)));
  // "Or by weapon" gives no damage, but it may stand opposite one of the attacks.
  const lists =
    attacks.length > 1 && attacks.length === damages.length ? damages : given.filter((list) => list.some(hasEffect));
  const listed = lists.flat();
  const blows = attacks.flat();
  if (listed.length === 0) return attacks.map((routine) => routine.map((blow) => dealing(blow, damages[0]?.[0])));
  if (blows.every(hasEffect)) return [...attacks];

  const namesake = (blow: WrittenBlow): WrittenBlow | undefined => listed.find(({ name }) => isNamedIn(blow, name));
  if (blows.filter(namesake).length > (listed.every(({ name }) => name) ? 0 : 1)) {
    const others = listed.filter((each) => !blows.some((blow) => namesake(blow) === each));
    return attacks.map((routine) => routine.map((blow) => dealing(blow, namesake(blow) ?? nextFor(blow, others))));
  }
  if (attacks.length === lists.length) return attacks.flatMap((routine, at) => dealt(routine, lists[at]!, remarks));
  if (attacks.length === 1)
    return lists.flatMap((list, at) => (at === 0 || blows.length === 1 ? oneOf(blows, list, at, remarks) : [list]));
  // The choices are not marked among the damages, so each takes as many as it has use for.
  const isForEachBlow = listed.length >= headcount(blows.filter((blow) => !isUncanny(blow)));
  const rest = [...listed];
  return attacks.flatMap((routine) => {
    const kinds = routine.filter((blow) => !isUncanny(blow) || rest.length > 1);
    const own =
      listed.length === 1
        ? listed
        : rest.splice(0, isForEachBlow || !kinds[0]?.name ? headcount(kinds) : kinds.length || 1);
    return own.length === 0 ? [routine] : dealt(routine, own, remarks);
  });
}

/** "#AT 2; D 1-3/1-3 or 2-8": the count is of the first choice. In "#AT 2; D 1-6 or 1-8" it is of both. */
function oneOf(blows: Routine, list: Routine, choice: number, remarks: Remarks): Routine[] {
  const isCounted = choice === 0 || headcount(list) === headcount(blows);
  return isCounted ? dealt(blows, list, remarks) : [list.map((each) => dealing({ ...blows[0]!, count: 1 }, each))];
}

function dealt(routine: Routine, list: Routine, remarks: Remarks): Routine[] {
  const kinds = list.length === routine.length ? routine : routine.filter((blow) => !isUncanny(blow));
  const each = list.flatMap((damage) => Array<WrittenBlow>(Math.min(damage.count ?? 1, MOST_BLOWS)).fill(damage));
  const made = headcount(kinds);
  const deal = (share: (blow: WrittenBlow) => WrittenBlow[]): Routine[] => [
    routine.flatMap((blow) => (kinds.includes(blow) ? share(blow) : [blow])),
  ];
  if (list.length === kinds.length && each.length !== made)
    return deal((blow) => [dealing(blow, list[kinds.indexOf(blow)])]);
  if (each.length === made)
    return deal((blow) => each.splice(0, blow.count ?? 1).map((damage) => dealing({ ...blow, count: 1 }, damage)));
  if (list.length === 1) return deal((blow) => [dealing(blow, list[0])]);
  const [only] = kinds;
  if (kinds.length === 1 && only!.count === 1) {
    remarks.assume(null, 'It has one attack and several figures for damage, so each is a choice.');
    return list.map((damage) => [dealing(only!, damage)]);
  }
  if (kinds.length > 1 || only?.count !== undefined)
    remarks.assume(null, `It has ${counted(made, 'attack')} and ${each.length} figures for damage, taken in order.`);
  const rest = [...list];
  const last = kinds.at(-1);
  return deal((blow) =>
    blow === last && rest.length > 1
      ? rest.map((damage) => dealing({ ...blow, count: undefined }, damage))
      : [dealing(blow, rest.shift())],
  );
}

/** "claw/claw/bite (1d4/1d4/1d8)" lists its damage apart too. */
export function withListsDealt(routine: Routine, remarks: Remarks): Routine[] {
  const at = routine.findIndex(({ damages }) => damages.length > 1);
  if (at < 0) return [routine];
  const from = routine.slice(0, at).findLastIndex(hasEffect) + 1;
  const list = routine[at]!.damages.map((dice) => ({ ...blankBlow(), damages: [dice] }));
  const blows = routine.slice(from, at + 1).map((blow) => ({ ...blow, damages: [] }));
  const [first = [], ...others] = dealt(blows, list, remarks);
  return [[...routine.slice(0, from), ...first, ...routine.slice(at + 1)], ...others];
}

const MOST_BLOWS = 1000;

function dealing(blow: WrittenBlow, damage: WrittenBlow | undefined): WrittenBlow {
  if (!damage || hasEffect(blow)) return { ...blow };
  return {
    ...blow,
    name: blow.name || damage.name,
    count: blow.count ?? damage.count,
    bonuses: blow.bonuses.length > 0 ? blow.bonuses : damage.bonuses,
    damages: damage.damages,
    details: { ...damage.details, ...blow.details },
    words: [blow.words, blow.name && afflictionIn(damage.name) && damage.name, damage.words].filter(Boolean).join(' '),
  };
}

function nextFor(blow: WrittenBlow, others: WrittenBlow[]): WrittenBlow | undefined {
  return isUncanny(blow) ? undefined : others.shift();
}

function headcount(blows: readonly WrittenBlow[]): number {
  return blows.reduce((sum, { count = 1 }) => sum + count, 0);
}
