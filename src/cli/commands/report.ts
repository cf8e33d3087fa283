import { Command } from 'commander';
import { percent } from '../../base/words.ts';
import { readRules, readText, refuseToReplace, writeText } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption } from '../options.ts';
import { dim, print, printJson, showProgress, wrap } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly out: string;
  readonly force?: boolean;
}

/** Several times the size of any report. */
const REPORT_BYTES = 20_000_000;

export const command: Command = new Command('report')
  .option('-o, --out <file>', 'the page to write; an earlier report there is replaced', 'playtest.html')
  .option('--force', 'let --out replace a file that is not a report')
  .addOption(rulesOption())
  .addOption(jsonOption().conflicts('out'))
  .addHelpText(
    'after',
    examples(
      'ironwill report --out playtest.html',
      'ironwill report --out ours.html --rules examples/house-rules.yaml',
    ),
  )
  .action(run);

async function run({ out, force, json, rules: rulesFile }: Options): Promise<void> {
  const rules = await readRules(rulesFile);
  // These are large, and `ironwill --help` loads every command.
  const [{ parseHTML }, { PAGE_START, pageOf }, { reportOf }, { study }] = await Promise.all([
    import('linkedom'),
    import('../../report/page.ts'),
    import('../../report/report.ts'),
    import('../../report/study.ts'),
  ]);
  if (!json && !force && out !== '-' && !(await startsWith(out, PAGE_START))) refuseToReplace(out);
  const report = reportOf(study(rules, (done, doing) => showProgress(`${percent(done, 0)}  ${doing}`)));
  showProgress('');
  if (json) return printJson(report);
  const page = pageOf(report, parseHTML('<html></html>').document);
  if (out === '-') return print(page.trimEnd());
  await writeText(out, page);
  print(...report.headlines.map((line) => wrap(line)), dim(`The whole report is in ${out}.`));
}

async function startsWith(file: string, start: string): Promise<boolean> {
  const text = await readText(file, REPORT_BYTES).catch(() => '');
  return text.startsWith(start);
}
