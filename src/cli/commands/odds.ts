import { Command } from 'commander';
import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import { counted, midSentence, parts, percent, possessive, signed } from '../../base/words.ts';
import { type AttackOdds, abilityOdds, type Odds, odds } from '../../lab/odds.ts';
import { WAKING_DAYS, type WakingOdds, wakingOdds } from '../../lab/waking.ts';
import { saveTable } from '../../rules/data/action.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import { marked } from '../../text/modes.ts';
import { nameOf, openScenario } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, scenarioArgument, wholeNumber } from '../options.ts';
import { bold, type Cell, dim, print, printJson, table, wrap } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly by?: string;
  readonly target?: string;
  readonly modifier: number;
  readonly saveModifier: number;
  readonly damage?: boolean;
  readonly hoursToNight: number;
}

export const command: Command = new Command('odds')
  .addArgument(scenarioArgument())
  .option('--by <name>', 'the attacker (default: the first combatant)')
  .option('--target <name>', "the target (default: the attacker's first foe)")
  .option('--modifier <number>', 'added to each attack roll', wholeNumber(-limits.bonus, limits.bonus), 0)
  .option('--save-modifier <number>', 'added to each save', wholeNumber(-limits.bonus, limits.bonus), 0)
  .option('--damage', "add each attack's whole damage distribution")
  .option('--hours-to-night <hours>', 'how long until those in a coma first sleep', wholeNumber(0, 24), 0)
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill odds examples/duel.yaml --damage',
      'ironwill odds examples/skirmish.yaml --by "Pale Abbot" --target Odo',
      'ironwill odds examples/barrow.yaml --by Ghoul --target Brann --modifier -2',
    ),
  )
  .action(run);

async function run(file: string, options: Options): Promise<void> {
  const { rules, state } = (await openScenario(file, options.rules)).scenario;
  const scene = new Scene(rules, state);
  const named = (option: string, name?: string): Actor | undefined =>
    name === undefined ? undefined : within(option, () => scene.find(name));
  const by = named('--by', options.by) ?? scene.present[0];
  if (!by) throw new InputError(`${nameOf(file)}: Nobody is present.`);
  const target = named('--target', options.target) ?? scene.present.find(({ sheet }) => sheet.side !== by.sheet.side);
  const { id } = by.sheet;
  const attacks = target && odds(rules, state, id, target.sheet.id, options.saveModifier, options.modifier);
  const abilities = by.sheet.abilities.flatMap((name) => {
    const dc = findNamed(rules.abilities, name)?.dc;
    return dc === undefined ? [] : { name, dc, chance: abilityOdds(rules, state, id, name) };
  });
  const waking = scene.everyone
    .filter(({ coma }) => coma)
    .map(({ name, sheet }) => ({ name, ...wakingOdds(rules, state, sheet.id, options.hoursToNight) }));

  if (options.json) return printJson({ by: by.name, target: target?.name ?? null, ...attacks, abilities, waking });
  print(
    target && attacks
      ? showAttacks(rules, by, target, attacks, options)
      : `${by.name} has no foe here. Name one with --target.`,
    abilities.length > 0 &&
      table(
        [`${possessive(by.name)} abilities`, 'DC', 'Works'],
        abilities.map(({ name, dc, chance }) => [name, dc, percent(chance, 0)]),
      ),
    ...waking.map((each) => showWaking(each.name, each)),
  );
}

function showAttacks(rules: Ruleset, by: Actor, target: Actor, attacks: Odds, { damage, modifier }: Options): string {
  const { modes, weapon, actions, distance, attackBonus, psionicAC } = attacks;
  const all = [...modes.map((mode) => ({ ...mode, name: marked(rules, mode.name) })), weapon ?? [], ...actions].flat();
  if (all.length === 0) return `${by.name} has no attack mode, no weapon and no other action.`;
  const against = [
    modes.length > 0 && `${signed(attackBonus + modifier)} against Psionic AC ${psionicAC}`,
    by.ownActions.length > 0 && `AC ${target.ac}`,
    `at ${distance} ft`,
  ];
  const headings = ['Action', 'HP', 'Range', 'Hits', 'Damage', 'Mean harm', 'Per HP', 'Heals', 'Coma', 'Out'];
  return [
    `${bold(`${by.name} against ${target.name}`)}: ${parts(against, ', ')}`,
    table([...headings, 'Save made', 'Conditions', 'Note'], all.map(row)),
    dim('Damage and saves are for a hit. Every other chance and mean counts the misses too.'),
    ...(damage ? ['', ...all.filter(harms).map(spread)] : []),
  ].join('\n');
}

function harms({ damage }: AttackOdds): boolean {
  return damage.some(({ value }) => value > 0);
}

function row(attack: AttackOdds): Cell[] {
  const { name, cost, range, hit, damage, harm, harmPerHp, healing, coma, out, save, inflicts } = attack;
  const ifItHarms = (cell: string = ''): string => (harms(attack) ? cell : '');
  return [
    name,
    cost,
    range ?? '',
    percent(hit, 0),
    ifItHarms([...new Set([damage[0]?.value, damage.at(-1)?.value])].join('-')),
    ifItHarms(harm.toFixed(2)),
    ifItHarms(harmPerHp?.toFixed(2)),
    healing > 0 ? (healing * hit).toFixed(2) : '',
    ifItHarms(percent(coma)),
    out - coma > 1e-12 ? percent(out) : '',
    save ? `${saveTable[save.kind].label} ${percent(save.chance, 0)}` : '',
    inflicts.map(({ name, chance }) => `${midSentence(name)} ${percent(chance)}`).join(', '),
    attack.unreachable ?? (attack.beyond === null ? '' : 'Out of range.'),
  ];
}

function spread({ name, damage }: AttackOdds): string {
  const chances = damage.map(({ value, chance }) => `${value}:${percent(chance)}`);
  return `${bold(name)}, on a hit\n${wrap(chances.join('  '), 2)}`;
}

function showWaking(name: string, { save, hours, median, p90 }: WakingOdds): string {
  const after = (hour: number | null): string =>
    hour === null ? `more than ${WAKING_DAYS} days` : counted(hour, 'hour');
  const marks = [1, 2, 4, 8, 12, 24, 48, 72, 168];
  const awake = (mark: number): string =>
    percent(
      hours.slice(0, mark + 1).reduce((sum, chance) => sum + chance),
      0,
    );
  return [
    wrap(
      `${name} is in a coma, and makes ${percent(save, 0)} of saves. With no healing but sleep, it takes ${after(median)} for an even chance of waking, and ${after(p90)} for nine in ten.`,
    ),
    table(['After hours', ...marks.map(String)], [['Awake', ...marks.map(awake)]]),
  ].join('\n');
}
