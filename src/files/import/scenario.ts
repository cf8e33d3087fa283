import { InputError } from '../../base/input-error.ts';
import { overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { loadScenario, readScenario, type ScenarioInput } from '../scenario/scenario.ts';
import { fieldOf } from '../validate.ts';
import type { Importer } from './reading.ts';
import { carriedOver } from './within-rules.ts';

/** One of our own scenarios, which is taken whole or not at all. */
export const scenario: Importer = {
  format: 'a scenario',

  recognises: (source) =>
    source.isJson
      ? fieldOf(source.document, 'combatants') !== undefined
      : /^ {0,8}["']?combatants["']? ?:/im.test(source.text),

  read({ document }, reading) {
    const input = readScenario(document as ScenarioInput);
    const { rules, isForeign } = rulesOf(input, reading.rules);
    const inForce = rulesetOf(overlay(reading.rules.house, input.rules ?? {}));
    const combatants = input.combatants.map((written, index) => {
      const place = `combatant ${index + 1}`;
      const leave = (text: string): number => reading.unapplied.push({ place, text });
      const combatant = isForeign ? carriedOver(written, rules, inForce, { leave }) : written;
      reading.entries.push({ place, name: combatant.name, combatants: [combatant] });
      return combatant;
    });
    reading.scenario = { ...input, combatants };
  },
};

/** What a scenario does not say is taken from the rules in force. It `isForeign` if it makes sense only without them. */
export function rulesOf(input: ScenarioInput, { house }: Ruleset): { rules: Ruleset; isForeign: boolean } {
  try {
    return { rules: loadScenario({ ...input, rules: overlay(house, input.rules ?? {}) }).rules, isForeign: false };
  } catch (error) {
    if (!(error instanceof InputError) || Object.keys(house).length === 0) throw error;
    return { rules: loadScenario(input).rules, isForeign: true };
  }
}
