import { Argument, Command, Option } from 'commander';
import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { findNamed, printable } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { name as nameSchema } from '../../files/fields.ts';
import { type AcKind, acKinds, type Imported, type Remark } from '../../files/import/imported.ts';
import { combatantsIn, importText } from '../../files/import/importers.ts';
import { withNamesakesNumbered } from '../../files/import/numbering.ts';
import { previewAbilities, previewEntries } from '../../files/import/preview.ts';
import { describeQuestion, describeRemark, digest } from '../../files/import/remarks.ts';
import { fitted } from '../../files/scenario/fitted-sheet.ts';
import type { ScenarioInput } from '../../files/scenario/scenario.ts';
import { writeScenario } from '../../files/scenario/writer.ts';
import { validate } from '../../files/validate.ts';
import { writeYaml } from '../../files/yaml.ts';
import { type HouseRules, overlay, rulesetOf } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { nameOf, readHouse, readText } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, seedOption } from '../options.ts';
import { deliver, type OutputOptions, withOutput } from '../output.ts';
import { table } from '../terminal.ts';

interface Options extends CommonOptions, OutputOptions {
  readonly ac?: AcKind;
  readonly side?: string;
  readonly roll?: boolean;
  readonly seed: number;
  readonly skipUnread?: boolean;
}

type File = Imported & { readonly file: string };

const ROWS_SHOWN = 50;
const FAULTS_SHOWN = 10;

export const command: Command = withOutput(new Command('import'))
  .addHelpText('after', '\nWhat was read, left to you, assumed and ignored goes to standard error.')
  .addArgument(new Argument('[files...]', 'one or more, in any of these formats').default(['-'], 'standard input'))
  .addOption(new Option('--ac <kind>', 'how to read a bare AC of 10 or less').choices(acKinds))
  .option('--side <side>', 'the side of anyone who is given none')
  .option('--roll', 'roll missing hit points from Hit Dice, in place of taking the average')
  .option('--skip-unread', 'go on without the lines that cannot be read')
  .addOption(seedOption().implies({ roll: true }))
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill import examples/party.csv examples/foes.txt --out tonight.yaml',
      'ironwill import examples/foes.txt --side Cult --roll',
      'ironwill import examples/abilities.csv --out my-rules.yaml',
    ),
  )
  .action(run);

async function run(names: readonly string[], options: Options): Promise<void> {
  const { ac, roll, seed } = options;
  const side = options.side && within('--side', () => validate(nameSchema, options.side));
  let house = await readHouse(options.rules);
  const files: File[] = [];
  for (const name of names) {
    const [file, text] = [nameOf(name), await readText(name, limits.importBytes)];
    const rules = rulesetOf(house);
    const imported = within(file, () => importText(text, { rules, ac, side, seed: roll ? seed : undefined }));
    refuseFaults({ ...imported, file }, options);
    files.push({ ...imported, file });
    house = overlay(house, imported.abilities ? { abilities: imported.abilities } : (imported.scenario?.rules ?? {}));
  }

  const result = merged(files, house);
  const closing = [...remarksOnTheWhole(files), ...(roll ? [`Seed ${seed}`] : [])];
  if (options.json) {
    const all = (kind: 'assumed' | 'ignored' | 'unapplied' | 'unread'): object[] =>
      files.flatMap((each) => digest(each[kind]).map((remark) => ({ file: each.file, ...remark })));
    const remarks = {
      assumed: all('assumed'),
      ignored: all('ignored'),
      unapplied: all('unapplied'),
      unread: all('unread'),
    };
    await deliver(`${JSON.stringify({ ...result, ...remarks, ...(roll && { seed }) }, null, 2)}\n`, options);
  } else await deliver('combatants' in result ? writeScenario(result) : writeYaml(result, 2), options);
  for (const part of [...(options.json ? [] : files.map(report)), ...closing]) process.stderr.write(`\n${part}\n`);
}

function refuseFaults({ file, unread, questions, entries, abilities }: File, { skipUnread }: Options): void {
  const mayGoOn = entries.length > 0 || Boolean(abilities?.length);
  const faults = [
    ...(skipUnread && mayGoOn ? [] : unread),
    ...questions.map((each) => ({ ...each, text: describeQuestion(each) })),
  ];
  if (faults.length === 0) return;
  const lines = [
    ...faults.slice(0, FAULTS_SHOWN).map((fault) => `${file}: ${describeRemark(fault)}`),
    faults.length > FAULTS_SHOWN && `There are ${counted(faults.length - FAULTS_SHOWN, 'more', 'more')}.`,
    questions.length > 0 &&
      'Add --ac ascending or --ac descending. If they differ, write each like "AC 7 (descending)".',
    unread.length > 0 && mayGoOn && !skipUnread && 'Mend what cannot be read, or add --skip-unread to import the rest.',
  ];
  throw new InputError(lines.filter(Boolean).join('\n'));
}

/** One scenario of everyone who was read, or house rules if there was only an ability table. */
function merged(files: readonly File[], house: HouseRules): ScenarioInput | HouseRules {
  const rules = rulesetOf(house);
  // A later file may have brought another ability table.
  const underLast = (each: CombatantInput): CombatantInput =>
    typeof each.abilities === 'object' && each.abilities.some((name) => !findNamed(rules.abilities, name))
      ? fitted(rules, each)
      : each;
  const combatants = withNamesakesNumbered(files.flatMap(combatantsIn)).map(underLast);
  if (combatants.length === 0) return house;
  const whole = files.length === 1 ? files[0]!.scenario : undefined;
  return { ...whole, ...(Object.keys(house).length > 0 && { rules: house }), combatants };
}

function remarksOnTheWhole(files: readonly File[]): string[] {
  const names = files.flatMap(combatantsIn).map(({ name }) => name.toLowerCase());
  return [
    new Set(names).size < names.length && 'Those who share a name are numbered.',
    files.length > 1 && files.some((each) => each.scenario) && 'Of a scenario, only the rules and combatants are kept.',
    names.length > limits.combatants &&
      `A scenario is played with at most ${limits.combatants} combatants, so cut it down first.`,
  ].filter((remark) => remark !== false);
}

function report({ file, format, entries, abilities, assumed, ignored, unapplied, unread }: File): string {
  const { headings, rows } = abilities ? previewAbilities(abilities) : previewEntries(entries.slice(0, ROWS_SHOWN));
  const count = abilities?.length ?? combatantsIn({ entries }).length;
  const total = counted(count, abilities ? 'ability' : 'combatant');
  const section = (title: string, remarks: readonly Remark[]): string =>
    remarks.length > 0
      ? `\n\n${title}\n${digest(remarks)
          .map((remark) => `  ${describeRemark(remark)}`)
          .join('\n')}`
      : '';
  return [
    `${printable(file)}: ${total}, read as ${format}\n\n`,
    table(headings, rows.slice(0, ROWS_SHOWN)),
    count > ROWS_SHOWN ? `\nand ${counted(count - ROWS_SHOWN, 'more', 'more')}` : '',
    section('Left to you', unapplied),
    section('Assumed', assumed),
    section('Ignored', ignored),
    section('Not read', unread),
  ].join('');
}
