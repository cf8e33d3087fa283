// What a stat block says in words: its special abilities, and the description after it.

import { limits } from '../../base/limits.ts';
import type { Condition } from '../../rules/data/action.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { afflictionIn, mentionsSave } from './attacks/afflictions.ts';
import { hasArea, isNamedIn, type WrittenBlow } from './attacks/blow.ts';
import { readRemark } from './attacks/grammar.ts';
import type { Remarks } from './remarks.ts';
import type { StatSheet } from './stat-sheet.ts';
import { modesNamedIn } from './values/modes.ts';
import { excerpt, plainSigns, squeezed } from './values/text.ts';

/** A comma goes on to another ability, unless what follows is more about this one. */
const PASSAGE = /(?:\([^()]*\)|[^,;]|, ?(?=sav|dc\b|or\b|and\b|half|range|\d))+/gi;
/** "Immune to poison" and "+2 to save against paralysis" are no attacks. */
const DEFENSE = /immun|resist|unaffected|not affected|vulnerab|^\W*[+-]\d|\bcures?\b|\bno (?!sav)|\bnot\b/i;
/** Here any weapon harms any foe, which the GM must know before trusting a forecast. */
const WARD = /\bweapons? (?:needed |required )?to hit\b|\b(?:hit|harmed) only by|\bonly (?:be )?(?:hit|harmed) by/i;
const REGENERATES = /regenerat|fast healing|\b(?:regains|heals|recovers)\b.{0,30}\bround/i;
const A_ROUND =
  /(?<![\dd-])(\d{1,3}) ?(?:hp|hit points?|points?)?(?: of damage)? ?(?:(?:\/|per |a |each |every )(?:melee |combat )?(?:round|rnd|rd|r)\b|at the start of)|(?:regenerat\w+|healing) \(?(\d{1,3})(?: ?hp)? ?(?:[(),.]|$)/i;
const LONGEST = 600;
const MOST_TRAITS = 100;

export class Lore {
  /** One special ability each, but for defenses. */
  traits: readonly string[];
  private readonly wards: readonly string[];
  private readonly spells: string | undefined;
  private readonly description: string;
  private readonly used = new Set<string>();

  constructor({ stats, unused, unlabelled }: StatSheet) {
    const { asides, traits, description } = unlabelled;
    const lists = [stats.special, ...Object.values(unused), ...asides].filter(Boolean).join(';');
    const all = [...(lists.match(PASSAGE) ?? []), ...traits]
      .slice(0, MOST_TRAITS)
      .map((each) => squeezed(plainSigns(each)));
    this.wards = all.filter((each) => WARD.test(each));
    this.traits = all.filter((each) => each.length <= LONGEST && !DEFENSE.test(each.split('. ', 1)[0]!));
    this.spells = /\bspells:[^;\n]{1,200}/i.exec(unlabelled.whole ?? '')?.[0];
    this.description = description.slice(0, limits.textLength);
  }

  /** The first trait, or else the first sentence of the description, that `fits`. */
  find(fits: (passage: string) => boolean): string | undefined {
    const sentences = (): string[] => squeezed(plainSigns(this.description)).split(/(?<=\.) (?=\p{Lu})/u);
    const isFit = (sentence: string): boolean =>
      sentence.length <= LONGEST && !DEFENSE.test(sentence) && fits(sentence);
    return this.traits.find(fits) ?? sentences().find(isFit);
  }

  /** Leaves out what has turned out to be the creature's attack. */
  drop(isAttack: (trait: string) => boolean): void {
    this.traits = this.traits.filter((trait) => !isAttack(trait));
  }

  use(passage: string): void {
    this.used.add(passage);
  }

  /** Abilities such as "breathes fire (3d6, 30' cone)", which are actions of their own unless they are `known`. */
  areaAttacks(known: readonly WrittenBlow[], remarks: Remarks): WrittenBlow[] {
    return this.unused().flatMap((trait) => {
      if (known.some((blow) => isNamedIn(blow, trait.slice(0, 40)))) return [];
      const [, name, rest] = /^(\p{L}[\p{L}'’ -]{0,40}?) ?(?:[(:.]|(?= (?:for |in an? )?\d))(.*)$/u.exec(trait) ?? [];
      const blow = rest && /cone|burst|radius|half/i.test(rest) ? readRemark(rest, remarks) : undefined;
      if (!blow || !(hasArea(blow) || mentionsSave(blow.words)) || afflictionIn(name!) || blow.damages.length === 0)
        return [];
      this.use(trait);
      return [{ ...blow, name: name!, noRoll: true }];
    });
  }

  modes(rules: Ruleset, remarks: Remarks): string[] {
    return this.traits.flatMap((trait) => {
      const modes = modesNamedIn(trait, rules);
      if (modes.length > 0) this.use(trait);
      return modes.map((mode) => remarks.assume(mode, `${mode} is taken as the mode of that name.`));
    });
  }

  /** Regeneration, if the hit points that it regains each round are given. */
  conditions(remarks: Remarks): Condition[] | undefined {
    if (!this.traits.some((trait) => REGENERATES.test(trait))) return undefined;
    const passage = this.find((each) => REGENERATES.test(each) && A_ROUND.test(each));
    if (passage === undefined) return undefined;
    for (const trait of this.traits) if (REGENERATES.test(trait)) this.use(trait);
    const [, perRound, rating] = A_ROUND.exec(passage)!;
    const amount = Number(perRound ?? rating);
    return remarks.assume(
      [{ name: 'Regenerating', eachRound: amount }],
      `${excerpt(passage)} is taken as ${amount} HP every round, whatever the harm.`,
    );
  }

  /** Tells the GM of each trait that bears on a fight and has not been applied. */
  leaveTheRest(remarks: Remarks): void {
    for (const trait of new Set([...this.unused(), ...this.wards, this.spells ?? '']))
      if (
        WARD.test(trait) ||
        afflictionIn(trait) ||
        REGENERATES.test(trait) ||
        /breath|gaze|psionic|\bmind\b|\bspells?\b|\dd(?!20)\d|\bsave (vs|or)|\bdc ?\d/i.test(trait)
      )
        remarks.leave(`${excerpt(trait)} is not applied.`);
  }

  private unused(): string[] {
    return this.traits.filter((trait) => !this.used.has(trait));
  }
}
