// The numbers that tuning may move, each with the values that it may take.

import { InputError, within } from '../../base/input-error.ts';
import { fold, hint, quote } from '../../base/names.ts';
import { average, type Dice, lowest, parseDice } from '../../dice/notation.ts';
import { readHouseRules } from '../../files/scenario/house-rules.ts';
import { valueAt, withValue } from '../../rules/data/house-paths.ts';
import { attackModeSettings, defenseModeSettings } from '../../rules/data/modes.ts';
import { type Mode, overlay, type Ruleset } from '../../rules/data/ruleset.ts';
import { type About, type Range, settings } from '../../rules/data/settings.ts';
import { parseAxis } from '../variation.ts';

export type Value = number | string;

interface Place {
  /** As it is asked for: "Ego Whip.cost", or "saveDC". */
  readonly name: string;
  /** As it is shown: "Ego Whip: HP", or "Save DC". */
  readonly label: string;
  readonly path: readonly string[];
  readonly range: Range;
  /** Null for a range with no limit. */
  readonly now: Value | null;
}

export interface Dial extends Pick<Place, 'name' | 'label' | 'path'> {
  /** In rising order, with the one in force at `start`. */
  readonly values: readonly Value[];
  readonly start: number;
}

/** What may move if nothing is named. */
export const usualDials: readonly string[] = ['attacks.cost', 'attacks.damage'];

/** How far a dial goes each way, unless its values are given. */
const REACH = 6;
const MOST_DIALS = 60;

/** Whether a rule is a number or dice, and not a choice. */
export function canTune({ kind }: Range): boolean {
  return kind !== 'switch' && kind !== 'choice';
}

/**
 * Each of `asked` is a setting, a mode's field, or a field of all the `attacks` or `defenses` that are `held`, with
 * its values after "=" if they are to be limited. Of two that name one number, the later counts.
 */
export function dialsOf(rules: Ruleset, asked: readonly string[], held: readonly string[]): Dial[] {
  const dials = asked.flatMap((text) =>
    within(quote(text), () => {
      const { path, values } = text.includes('=') ? parseAxis(text) : { path: text.trim(), values: null };
      return placesAt(rules, path, held).map((place) => dialAt(rules, place, values));
    }),
  );
  const distinct = [...new Map(dials.map((dial) => [dial.name, dial])).values()];
  if (distinct.length === 0) throw new InputError('There is no number to move: nobody in this fight has such a mode.');
  if (distinct.length > MOST_DIALS)
    throw new InputError(`${distinct.length} numbers to move are past the limit of ${MOST_DIALS}.`);
  return distinct;
}

function placesAt(rules: Ruleset, path: string, held: readonly string[]): Place[] {
  const kinds = [
    ['attacks', 'attackModes', attackModeSettings],
    ['defenses', 'defenseModes', defenseModeSettings],
  ] as const;
  const named = new Map<string, Place[]>();
  for (const [all, branch, fields] of kinds) {
    for (const [field, about] of Object.entries<About>(fields)) {
      const placeOf = (mode: Mode): Place => ({
        name: `${mode.name}.${field}`,
        label: `${mode.name}: ${about.label}`,
        path: [branch, mode.name, field],
        range: about.range,
        now: valueIn(mode, field) ?? (about.range.kind === 'dice' ? '0' : null),
      });
      const modes: readonly Mode[] = rules[branch];
      named.set(`${all}.${field}`, modes.filter(({ name }) => held.includes(name)).map(placeOf));
      for (const place of modes.map(placeOf)) named.set(place.name, [place]);
    }
  }
  for (const [name, { label, range }] of Object.entries(settings))
    named.set(name, [{ name, label, path: [name], range, now: valueIn(rules, name) }]);

  const names = [...named.keys()];
  // A path may also be written out as for a sweep.
  const typed = fold(path.replace(/^rules\.((attack|defense)Modes\.)?/i, ''));
  const found = names.find((name) => fold(name) === typed);
  if (found === undefined) throw new InputError(`There is no such number. ${hint(path, names)}`);
  return named.get(found)!;
}

function valueIn(owner: object, field: string): Value | null {
  const value = owner[field as keyof object] as Value | Dice | null;
  return typeof value === 'object' ? (value?.text ?? null) : value;
}

function dialAt(rules: Ruleset, place: Place, given: readonly Value[] | null): Dial {
  const { name, label, path, range, now } = place;
  if (!canTune(range)) throw new InputError(`${label} is a choice, and only numbers and dice can be tuned.`);
  if (now === null && !given) throw new InputError(`${label} has no limit to move. Give values, as in ${name}=10,30.`);
  const typed = given?.map((value) => {
    const checked = readHouseRules(overlay(rules.house, withValue({}, path, value)));
    const read = valueAt(checked, path) as Value;
    return range.kind === 'dice' ? parseDice(String(read)).text : read;
  });
  const start = now ?? 'unlimited';
  const size = (value: Value): number =>
    typeof value === 'number' ? value : value === 'unlimited' ? Number.MAX_VALUE : average(parseDice(value));
  const values = [...new Set([start, ...(typed ?? valuesAround(rules, place))])].sort((a, b) => size(a) - size(b));
  return { name, label, path, values, start: values.indexOf(start) };
}

function valuesAround(rules: Ruleset, { path, range, now }: Place): Value[] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  if (typeof now === 'string') {
    const dice = parseDice(now);
    const handfuls = dice.handfuls.map(({ count, sides }) => `${count}d${sides}+`).join('');
    return steps
      .filter((step) => step > 0 || lowest(dice) + step >= Math.min(1, dice.handfuls.length))
      .map((step) => parseDice(`${handfuls}${dice.plus + step}`.replace('+-', '-')).text);
  }
  const { min, max } = 'min' in range ? range : { min: 0, max: Number.POSITIVE_INFINITY };
  const stride = strideOf(rules, path.at(-1)!);
  return steps.map((step) => now! + step * stride).filter((value) => value >= min && value <= max);
}

/** The least change that could be felt: a square on a map, or a turn of stun. */
function strideOf({ roundSeconds }: Ruleset, field: string): number {
  if (/range|radius|reach|distance|move|angle/i.test(field)) return 5;
  if (field.endsWith('Multiplier')) return 0.5;
  return { stunSeconds: roundSeconds, roundSeconds: 10 }[field] ?? 1;
}
