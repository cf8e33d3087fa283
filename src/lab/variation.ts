import { InputError } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { fold, hint, numberedName, quote } from '../base/names.ts';
import type { ScenarioInput } from '../files/scenario/scenario.ts';
import { isRecord } from '../files/validate.ts';
import type { CombatantInput } from '../rules/state/sheet.ts';
import { type Point, partySide } from '../rules/state/state.ts';
import { stats } from '../rules/state/stats.ts';
import { spotsAround } from './formation.ts';

/**
 * One value to vary. The path starts with `rules`, a combatant or a side, and goes on through its fields:
 * `rules.attackModes.Psionic Blast.cost`, `Ilsa.hp`, `Cult.weapon.bonus`. `Guard.count` is a head count.
 */
export interface Axis {
  readonly path: string;
  readonly values: readonly (string | number)[];
}

const RANGE = /^(-?\d+)\s*\.\.\s*(-?\d+)(?:\s*:\s*(\d+))?$/;

/** Reads `PATH=VALUES`, where the values are a list such as `6,60`, or a range such as `1..9` or `20..60:10`. */
export function parseAxis(text: string): Axis {
  const equals = text.lastIndexOf('=');
  const parts = text
    .slice(equals + 1)
    .split(',')
    .map((part) => part.trim());
  if (equals < 1 || parts.includes(''))
    throw new InputError(`${quote(text)} is not like "Ilsa.hp=20..60:10" or "rules.roundSeconds=6,60".`);
  return { path: text.slice(0, equals).trim(), values: parts.flatMap(valuesOf) };
}

function valuesOf(part: string): (string | number)[] {
  const [range, from, to, step = '1'] = RANGE.exec(part) ?? [];
  if (range === undefined) return [/^-?\d+(\.\d+)?$/.test(part) ? Number(part) : part];
  const length = Math.floor((Number(to) - Number(from)) / Number(step)) + 1;
  if (!(length >= 1 && length <= limits.sweepPoints))
    throw new InputError(`The range ${part} must rise, through no more than ${limits.sweepPoints} values.`);
  return Array.from({ length }, (_, index) => Number(from) + index * Number(step));
}

/** Fields that would mask the one that is varied, or contradict it. */
const superseded = new Map([
  ['hp', ['maxHp']],
  ...stats.map((stat): [string, string[]] => [stat, [`${stat}Bonus`]]),
  ['abilities', ['maxAbilities', 'otherAbilities', 'maintaining', 'defense']],
]);

/** The scenario with one value set. The result is still to be validated, which is what catches a wrong field. */
export function varied(scenario: ScenarioInput, path: string, value: string | number): ScenarioInput {
  const { combatants } = scenario;
  const owners = ['rules', ...new Set(combatants.flatMap(({ name, side = partySide }) => [name, side]))];
  // A name may have dots of its own, so the longest that fits wins.
  const owner = owners
    .filter((name) => path.toLowerCase().startsWith(`${name.toLowerCase()}.`))
    .sort((a, b) => b.length - a.length)[0];
  if (owner === undefined)
    throw new InputError(
      `${quote(path)} must be "rules", a combatant or a side, then a dot and a field. ${hint(path.split('.')[0]!, owners)}`,
    );
  const keys = path.slice(owner.length + 1).split('.');
  if (owner === 'rules')
    return { ...scenario, rules: withField(scenario.rules, keys, value) as ScenarioInput['rules'] };

  const taken = combatants.flatMap(({ at }) => (at ? [at] : []));
  const named = combatants.some(({ name }) => name === owner);
  const change = (combatant: CombatantInput): CombatantInput[] => {
    if (fold(keys.join('.')) === 'count') return copies(combatant, value, taken);
    const dropped = superseded.get(fold(keys[0]!)) ?? [];
    const kept = Object.fromEntries(Object.entries(combatant).filter(([key]) => !dropped.includes(key)));
    return [withField(kept, keys, value) as CombatantInput];
  };
  const meant = ({ name, side = partySide }: CombatantInput): boolean =>
    named ? name === owner : fold(side) === fold(owner);
  return { ...scenario, combatants: combatants.flatMap((each) => (meant(each) ? change(each) : each)) };
}

function withField(record: unknown, [typed, ...deeper]: string[], value: unknown): unknown {
  if (typed === undefined) return value;
  const fields = new Map(isRecord(record) ? Object.entries(record) : []);
  const key = [...fields.keys()].find((each) => fold(each) === fold(typed)) ?? typed;
  return Object.fromEntries(fields.set(key, withField(fields.get(key), deeper, value)));
}

/** The copies stand around the original, on spots that are not `taken`, and are added to those. */
function copies(combatant: CombatantInput, count: string | number, taken: Point[]): CombatantInput[] {
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || count > limits.combatants)
    throw new InputError(`A count must be a whole number from 0 to ${limits.combatants}.`);
  const spots = combatant.at && count > 1 ? spotsAround(combatant.at, taken, count - 1) : [];
  taken.push(...spots);
  return Array.from({ length: count }, (_, copy) =>
    copy === 0 ? combatant : { ...combatant, name: numberedName(combatant.name, `(${copy + 1})`), at: spots[copy - 1] },
  );
}
