// docs/rules.md is made from the same text and tables that `ironwill rules` and the app show. `npm run docs` writes it.

import { abilityTableNotice } from '../src/rules/data/ability-table.ts';
import { attackModeSettings, defenseModeSettings } from '../src/rules/data/modes.ts';
import { defaultRules as rules } from '../src/rules/data/ruleset.ts';
import { type About, sourceNames } from '../src/rules/data/settings.ts';
import { describeAbilityEffect, describeUpkeep } from '../src/text/abilities.ts';
import { credit } from '../src/text/credit.ts';
import { describeAttackMode, describeDefenseMode } from '../src/text/modes.ts';
import { rulebook } from '../src/text/rulebook.ts';
import { settingsInForce } from '../src/text/settings.ts';
import { markdownTable } from './markdown-table.ts';

const fields = (about: Readonly<Record<string, About>>): string[][] =>
  Object.entries(about).map(([name, { description }]) => [`\`${name}\``, description]);

export function rulesPage(): string {
  let number = 0;
  const chapters = rulebook(rules).flatMap(({ title, rules: inChapter }) => [
    `## ${title}`,
    inChapter
      .map(
        ({ title, parts }) =>
          `${++number}. **${title}.** ${parts.map(({ source, text }) => `*[${source}]* ${text}`).join(' ')}`,
      )
      .join('\n'),
  ]);
  return `${[
    '<!-- Made by `npm run docs` from src/text/rulebook.ts and the tables in src/rules. -->',
    '# The rules',
    credit,
    'He published them on his blog RetroRoleplaying in 2010, in "Psionics in Microlite75" and "Psionic Combat in Microlite75", as a draft that had not been playtested. They lean on the base game and leave gaps, so each sentence below starts with its source:',
    Object.entries(sourceNames)
      .map(([source, meaning]) => `- *[${source}]* ${meaning}`)
      .join('\n'),
    ...chapters,
    '## Modes',
    'All of these numbers are from the posts.',
    markdownTable(
      ['Attack mode', 'Abilities', 'HP', 'On a hit'],
      rules.attackModes.map((mode) => [mode.name, mode.unlock, mode.cost, describeAttackMode(rules, mode)]),
    ),
    markdownTable(
      ['Defense mode', 'Abilities', 'HP', 'Gives'],
      rules.defenseModes.map((mode) => [mode.name, mode.unlock, mode.cost, describeDefenseMode(mode)]),
    ),
    '## Settings',
    'House rules name only what differs. [Formats](formats.md) has a sample.',
    markdownTable(
      ['Setting', 'Default', 'Source', 'Meaning'],
      settingsInForce(rules).map(({ name, value, source, description }) => [`\`${name}\``, value, source, description]),
    ),
    'Each mode has settings of its own, under `attackModes` or `defenseModes` and then its name. [Formats](formats.md#house-rules) shows how to add a mode.',
    markdownTable(['Setting', 'Meaning'], fields({ ...attackModeSettings, ...defenseModeSettings })),
    '## Abilities',
    `${abilityTableNotice} Ironwill applies the upkeep and what is under Applied, and notes a use beyond range. The GM rules on the rest.`,
    markdownTable(
      ['d20', 'Ability', 'DC', 'Range', 'Duration', 'Upkeep', 'Applied', 'What it does'],
      rules.abilities.map((ability, row) => {
        const { name, dc, range = '', duration = '', upkeep, description = '' } = ability;
        const paid = upkeep ? describeUpkeep(upkeep) : '';
        return [row + 1, name, dc, range, duration, paid, describeAbilityEffect(ability), description];
      }),
    ),
  ].join('\n\n')}\n`;
}
