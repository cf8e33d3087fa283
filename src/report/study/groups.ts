import type { AttackMode, DefenseMode, Mode, Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { isAttack, ranksOf, reachableModes } from './builds.ts';
import { mapTicking, type Tick } from './progress.ts';
import { duelDistance, matters, worthAgainstMob, worthOfAura, worthOfCone } from './worth.ts';

export const CONE_SIZES: readonly number[] = [2, 3, 4, 5];
export const AURA_SIZES: readonly number[] = [1, 2, 3];

/** What a cone or an aura adds to its side's chance in a fight between groups. */
export interface GroupWorth {
  readonly mode: Mode;
  /** The fewest psionic foes in the cone, or allies under the aura, with which it clearly gains when it arrives. */
  readonly fewest: { readonly heads: number; readonly worth: Figure } | null;
  /** For a cone, against a mob: when it arrives, and with every mode to hand. */
  readonly mobs: readonly (Figure & { readonly foes: number })[];
}

export function studyGroups(rules: Ruleset, tick: Tick): GroupWorth[] {
  const modes = reachableModes(rules).filter((mode) => (isAttack(mode) ? mode.cone : mode.radius > 0));
  return mapTicking(modes, tick, (mode) => (isAttack(mode) ? coneWorth(rules, mode) : auraWorth(rules, mode)));
}

function coneWorth(rules: Ruleset, mode: AttackMode): GroupWorth {
  return {
    mode,
    fewest: fewestOf(CONE_SIZES, (size) => worthOfCone(rules, mode, mode.unlock, size, duelDistance(rules, mode))),
    mobs: [mode.unlock, ranksOf(rules).at(-1)!].map((rank) => worthAgainstMob(rules, mode, rank)),
  };
}

function auraWorth(rules: Ruleset, mode: DefenseMode): GroupWorth {
  return { mode, fewest: fewestOf(AURA_SIZES, (allies) => worthOfAura(rules, mode, mode.unlock, allies)), mobs: [] };
}

function fewestOf(sizes: readonly number[], worthWith: (heads: number) => Figure): GroupWorth['fewest'] {
  for (const heads of sizes) {
    const worth = worthWith(heads);
    if (matters(worth)) return { heads, worth };
  }
  return null;
}
