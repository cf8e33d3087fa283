// What a mode is worth: the same fight is played with it and without it, against foes who lack it either way.

import type { Encounter } from '../../lab/encounter.ts';
import type { AttackMode, DefenseMode, Mode, Ruleset } from '../../rules/data/ruleset.ts';
import type { Point } from '../../rules/state/state.ts';
import type { Figure } from '../charts/chart.ts';
import { type Build, duelist, fight, holding, isAttack, swordsman } from './builds.ts';
import { changePlayed, played, type Referee } from './contest.ts';

/** Whether a gain is a tenth of a point or more, even at the low end of its interval. */
export function matters(worth: Figure | null): boolean {
  return worth !== null && (worth.interval?.[0] ?? worth.value) >= 0.001;
}

/** The width of a square on most battle maps. */
export const SQUARE = 5;

interface Trial {
  readonly having: Ruleset;
  readonly lacking: Ruleset;
  readonly holder: Build;
  readonly rival: Build;
}

/**
 * Rules bind both sides, so to give a mode to one combatant alone they get one ability more than the rest, and that
 * ability unlocks it. The extra +1 to hit is there with and without the mode, and so cancels out.
 */
function trialOf(rules: Ruleset, mode: Mode, rank: number): Trial {
  const abilities = Math.max(2, rank);
  const held = <Kind extends Mode>(modes: readonly Kind[], granted: boolean): Kind[] =>
    modes
      .filter((each) => (each.name === mode.name ? granted : each.unlock <= rank))
      .map((each) => ({ ...each, unlock: each.name === mode.name ? abilities : 1 }));
  const rulesWith = (granted: boolean): Ruleset => ({
    ...rules,
    attackModes: held(rules.attackModes, granted),
    defenseModes: held(rules.defenseModes, granted),
  });
  const build = duelist(rank);
  return {
    having: rulesWith(true),
    lacking: rulesWith(false),
    holder: { ...build, ...holding(abilities) },
    rival: { ...build, ...holding(abilities - 1) },
  };
}

function worthIn({ having, lacking }: Trial, encounter: Encounter): Figure {
  return changePlayed({ ...encounter, rules: lacking }, { ...encounter, rules: having });
}

/** Where a mode does best in a duel: a cone in its strongest band, and any other attack within its reach. */
export function duelDistance(rules: Ruleset, mode: Mode): number {
  if (!isAttack(mode)) return rules.unplacedDistance;
  const wanted = mode.cone && rules.coneShortMultiplier > 1 ? rules.coneShortRange : rules.unplacedDistance;
  return Math.min(wanted, mode.range ?? wanted);
}

export function worthInDuel(referee: Referee, rules: Ruleset, mode: Mode, rank: number): Figure {
  const trial = trialOf({ ...rules, unplacedDistance: duelDistance(rules, mode) }, mode, rank);
  const lacking = fight(trial.lacking, [trial.holder], [trial.rival]);
  return referee.changeBetween(lacking, { ...lacking, rules: trial.having });
}

/** Between two bands of `size` psionics, with all of theirs in the holder's cone and none of ours. */
export function worthOfCone(rules: Ruleset, mode: AttackMode, rank: number, size: number, distance: number): Figure {
  const trial = trialOf(rules, mode, rank);
  const ours = Array.from({ length: size }, (_, index): Build => {
    return index === 0 ? { ...trial.holder, at: [0, 0] } : { ...trial.rival, at: [-1, 0] };
  });
  const theirs = ours.map((): Build => ({ ...trial.rival, at: [distance, 0] }));
  return worthIn(trial, fight(trial.lacking, ours, theirs));
}

/** For a psionic with swordsmen at their side, against as many psionics, whose hit points make the fight about even. */
export function worthOfAura(rules: Ruleset, mode: DefenseMode, rank: number, allies: number): Figure {
  const trial = trialOf(rules, mode, rank);
  const { holder, rival } = trial;
  const guards = ring(allies, Math.min(SQUARE, mode.radius)).map((at) => ({
    ...swordsman(holder.level),
    mind: 10,
    at,
  }));
  // A tactic raises only what must be paid for, so a free aura is up from the start.
  const defense = mode.cost === 0 ? mode.name : undefined;
  const against = (hp: number): Encounter =>
    fight(
      trial.having,
      [{ ...holder, defense, at: [0, 0] }, ...guards],
      Array.from({ length: allies + 1 }, () => ({ ...rival, hp })),
    );
  return worthIn(trial, evened(trial, against, 2 * rival.hp));
}

/** For a lone psionic against first-level swordsmen, all in the cone, and enough of them to make the fight about even. */
export function worthAgainstMob(rules: Ruleset, mode: AttackMode, rank: number): Figure & { readonly foes: number } {
  const trial = trialOf(rules, mode, rank);
  const foe: Build = { ...swordsman(1), mind: 10, at: [duelDistance(rules, mode), 0] };
  const mob = evened(
    trial,
    (foes) => fight(trial.lacking, [{ ...trial.holder, at: [0, 0] }], Array(foes).fill(foe)),
    12,
  );
  return { ...worthIn(trial, mob), foes: mob.state.combatants.length - 1 };
}

function ring(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** The fight at the strength from 2 to `most` where the foes start to win. A lopsided one would hide a mode's worth. */
function evened({ lacking }: Trial, against: (strength: number) => Encounter, most: number): Encounter {
  let [low, high] = [1, most];
  while (high - low > 1 + most / 40) {
    const strength = (low + high) >> 1;
    if (played({ ...against(strength), rules: lacking }, 150).chance.value > 0.5) low = strength;
    else high = strength;
  }
  return against(high);
}
