import { Command } from 'commander';
import { abilityTableNotice } from '../../rules/data/ability-table.ts';
import type { Mode, Origin } from '../../rules/data/ruleset.ts';
import { sourceNames } from '../../rules/data/settings.ts';
import { describeAbility } from '../../text/abilities.ts';
import { credit } from '../../text/credit.ts';
import { describeAttackMode, describeDefenseMode, HOUSE_RULE } from '../../text/modes.ts';
import { rulebook } from '../../text/rulebook.ts';
import { settingsInForce } from '../../text/settings.ts';
import { readRules } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption } from '../options.ts';
import { accent, bold, dim, print, printJson, table, wrap } from '../terminal.ts';

export const command: Command = new Command('rules')
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText('after', examples('ironwill rules', 'ironwill rules --rules examples/house-rules.yaml --json'))
  .action(run);

async function run(options: CommonOptions): Promise<void> {
  const rules = await readRules(options.rules);
  const chapters = rulebook(rules);
  const settings = settingsInForce(rules);
  const notice = rules.house.abilities ? 'This table comes from your house rules.' : abilityTableNotice;
  const { attackModes, defenseModes, abilities } = rules;
  if (options.json) return printJson({ credit, chapters, attackModes, defenseModes, settings, abilities, notice });

  const sources = Object.entries(sourceNames).map(([source, meaning]) => `${dim(`[${source}]`)} ${meaning}`);
  print(
    wrap(credit),
    sources.join('\n'),
    ...chapters.flatMap(({ title, rules: inChapter }) => [
      heading(title),
      ...inChapter.map(
        ({ title, parts }) =>
          `${bold(title)}\n${parts.map(({ source, text }) => wrap(`[${source}] ${text}`, 2)).join('\n')}`,
      ),
    ]),
    heading('Modes'),
    modeTable('Attack mode', attackModes, (mode) => describeAttackMode(rules, mode)),
    modeTable('Defense mode', defenseModes, describeDefenseMode),
    heading('Settings'),
    settings
      .map((setting) => {
        const source = setting.changed ? `${HOUSE_RULE}; ${setting.default} by ${setting.source}` : setting.source;
        return `${bold(`${setting.name}: ${setting.value}`)} ${dim(`[${source}]`)}\n${wrap(setting.description, 2)}`;
      })
      .join('\n'),
    heading('Abilities'),
    wrap(notice),
    ...abilities.map((ability, row) =>
      [`${bold(`${row + 1}. ${ability.name}`)} ${dim(describeAbility(ability))}`, wrap(ability.description ?? '', 2)]
        .join('\n')
        .trimEnd(),
    ),
  );
}

function heading(title: string): string {
  return accent(bold(title.toUpperCase()));
}

const origins: Record<Origin, string> = {
  posts: 'posts',
  changed: `posts, changed by ${HOUSE_RULE}`,
  added: HOUSE_RULE,
};

function modeTable<Each extends Mode>(kind: string, modes: readonly Each[], describe: (mode: Each) => string): string {
  const rows = modes.map((mode) => [mode.name, mode.unlock, mode.cost, origins[mode.origin], describe(mode)]);
  return table([kind, 'Abilities', 'HP', 'Source', 'Effect'], rows);
}
