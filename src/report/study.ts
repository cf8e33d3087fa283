import type { BestMoveMap } from '../lab/duel/advice.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { withMarkedModes } from '../text/modes.ts';
import { type EvenDuel, studyDuels, studyMap } from './study/duels.ts';
import { type Aura, type Cone, studyAuras, studyCones } from './study/groups.ts';
import type { Tick } from './study/progress.ts';
import { type Rarity, studyRarity } from './study/rarity.ts';
import { type DuelWorth, studyWorths } from './study/roles.ts';
import { type Rulings, studyRulings } from './study/rulings.ts';
import { type Price, studyPrice } from './study/swordsman.ts';

export interface Study {
  readonly rules: Ruleset;
  readonly rarity: Rarity;
  readonly duels: readonly EvenDuel[];
  /** Null if duels under these rules are not solved. */
  readonly map: BestMoveMap | null;
  readonly worths: readonly DuelWorth[];
  readonly cones: readonly Cone[];
  readonly auras: readonly Aura[];
  readonly price: Price;
  readonly rulings: Rulings;
}

/** `done` is a share from 0 to 1, and `doing` a few words on the work in hand. */
export type OnProgress = (done: number, doing: string) => void;

const PARTS = 6;

/**
 * Works out every figure in the report, as plain data. The same rules always give the same study.
 * It takes seconds, so an app runs it in a worker.
 */
export function study(given: Ruleset, onProgress: OnProgress = () => {}): Study {
  const rules = withMarkedModes(given);
  let begun = 0;
  const part = (doing: string): Tick => {
    const before = begun++;
    return (share) => onProgress((before + share) / PARTS, doing);
  };
  const duels = studyDuels(rules, part('Playing even duels'));
  return {
    rules,
    rarity: studyRarity(rules),
    duels,
    map: studyMap(rules),
    worths: studyWorths(rules, duels, part('Weighing each mode')),
    cones: studyCones(rules, part('Aiming cones')),
    auras: studyAuras(rules, part('Raising auras')),
    price: studyPrice(rules, part('Crossing swords')),
    rulings: studyRulings(rules, part('Reversing our rulings')),
  };
}
