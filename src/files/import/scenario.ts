import { loadScenario, readScenario, type ScenarioInput } from '../scenario/scenario.ts';
import { fieldOf } from '../validate.ts';
import type { Importer } from './reading.ts';

/** One of our own scenarios, which is taken whole or not at all. */
export const scenario: Importer = {
  format: 'a scenario',

  recognises: (source) =>
    source.isJson
      ? fieldOf(source.document, 'combatants') !== undefined
      : /^ {0,8}["']?combatants["']? ?:/im.test(source.text),

  read({ document }, reading) {
    const input = readScenario(document as ScenarioInput);
    loadScenario(input, input.rules?.abilities ? {} : { abilities: reading.rules.abilities });
    reading.scenario = input;
    input.combatants.forEach((combatant, index) => {
      reading.entries.push({ place: `combatant ${index + 1}`, name: combatant.name, combatants: [combatant] });
    });
  },
};
