import { Command } from 'commander';
import { limits } from '../../base/limits.ts';
import { grouped, percent } from '../../base/words.ts';
import { career } from '../../lab/career.ts';
import { marked } from '../../text/modes.ts';
import { readRules } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, wholeNumber } from '../options.ts';
import { print, printJson, table } from '../terminal.ts';

export const command: Command = new Command('career')
  .option('--mind <score>', 'the MIND score', wholeNumber(0, limits.score), 16)
  .option('--level <number>', 'the level to look as far as', wholeNumber(1, limits.level), 10)
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText('after', examples('ironwill career --mind 16 --level 10', 'ironwill career --mind 18 --level 20 --json'))
  .action(run);

async function run(options: CommonOptions & { mind: number; level: number }): Promise<void> {
  const rules = await readRules(options.rules);
  const result = career(rules, options.mind, options.level);
  if (options.json) return printJson(result);
  const { mind, psionic, level, levels, abilities, modes } = result;
  const evenBy = (mode: string): string => String(levels.find((each) => each.modes[mode]! >= 0.5 - 1e-12)?.level ?? '');
  print(
    `With MIND ${mind}, ${percent(psionic, 0)} of characters pass the psionic check. For one who is psionic:`,
    table(
      ['Level', 'Mean abilities', 'XP without psionics', 'Mean extra XP'],
      levels.map((each) => [
        each.level,
        each.meanAbilities.toFixed(2),
        grouped(each.xp),
        grouped(Math.round(each.extraXp)),
      ]),
    ),
    table(
      ['Mode', `Held at level ${level}`, 'Half have it by level'],
      Object.entries(modes).map(([mode, chance]) => [marked(rules, mode), percent(chance), evenBy(mode)]),
    ),
    table(
      [`Abilities at level ${level}`, 'Chance'],
      abilities.flatMap((chance, count) => (chance > 0 ? [[count, percent(chance)]] : [])),
    ),
  );
}
