// Each mode's place in play, judged from what it was found to be worth.

import { listed } from '../../base/words.ts';
import type { BestMoveMap } from '../../lab/duel/advice.ts';
import type { DefenseMode, Ruleset } from '../../rules/data/ruleset.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import { SELDOM } from '../../text/uses.ts';
import { isAttack, type Mode, mostAbilities, reachableModes } from '../study/builds.ts';
import type { EvenDuel } from '../study/duels.ts';
import { betterFreeDefense } from '../study/roles.ts';
import { duelDistance, matters } from '../study/worth.ts';
import type { Study } from '../study.ts';
import { abilities, runsOf } from './phrases.ts';
import { prose } from './section.ts';

/** `outgrown` is worth using until something better arrives, and `useless` not even on the day that it comes. */
export type Place = 'lasting' | 'marginal' | 'groups' | 'outgrown' | 'useless' | 'unreachable';

export interface Role {
  readonly mode: Mode;
  readonly place: Place;
  readonly when: string;
}

export function rolesOf(study: Study): Role[] {
  return modesByArrival(study.rules).map((mode) => {
    const place = placeOf(study, mode);
    return { mode, place, when: whenOf(study, mode, place) };
  });
}

function usedIn(duel: EvenDuel | undefined, { name }: Mode): boolean {
  return (duel?.uses[name] ?? 0) >= SELDOM;
}

function placeOf(study: Study, mode: Mode): Place {
  const worth = study.worths.find(({ name }) => name === mode.name);
  if (!worth) return 'unreachable';
  const group = groupWorth(study, mode);
  if (matters(worth.late)) return 'lasting';
  if (usedIn(study.duels.at(-1), mode) || (worth.late && isFreeDefense(mode) && matters(worth.early)))
    return 'marginal';
  const dueled = matters(worth.early) || study.duels.some((duel) => usedIn(duel, mode));
  if (group.late) return dueled ? 'lasting' : 'groups';
  return dueled || group.early ? 'outgrown' : 'useless';
}

function isFreeDefense(mode: Mode): boolean {
  return !isAttack(mode) && mode.cost === 0;
}

function groupWorth({ rules, cones, auras }: Study, { name }: Mode): { early: boolean; late: boolean } {
  const cone = cones.find(({ mode }) => mode.name === name);
  if (cone) {
    const early = [cone.mobs[0]!, ...cone.bands.flatMap(({ worths }) => worths ?? [])];
    return { early: early.some(matters), late: matters(cone.mobs[1]!) };
  }
  const aura = auras.find(({ mode }) => mode.name === name);
  const early = aura?.worths.some(matters) ?? false;
  return { early, late: early && !reachableModes(rules).some((other) => replacesAura(other, aura!.mode)) };
}

function replacesAura(other: Mode, aura: DefenseMode): boolean {
  if (isAttack(other)) return false;
  const gains = [other.radius - aura.radius, other.bonus - aura.bonus, aura.cost - other.cost];
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}

function whenOf(study: Study, mode: Mode, place: Place): string {
  const { rules, duels, map, worths } = study;
  if (place === 'unreachable')
    return `It takes ${abilities(mode.unlock)}, and nobody can manifest more than ${mostAbilities(rules)}.`;
  const group = groupWorth(study, mode);
  const grouped = group.early || group.late;
  if (isFreeDefense(mode)) return prose(freeDefenseUse(rules, mode, place), grouped && 'It covers allies too.');
  const used = runsOf(
    duels,
    (duel) => duel.abilities,
    (duel) => usedIn(duel, mode),
  );
  const { early, late } = worths.find(({ name }) => name === mode.name)!;
  return prose(
    used &&
      `${isAttack(mode) ? 'Used' : 'Raised'} in even duels with ${used} ${used === '1' ? 'ability' : 'abilities'}.`,
    !used &&
      (matters(early) || matters(late)
        ? `It helps in some duels at ${duelDistance(rules, mode)} ft.`
        : 'It gains nothing in a duel.'),
    place === 'outgrown' && successorOf(study, mode),
    place !== 'outgrown' && map !== null && nicheOf(map, mode),
    grouped &&
      `It ${place === 'groups' ? '' : 'also '}pays ${isAttack(mode) ? 'against a crowd' : 'by covering allies'}.`,
  );
}

function freeDefenseUse(rules: Ruleset, mode: Mode, place: Place): string {
  const better = betterFreeDefense(rules, mode, mostAbilities(rules));
  if (better && better.unlock <= mode.unlock) return `${better.name} comes no later, is free too, and adds more.`;
  if (place === 'useless') return 'It is free, but it added nothing in any fight tried.';
  if (better) return `It is free, so keep it up until ${better.name} comes, at ${abilities(better.unlock)}.`;
  return 'It is free, so keep it up whenever you are not paying for a better one.';
}

function successorOf({ rules, duels }: Study, mode: Mode): string | false {
  const last = duels.findLastIndex((duel) => usedIn(duel, mode));
  const next = last >= 0 ? duels[last + 1] : undefined;
  const heirs = reachableModes(rules).filter(
    (other) => other.unlock === next?.abilities && isAttack(other) === isAttack(mode),
  );
  return heirs.length > 0 && `It gives way to ${listed(heirs.map(({ name }) => name))}.`;
}

/** The foe's margins at which this is the best move more often than any other. */
function nicheOf({ cells }: BestMoveMap, { name }: Mode): string | false {
  const margins = [...new Set(cells.map(({ foeMargin }) => foeMargin))].sort((a, b) => a - b);
  const niche = runsOf(margins, Number, (margin) => {
    const moves = cells.filter(({ foeMargin }) => foeMargin === margin).map(({ move }) => move);
    const count = (move: string): number => moves.filter((each) => each === move).length;
    return moves.every((move) => count(move) <= count(name));
  });
  return niche !== '' && `With every mode to hand, it is the usual choice when the foe's margin is ${niche}.`;
}
