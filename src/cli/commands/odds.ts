import { Command } from 'commander';
import { InputError, within } from '../../base/input-error.ts';
import { findNamed } from '../../base/names.ts';
import { counted, percent, signed } from '../../base/words.ts';
import { type AttackOdds, abilityOdds, type Odds, odds } from '../../lab/odds.ts';
import { WAKING_DAYS, type WakingOdds, wakingOdds } from '../../lab/waking.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import { nameOf, openScenario } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, scenarioArgument, wholeNumber } from '../options.ts';
import { bold, dim, print, printJson, table, wrap } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly by?: string;
  readonly target?: string;
  readonly damage?: boolean;
  readonly hoursToNight: number;
}

export const command: Command = new Command('odds')
  .addArgument(scenarioArgument())
  .option('--by <name>', 'the attacker (default: the first combatant)')
  .option('--target <name>', "the target (default: the attacker's first foe)")
  .option('--damage', "add each attack's whole damage distribution")
  .option('--hours-to-night <hours>', 'how long until those in a coma first sleep', wholeNumber(0, 24), 0)
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill odds examples/duel.yaml --damage',
      'ironwill odds examples/skirmish.yaml --by "Pale Abbot" --target Odo',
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
  const attacks = target && odds(rules, state, id, target.sheet.id);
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
      ? showAttacks(by.name, target.name, attacks, options.damage)
      : `${by.name} has no foe here. Name one with --target.`,
    abilities.length > 0 &&
      table(
        [`${by.name}'s abilities`, 'DC', 'Works'],
        abilities.map(({ name, dc, chance }) => [name, dc, percent(chance, 0)]),
      ),
    ...waking.map((each) => showWaking(each.name, each)),
  );
}

function showAttacks(
  by: string,
  target: string,
  { modes, weapon, distance, attackBonus, psionicAC }: Odds,
  whole?: boolean,
): string {
  const all = weapon ? [...modes, weapon] : modes;
  if (all.length === 0) return `${by} has no attack mode and no weapon.`;
  const ifAny = (chance: number): string => (chance > 0 ? percent(chance) : '');
  const row = ({
    name,
    cost,
    unreachable,
    hit,
    damage,
    harm,
    harmPerHp,
    coma,
    out,
    stun,
    fear,
  }: AttackOdds): (string | number)[] => [
    name,
    cost,
    percent(hit, 0),
    `${damage[0]?.value}-${damage.at(-1)?.value}`,
    harm.toFixed(2),
    harmPerHp?.toFixed(2) ?? '',
    percent(coma),
    ifAny(out - coma > 1e-12 ? out : 0),
    ifAny(stun),
    ifAny(fear),
    unreachable ?? '',
  ];
  const spread = ({ name, damage }: AttackOdds): string =>
    `${bold(name)}, on a hit\n${wrap(damage.map(({ value, chance }) => `${value}:\u00a0${percent(chance)}`).join('  '), 2)}`;
  return [
    `${bold(`${by} against ${target}`)}: ${signed(attackBonus)} against Psionic AC ${psionicAC}, at ${distance} ft`,
    table(
      ['Attack', 'HP', 'Hits', 'Damage', 'Mean harm', 'Per HP', 'Coma', 'Out', 'Stun', 'Fear', 'Note'],
      all.map(row),
    ),
    dim('Damage is for a hit. Every other figure counts the misses too.'),
    ...(whole ? ['', ...all.map(spread)] : []),
  ].join('\n');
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
