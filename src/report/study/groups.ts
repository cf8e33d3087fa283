import { type AttackOdds, odds } from '../../lab/odds.ts';
import type { AttackMode, DefenseMode, Ruleset } from '../../rules/data/ruleset.ts';
import { bandAt } from '../../rules/mechanics/geometry.ts';
import type { Band } from '../../rules/state/events.ts';
import { manifested } from '../../rules/state/stats.ts';
import type { Figure } from '../charts/chart.ts';
import { type Build, duelist, fight, holding, isAttack, OURS, ranksOf, reachableModes, THEIRS } from './builds.ts';
import { mapTicking, type Tick } from './progress.ts';
import { worthAgainstMob, worthOfAura, worthOfCone } from './worth.ts';

export const CONE_SIZES: readonly number[] = [2, 3, 4, 5];
export const AURA_SIZES: readonly number[] = [1, 2, 3];

/** One use of a cone on one kind of target. A count is null if no number of targets would do. */
export interface ConeSum {
  readonly harm: number;
  /** The fewest targets whose expected harm comes to its cost. */
  readonly repays: number | null;
  /** The fewest at which harm less cost is more than for the best attack on one target. */
  readonly outdoes: number | null;
}

export interface ConeBand {
  readonly band: Band;
  /** Its far edge. */
  readonly feet: number;
  readonly psionics: ConeSum;
  readonly others: ConeSum;
  /** For each of CONE_SIZES. Not played in the long band. */
  readonly worths: readonly Figure[] | null;
}

export interface Cone {
  readonly mode: AttackMode;
  readonly bands: readonly ConeBand[];
  /** On arrival, and with every mode to hand. */
  readonly mobs: readonly (Figure & { readonly foes: number })[];
}

export interface Aura {
  readonly mode: DefenseMode;
  /** The attack that it is weighed against, if there is any yet. */
  readonly attack: string | null;
  /** The harm that it stops, per attack on an ally: one with no psionics, and one as gifted as its user. */
  readonly stops: { readonly others: number; readonly psionics: number };
  /** For each of AURA_SIZES. */
  readonly worths: readonly Figure[];
}

export function studyCones(rules: Ruleset, tick: Tick): Cone[] {
  const cones = reachableModes(rules)
    .filter(isAttack)
    .filter(({ cone }) => cone);
  return cones.map((mode, index) => {
    const share: Tick = (done) => tick((index + done) / cones.length);
    const bands = mapTicking(bandsOf(rules, mode), share, ([band, feet]): ConeBand => {
      const user = duelist(mode.unlock);
      return {
        band,
        feet,
        psionics: coneSum(rules, mode, feet, user),
        others: coneSum(rules, mode, feet, ungifted(user)),
        worths: band === 'long' ? null : CONE_SIZES.map((size) => worthOfCone(rules, mode, mode.unlock, size, feet)),
      };
    });
    const mobs = [mode.unlock, ranksOf(rules).at(-1)!].map((rank) => worthAgainstMob(rules, mode, rank));
    return { mode, bands, mobs };
  });
}

function bandsOf(rules: Ruleset, mode: AttackMode): [Band, number][] {
  const edges = [rules.coneShortRange, rules.coneMediumRange, mode.range ?? rules.coneMediumRange + 1];
  const reached = edges.filter((feet) => feet <= (mode.range ?? feet)).sort((a, b) => a - b);
  return [...new Map(reached.map((feet) => [bandAt(rules, feet), feet]))];
}

function ungifted({ level, hp }: Build): Build {
  return { level, hp, ...holding(0) };
}

function attacksOn(rules: Ruleset, by: Build, target: Build): readonly AttackOdds[] {
  const { state } = fight(rules, [by], [target]);
  return odds(rules, state, `${OURS}0`, `${THEIRS}0`).modes.filter(({ unreachable }) => unreachable === null);
}

function coneSum(rules: Ruleset, mode: AttackMode, feet: number, target: Build): ConeSum {
  const attacks = attacksOn({ ...rules, unplacedDistance: feet }, duelist(mode.unlock), target);
  const { harm } = attacks.find(({ name }) => name === mode.name)!;
  const single = attacks.filter(({ name }) => rules.attackModes.some((each) => each.name === name && !each.cone));
  const otherwise = Math.max(0, ...single.map((each) => each.harm - each.cost));
  if (harm === 0) return { harm, repays: null, outdoes: null };
  return {
    harm,
    repays: timesToCover(mode.cost, harm),
    outdoes: Math.floor((mode.cost + otherwise) / harm + 1e-9) + 1,
  };
}

/** How many of `each` it takes to come to `cost`, and at least one. */
export function timesToCover(cost: number, each: number): number {
  return Math.max(1, Math.ceil(cost / each - 1e-9));
}

export function studyAuras(rules: Ruleset, tick: Tick): Aura[] {
  const auras = reachableModes(rules).filter((mode): mode is DefenseMode => !isAttack(mode) && mode.radius > 0);
  return mapTicking(auras, tick, (mode): Aura => {
    const user = duelist(mode.unlock);
    const own = manifested(rules.defenseModes, mode.unlock).filter(
      ({ cost, name }) => cost === 0 && name !== mode.name,
    );
    // Lending the ally the mode gives them the Psionic AC that its aura would.
    const lent = [...own, { ...mode, unlock: 0, cost: 0, radius: 0 }];
    const [attack] = attacksOn({ ...rules, defenseModes: own }, user, user).toSorted((a, b) => b.harm - a.harm);
    const harmTo = (ally: Build, defenseModes: readonly DefenseMode[]): number =>
      attacksOn({ ...rules, defenseModes }, user, ally).find(({ name }) => name === attack?.name)?.harm ?? 0;
    const stops = (ally: Build): number => harmTo(ally, own) - harmTo(ally, lent);
    return {
      mode,
      attack: attack?.name ?? null,
      stops: { others: stops(ungifted(user)), psionics: stops(user) },
      worths: AURA_SIZES.map((allies) => worthOfAura(rules, mode, mode.unlock, allies)),
    };
  });
}
