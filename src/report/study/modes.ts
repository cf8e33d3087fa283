import { type BestMoveMap, bestMoveMap } from '../../lab/duel/advice.ts';
import { Unsolvable } from '../../lab/duel/unsolvable.ts';
import { sharesOf } from '../../lab/tune/targets.ts';
import type { AttackMode, Mode, Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { duelist, fight, isAttack, ranksOf, reachableModes } from './builds.ts';
import { Referee } from './contest.ts';
import { type GroupWorth, studyGroups } from './groups.ts';
import { across, type Tried } from './premises.ts';
import { between, mapTicking, type Tick } from './progress.ts';
import { LAST_LEVEL } from './rarity.ts';
import { duelDistance, worthInDuel } from './worth.ts';

/** What one of two psionics does in a duel. */
export interface Habits {
  readonly abilities: number;
  readonly uses: Readonly<Record<string, number>>;
  /** Of their attacks, for each attack mode that anyone can reach. */
  readonly shares: readonly number[];
  readonly exact: boolean;
}

/** What a mode adds to its holder's chance in a duel: when it arrives, and once every mode has. */
export interface DuelWorth {
  readonly name: string;
  readonly early: Figure;
  /** Null if the even duel with every mode to hand never calls on it. */
  readonly late: Figure | null;
}

export interface Modes {
  readonly rules: Ruleset;
  readonly attacks: readonly AttackMode[];
  /** With every mode to hand. It is null if nobody has any. */
  readonly veterans: Tried<Habits> | null;
  /** At each count of abilities that brings a mode. */
  readonly duels: readonly Habits[];
  /** Null if duels under these rules are not solved. */
  readonly map: BestMoveMap | null;
  readonly worths: readonly DuelWorth[];
  readonly groups: readonly GroupWorth[];
}

export function studyModes(rules: Ruleset, tick: Tick): Modes {
  const referee = new Referee();
  const attacks = reachableModes(rules).filter(isAttack);
  const ranks = ranksOf(rules);
  const top = ranks.at(-1);
  if (top === undefined) return { rules, attacks, veterans: null, duels: [], map: null, worths: [], groups: [] };
  // An ability takes a level at least, so nobody has them all any sooner.
  const levels = [duelist(top).level, Math.min(Math.max(1, top), LAST_LEVEL), LAST_LEVEL];
  const veterans = across(
    rules,
    between(tick, 0, 0.35),
    (under, { level, foeMind }) => habitsOf(referee, under, top, level, foeMind),
    levels,
  );
  const duels = ranks.map((rank) => (rank === top ? veterans.usual : habitsOf(referee, rules, rank)));
  const worths = mapTicking(reachableModes(rules), between(tick, 0.4, 0.7), (mode): DuelWorth => {
    const early = worthInDuel(referee, rules, mode, mode.unlock);
    if (mode.unlock === top) return { name: mode.name, early, late: early };
    const untried = duelDistance(rules, mode) !== rules.unplacedDistance;
    const used = Object.hasOwn(veterans.usual.uses, mode.name) || isBestFree(rules, mode, top);
    return { name: mode.name, early, late: untried || used ? worthInDuel(referee, rules, mode, top) : null };
  });
  const map = veterans.usual.exact ? mapOf(rules, top) : null;
  return { rules, attacks, veterans, duels, map, worths, groups: studyGroups(rules, between(tick, 0.7, 1)) };
}

export function habitsOf(
  referee: Referee,
  rules: Ruleset,
  abilities: number,
  level?: number,
  foeMind?: number,
): Habits {
  const own = duelist(abilities, level);
  const { chance, uses } = referee.outcomeOf(fight(rules, [own], [{ ...own, mind: foeMind ?? own.mind }]));
  return { abilities, uses, shares: sharesOf(reachableModes(rules).filter(isAttack), [uses]), exact: !chance.interval };
}

/** The best attack with every mode to hand. Raising a defense takes no turn and would hide it, so none is paid for. */
function mapOf(rules: Ruleset, top: number): BestMoveMap | null {
  const defenseModes = rules.defenseModes.filter(({ cost }) => cost === 0);
  try {
    return bestMoveMap(fight({ ...rules, defenseModes }, [duelist(top)], [duelist(top)]));
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}

/** Such a defense is up without ever being raised, so no count of uses shows it. */
function isBestFree(rules: Ruleset, mode: Mode, abilities: number): boolean {
  return !isAttack(mode) && mode.cost === 0 && betterFreeDefense(rules, mode, abilities) === undefined;
}

/** The first defense to arrive, within this many abilities, that costs nothing and adds more. */
export function betterFreeDefense(rules: Ruleset, mode: Mode, abilities: number): Mode | undefined {
  if (isAttack(mode)) return undefined;
  return reachableModes(rules).find(
    (other) => !isAttack(other) && other.unlock <= abilities && other.cost === 0 && other.bonus > mode.bonus,
  );
}
