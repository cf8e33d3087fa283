import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { isAttack, type Mode, ranksOf, reachableModes } from './builds.ts';
import type { EvenDuel } from './duels.ts';
import { mapTicking, type Tick } from './progress.ts';
import { duelDistance, worthInDuel } from './worth.ts';

/** What a mode adds to its holder's chance in a duel: when it arrives, and once every mode has. */
export interface DuelWorth {
  readonly name: string;
  readonly early: Figure;
  /** Null if the even duel with every mode to hand never calls on it. */
  readonly late: Figure | null;
}

export function studyWorths(rules: Ruleset, duels: readonly EvenDuel[], tick: Tick): DuelWorth[] {
  const top = ranksOf(rules).at(-1)!;
  return mapTicking(reachableModes(rules), tick, (mode) => {
    const early = worthInDuel(rules, mode, mode.unlock);
    if (mode.unlock === top) return { name: mode.name, early, late: early };
    const untried = duelDistance(rules, mode) !== rules.unplacedDistance;
    const used = mode.name in duels.at(-1)!.uses || isBestFree(rules, mode, top);
    return { name: mode.name, early, late: untried || used ? worthInDuel(rules, mode, top) : null };
  });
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
