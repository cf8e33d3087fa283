// Labels that are only words in a name, a remark or a sentence.

import { isCore, type Label } from './labels.ts';
import { isKeyed } from './lines.ts';
import type { Page } from './page.ts';
import type { Role } from './vocabulary.ts';

export const LONGEST_LEAD = 200;
export const LONGEST_ASIDE = 600;

/** Their values are words, among which the name of any stat may come up. */
const WORDY = new Set<Role>(['attack', 'fullAttack', 'damage', 'weapon', 'actions', 'conditions', 'special', 'prose']);

export function isProse({ role }: Label): boolean {
  return role === 'special' || role === 'prose' || role === 'notes';
}

/** Drops the labels in a name such as "Level 3 Cultist:" or "Insect Swarm (2 HD):". */
export function withoutNames(page: Page, labels: readonly Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const mayFollowName =
      isCore(label) && kept.at(-1)?.line === label.line && label.start - page.startOf(label.line) < LONGEST_LEAD;
    if (mayFollowName && /^[^:;]+:$/.test(page.before(label.start, LONGEST_LEAD))) {
      const inLead = kept.slice(-4).filter(({ line }) => line === label.line);
      const isName = (each: Label): boolean => each.end < label.start && (!isCore(each) || each.value !== undefined);
      if (inLead.every(isName)) kept.length -= inLead.length;
    }
    kept.push(label);
  }
  return kept;
}

/** Drops the labels in a remark in brackets, such as "bite (1d6, save or die)" or "AC 16 (Dex +2)". */
export function withoutRemarks(page: Page, labels: readonly Label[]): Label[] {
  const kept: Label[] = [];
  for (let index = 0; index < labels.length; ) {
    const previous = kept.at(-1);
    const bracket = previous && bracketAround(page, previous.end, labels[index]!.start);
    let next = index + 1;
    while (bracket && next < labels.length && labels[next]!.start < bracket.close) next++;
    if (!bracket) kept.push(labels[index]!);
    else {
      const inside = labels.slice(index, next);
      const isCreature = new Set(inside.filter(isCore).map(({ role }) => role)).size > 1;
      const isWords = WORDY.has(previous.role) && page.lineOf(bracket.open) === previous.valueLine;
      const isStat = (label: Label): boolean =>
        isCore(label) ? !isWords : label.role === 'thac0' || label.role === 'attackBonus';
      kept.push(...(isCreature ? inside : inside.filter(isStat)));
    }
    index = next;
  }
  return kept;
}

/** The outermost bracket that opens after `from` and is still open at `position`, if it closes soon. */
function bracketAround(page: Page, from: number, position: number): { open: number; close: number } | undefined {
  let [open, depth] = [0, 0];
  for (let at = Math.max(from, position - LONGEST_ASIDE); at < position; at++) {
    if (page.plain[at] === '(' && depth++ === 0) open = at;
    if (page.plain[at] === ')' && depth > 0) depth--;
  }
  const close = depth > 0 ? page.closing(open, position + LONGEST_ASIDE) : undefined;
  return close === undefined ? undefined : { open, close };
}

/** In "Special: heals hp 5 a day" or "Spells: level 1: sleep", the figure is not the creature's own. */
export function isInProse(page: Page, previous: Label, label: Label): boolean {
  if (!isProse(previous) && previous.valueLine >= label.line) return false;
  const before = page.before(label.start, LONGEST_LEAD);
  if (label.role === 'level' && /^\d+ ?(:|-|spells?)/i.test(page.plain.slice(label.end, label.end + 12))) return true;
  if (before === '' || (!isCore(label) && page.plain.slice(label.start, label.end).includes(':'))) return false;
  if (previous.valueLine < label.line && isKeyed(`${before} …`)) return true;
  if (!isProse(previous)) return !/[;,.|()\]\d'"’”]$/.test(before);
  // After "Special: hug", a comma may go on to the next stat, as long as that is not how a sentence would go on.
  const startsStat = !isCore(label) && /^\p{Lu}/u.test(page.plain[label.start]!);
  return !(startsStat ? /[;|,.]$/ : /[;|]$/).test(before);
}
