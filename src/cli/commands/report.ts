import { Command, Option } from 'commander';
import { percent } from '../../base/words.ts';
import { type Topic, topics } from '../../report/questions.ts';
import { readRules, readText, refuseToReplace, writeText } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption } from '../options.ts';
import { bold, dim, print, printJson, showProgress, wrap } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly only?: readonly Topic[];
}

/** Several times the size of any report. */
const REPORT_BYTES = 20_000_000;

export const command: Command = new Command('report')
  .option('-o, --out <file>', 'the page to write; an earlier report there is replaced', 'playtest.html')
  .option('--force', 'let --out replace a file that is not a report')
  .addOption(new Option('--only <questions...>', 'answer only these, which is quicker').choices(topics))
  .addOption(rulesOption())
  .addOption(jsonOption().conflicts('out'))
  .addHelpText(
    'after',
    examples(
      'ironwill report --only monsters',
      'ironwill report --out ours.html --only rarity wear --rules examples/house-rules.yaml',
    ),
  )
  .action(run);

async function run({ out, force, only = topics, json, rules: rulesFile }: Options): Promise<void> {
  const rules = await readRules(rulesFile);
  // These are large, and `ironwill --help` loads every command.
  const [{ parseHTML }, { PAGE_START, pageOf }, { playtestOnThreads }] = await Promise.all([
    import('linkedom'),
    import('../../report/page.ts'),
    import('../playtest.ts'),
  ]);
  if (!json && !force && out !== '-' && !(await startsWith(out, PAGE_START))) refuseToReplace(out);
  const asked = topics.filter((id) => only.includes(id));
  const report = await playtestOnThreads(rules, asked, (done) => showProgress(`${percent(done, 0)} done.`));
  showProgress('');
  if (json) return printJson(report);
  const page = pageOf(report, parseHTML('<html></html>').document);
  if (out === '-') return print(page.trimEnd());
  await writeText(out, page);
  const findings = report.sections.map(({ question, verdict, range, advice }) =>
    [bold(question), wrap(verdict), dim(wrap(range)), wrap(`To change: ${advice}`)].join('\n'),
  );
  print(...findings, dim(wrap(report.premise)), dim(`The whole report is in ${out}.`));
}

async function startsWith(file: string, start: string): Promise<boolean> {
  const text = await readText(file, REPORT_BYTES).catch(() => '');
  return text.startsWith(start);
}
