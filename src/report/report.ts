import { answerEdges } from './answers/edges.ts';
import { answerGroups } from './answers/groups.ts';
import { methodOf, subjectOf } from './answers/method.ts';
import { answerModes, modesHeadline } from './answers/modes.ts';
import { answerPrice, priceHeadline } from './answers/price.ts';
import { answerRarity, rarityHeadline } from './answers/rarity.ts';
import { answerRulings } from './answers/rulings.ts';
import type { Block, Section } from './answers/section.ts';
import type { Study } from './study.ts';

export type { Block, Section };

/** The playtest report as plain data, for the page, the app and the docs to lay out. */
export interface Report {
  readonly title: string;
  /** Which rules were studied. */
  readonly subject: string;
  readonly headlines: readonly string[];
  readonly sections: readonly Section[];
  /** The builds assumed, how the figures were computed, and their limits. */
  readonly method: readonly Block[];
}

/** Puts a study into words and charts. It is quick. */
export function reportOf(study: Study): Report {
  const answers = [answerRarity, answerModes, answerGroups, answerEdges, answerPrice, answerRulings];
  return {
    title: 'Microlite75 psionics, playtested',
    subject: subjectOf(study.rules),
    headlines: [rarityHeadline(study), modesHeadline(study), priceHeadline(study)],
    sections: answers.map((answer) => answer(study)),
    method: methodOf(study),
  };
}
