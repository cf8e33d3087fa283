import { Argument, Command } from 'commander';
import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { seededDice } from '../../dice/roller.ts';
import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import { isCampaign } from '../../files/campaign/format.ts';
import { exportedSheet } from '../../files/export/cells.ts';
import { encounterScenario } from '../../files/export/encounter.ts';
import { writeLog } from '../../files/export/log.ts';
import { writeStatLine } from '../../files/export/stat-line.ts';
import { writeAbilityTable, writeRoster } from '../../files/export/tables.ts';
import { allTaken, play } from '../../files/scenario/play.ts';
import { loadScenario } from '../../files/scenario/scenario.ts';
import { scenarioOf, writeScenario } from '../../files/scenario/writer.ts';
import { type HouseRules, overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { lookUp } from '../../rules/state/lookup.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { State } from '../../rules/state/state.ts';
import { nameOf, readHouse, readRules, readText } from '../files.ts';
import { type CommonOptions, examples, rulesOption, seedOption } from '../options.ts';
import { deliver, type OutputOptions, withOutput } from '../output.ts';

interface Options extends CommonOptions, OutputOptions {
  readonly seed: number;
  readonly encounter?: string;
}

/** What a scenario and a campaign both have to give. */
interface Material {
  readonly rules: Ruleset;
  readonly state: State;
  scenario(): string;
  log(): string;
}

const writers: Record<string, (material: Material) => string> = {
  'stat-lines': (material) => sheetsOf(material).reduce((lines, sheet) => `${lines}${writeStatLine(sheet)}\n`, ''),
  roster: (material) => writeRoster(sheetsOf(material)),
  abilities: ({ rules }) => writeAbilityTable(rules.abilities),
  log: (material) => material.log(),
  scenario: (material) => material.scenario(),
};

export const command: Command = withOutput(new Command('export'))
  .addArgument(new Argument('<as>', 'what to write').choices(Object.keys(writers)))
  .argument('[file]', 'a scenario, or a campaign saved by the app; "abilities" needs none')
  .option('--encounter <name>', "a campaign's prepared encounter, in place of whoever is on the table")
  .addOption(seedOption())
  .addOption(rulesOption())
  .addHelpText(
    'after',
    examples(
      'ironwill export stat-lines examples/skirmish.yaml',
      'ironwill export roster examples/skirmish.yaml --out roster.csv',
      'ironwill export log examples/cult.yaml --out session.md',
      'ironwill export abilities --out abilities.csv',
    ),
  )
  .action(run);

async function run(as: string, file: string | undefined, options: Options): Promise<void> {
  if (as === 'abilities' && file === undefined)
    return deliver(writeAbilityTable((await readRules(options.rules)).abilities), options);
  const house = await readHouse(options.rules);
  const text = await readText(file ?? '-', limits.campaignBytes);
  // A campaign's schemas take longer to build than a scenario does to export.
  const campaigns = isCampaign(text) && (await import('../../files/campaign/file.ts'));
  const written = within(nameOf(file ?? '-'), () =>
    writers[as]!(
      campaigns ? fromCampaign(campaigns.readCampaign(text), house, options) : fromScenario(text, house, options),
    ),
  );
  await deliver(written, options);
}

function sheetsOf({ rules, state }: Material): CombatantInput[] {
  return state.combatants.map((each) => exportedSheet(rules, each));
}

function fromScenario(text: string, house: HouseRules, { seed, encounter }: Options): Material {
  if (encounter !== undefined) throw new InputError('--encounter needs a campaign, and this is not one.');
  const scenario = loadScenario(text, house);
  const { rules, state, title = 'Log' } = scenario;
  return {
    rules,
    state,
    scenario: () => `# Seed ${seed}\n${writeScenario(scenarioOf(rules, play(scenario, seededDice(seed)).state))}`,
    log: () => `${writeLog(title, allTaken(play(scenario, seededDice(seed))))}\nSeed ${seed}\n`,
  };
}

function fromCampaign({ campaign, log }: CampaignWithLog, house: HouseRules, { encounter }: Options): Material {
  const rules = rulesetOf(overlay(campaign.rules, house));
  const prepared = encounter === undefined ? undefined : lookUp('encounter', campaign.encounters, encounter);
  const scenario = prepared ? encounterScenario(rules, campaign.state, prepared) : scenarioOf(rules, campaign.state);
  return {
    rules,
    state: prepared ? loadScenario(scenario).state : campaign.state,
    scenario: () => writeScenario(scenario),
    log: () => writeLog(campaign.name, log),
  };
}
