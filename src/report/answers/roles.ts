// Each mode's place in play, judged from what it was found to be worth.

import { counted, listed } from '../../base/words.ts';
import type { BestMoveMap } from '../../lab/duel/advice.ts';
import { type DefenseMode, type Mode, modesByArrival, type Ruleset } from '../../rules/data/ruleset.ts';
import { SELDOM } from '../../text/uses.ts';
import { isAttack, mostAbilities, reachableModes } from '../study/builds.ts';
import { betterFreeDefense, type Habits, type Modes } from '../study/modes.ts';
import { duelDistance, matters } from '../study/worth.ts';
import { abilities, pointsOf, runsOf } from './phrases.ts';
import { prose } from './section.ts';

/** `outgrown` is worth using until something better arrives, and `useless` not even on the day that it comes. */
export type Place = 'lasting' | 'marginal' | 'groups' | 'outgrown' | 'useless' | 'unreachable';

export interface Role {
  readonly mode: Mode;
  readonly place: Place;
  readonly when: string;
}

export function rolesOf(study: Modes): Role[] {
  return modesByArrival(study.rules).map((mode) => {
    const place = placeOf(study, mode);
    return { mode, place, when: whenOf(study, mode, place) };
  });
}

function usedIn(duel: Habits | undefined, { name }: Mode): boolean {
  return (duel?.uses[name] ?? 0) >= SELDOM;
}

function placeOf(study: Modes, mode: Mode): Place {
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

function groupWorth({ rules, groups }: Modes, mode: Mode): { early: boolean; late: boolean } {
  const { fewest = null, mobs = [] } = groups.find((each) => each.mode.name === mode.name) ?? {};
  const early = fewest !== null || matters(mobs[0] ?? null);
  if (isAttack(mode)) return { early, late: matters(mobs[1] ?? null) };
  return { early, late: early && !reachableModes(rules).some((other) => replacesAura(other, mode)) };
}

function groupUse({ rules, groups }: Modes, mode: Mode): string {
  const { fewest = null, mobs = [] } = groups.find((each) => each.mode.name === mode.name) ?? {};
  const mob = mobs.find(matters);
  return prose(
    fewest !== null &&
      (isAttack(mode)
        ? `Among psionics it first pays with ${fewest.heads} foes in the cone at ${duelDistance(rules, mode)} ft, by ${pointsOf(fewest.worth)}.`
        : `Over ${counted(fewest.heads, 'swordsman', 'swordsmen')} it adds ${pointsOf(fewest.worth)}.`),
    mob && `Against a mob of ${mob.foes} it adds ${pointsOf(mob)}.`,
  );
}

function replacesAura(other: Mode, aura: DefenseMode): boolean {
  if (isAttack(other)) return false;
  const gains = [other.radius - aura.radius, other.bonus - aura.bonus, aura.cost - other.cost];
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}

function whenOf(study: Modes, mode: Mode, place: Place): string {
  const { rules, duels, map, worths } = study;
  if (place === 'unreachable')
    return `It takes ${abilities(mode.unlock)}, and nobody can manifest more than ${mostAbilities(rules)}.`;
  if (isFreeDefense(mode)) return prose(freeDefenseUse(rules, mode, place), groupUse(study, mode));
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
    groupUse(study, mode),
  );
}

function freeDefenseUse(rules: Ruleset, mode: Mode, place: Place): string {
  const better = betterFreeDefense(rules, mode, mostAbilities(rules));
  if (better && better.unlock <= mode.unlock) return `${better.name} comes no later, is free too, and adds more.`;
  if (place === 'useless') return 'It is free, but it added nothing in any fight tried.';
  if (better) return `It is free, so keep it up until ${better.name} comes, at ${abilities(better.unlock)}.`;
  return 'It is free, so keep it up whenever you are not paying for a better one.';
}

function successorOf({ rules, duels }: Modes, mode: Mode): string | false {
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
