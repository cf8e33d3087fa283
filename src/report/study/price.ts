import { mean } from '../../dice/distribution.ts';
import { potentials } from '../../lab/career.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { fight, holding, ranksOf, scholar, swordsman } from './builds.ts';
import { Referee } from './contest.ts';
import { across, type Premise, rulesUnder, type Tried, type Variant } from './premises.ts';
import { between, type Tick } from './progress.ts';
import { boutOf, fatesOf } from './twins.ts';

/** Every assumption that moves the swordsman's chance one way, changed at once. */
export interface Extreme {
  readonly changes: readonly Variant<Figure>[];
  readonly chance: Figure;
}

/** Each chance is that of beating a plain twin with the same XP. */
export interface Price {
  readonly rules: Ruleset;
  /** What psionics add to the Experience Base, and how far behind that leaves a psionic, on average. */
  readonly surcharge: number;
  readonly levelsBehind: number;
  readonly swordsmen: Tried<Figure>;
  readonly scholars: Tried<Figure>;
  /** Against the psionic, and for them. One with a single change is among the variants, and is left out. */
  readonly extremes: readonly Extreme[];
  /** Between swordsmen of the same level, for each count of abilities that could have come by then. */
  readonly gifts: readonly { readonly abilities: number; readonly chance: Figure }[];
}

/** A shift smaller than this is not worth counting among the extremes. */
const NOTICED = 0.02;

export function studyPrice(rules: Ruleset, tick: Tick): Price {
  const referee = new Referee();
  const swordsmanAt = (under: Ruleset, premise: Premise): Figure => boutOf(referee, under, premise, swordsman).chance;
  const swordsmen = across(rules, between(tick, 0, 0.4), swordsmanAt);
  const { premise, usual, variants } = swordsmen;
  const extremes = [-1, 1].flatMap((way): Extreme[] => {
    const shift = ({ result }: Variant<Figure>): number => way * (result.value - usual.value);
    const moving = variants.filter((each) => each.assumption !== 'level' && shift(each) > NOTICED);
    const changes = [
      ...new Map(moving.sort((a, b) => shift(a) - shift(b)).map((each) => [each.assumption, each])).values(),
    ];
    const extreme = { ...premise, ...Object.fromEntries(changes.map(({ assumption, value }) => [assumption, value])) };
    return changes.length > 1 ? [{ changes, chance: swordsmanAt(rulesUnder(rules, extreme), extreme) }] : [];
  });
  const second = new Referee();
  const scholars = across(rules, between(tick, 0.5, 1), (under, each) => boutOf(second, under, each, scholar).chance);
  const twin = swordsman(premise.level);
  const gifts = ranksOf(rules)
    .filter((abilities) => abilities <= premise.level)
    .map((abilities) => ({
      abilities,
      chance: second.outcomeOf(fight(rules, [{ ...twin, ...holding(abilities) }], [twin])).chance,
    }));
  const fates = fatesOf(rules, premise.level, 'xp');
  const levelsBehind = fates.reduce((sum, { level, chance }) => sum + chance * (premise.level - level), 0);
  return { rules, surcharge: mean(potentials(rules)), levelsBehind, swordsmen, scholars, extremes, gifts };
}
