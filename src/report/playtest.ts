import type { Ruleset } from '../rules/data/ruleset.ts';
import { withMarkedModes } from '../text/modes.ts';
import { answerCasters } from './answers/casters.ts';
import { answerModes } from './answers/modes.ts';
import { answerMonsters } from './answers/monsters.ts';
import { answerPrice } from './answers/price.ts';
import { answerRarity } from './answers/rarity.ts';
import type { Answer, Section } from './answers/section.ts';
import { answerWear } from './answers/wear.ts';
import { questions, type Topic } from './questions.ts';
import { studyCasters } from './study/casters.ts';
import { studyModes } from './study/modes.ts';
import { studyMonsters } from './study/monsters.ts';
import { studyPrice } from './study/price.ts';
import type { Tick } from './study/progress.ts';
import { studyRarity } from './study/rarity.ts';
import { studyWear } from './study/wear.ts';

const inquiries: Readonly<Record<Topic, (rules: Ruleset, tick: Tick) => Answer>> = {
  rarity: (rules) => answerRarity(studyRarity(rules)),
  modes: (rules, tick) => answerModes(studyModes(rules, tick)),
  price: (rules, tick) => answerPrice(studyPrice(rules, tick)),
  casters: (rules, tick) => answerCasters(studyCasters(rules, tick)),
  wear: (rules, tick) => answerWear(studyWear(rules, tick)),
  monsters: (rules, tick) => answerMonsters(studyMonsters(rules, tick)),
};

/** Answers one question, which takes up to a few seconds. The same rules always give the same answer. */
export function sectionOn(rules: Ruleset, id: Topic, tick: Tick = () => {}): Section {
  tick(0);
  return { id, question: questions[id].text, ...inquiries[id](withMarkedModes(rules), tick) };
}
