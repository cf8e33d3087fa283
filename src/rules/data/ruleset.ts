import { InputError } from '../../base/input-error.ts';
import { fold, hint, quote, slipFor } from '../../base/names.ts';
import { listed } from '../../base/words.ts';
import { type Dice, parseDice } from '../../dice/notation.ts';
import { type Ability, abilityTable } from './ability-table.ts';
import type { Condition, SaveKind } from './action.ts';
import { standardEffect } from './conditions.ts';
import {
  type AttackModeSettings,
  attackModes,
  type DefenseModeSettings,
  defenseModes,
  type ModeRider,
  plainAttack,
  plainDefense,
} from './modes.ts';
import { type Settings, settings } from './settings.ts';

/** What differs from the default rules. A mode with a new name is added to the others. */
export interface HouseRules extends Partial<Settings> {
  readonly attackModes?: Readonly<Record<string, Partial<AttackModeSettings> & ModeRider>>;
  readonly defenseModes?: Readonly<Record<string, Partial<DefenseModeSettings>>>;
  /** Replaces the whole table. */
  readonly abilities?: readonly Ability[];
}

/** Whether a mode is as the posts give it, or a house rule has changed or added it. */
export type Origin = 'posts' | 'changed' | 'added';

export interface AttackMode extends Omit<AttackModeSettings, 'damage' | 'hpDamage' | 'range'> {
  readonly name: string;
  readonly origin: Origin;
  readonly damage: Dice;
  readonly hpDamage: Dice | null;
  /** Null for no limit. */
  readonly range: number | null;
  /** These two are given outright, or else follow from `effect`. */
  readonly save: SaveKind | null;
  readonly inflicts: Condition | null;
}

export interface DefenseMode extends DefenseModeSettings {
  readonly name: string;
  readonly origin: Origin;
}

export type Mode = AttackMode | DefenseMode;

type DiceSetting = 'maxAbilitiesDice' | 'fearRounds' | 'sleepHealing';

/** The rules in force, with every name resolved and all dice parsed. It is plain data, so a worker can be sent it. */
export interface Ruleset extends Omit<Settings, DiceSetting>, Readonly<Record<DiceSetting, Dice>> {
  readonly house: HouseRules;
  readonly attackModes: readonly AttackMode[];
  readonly defenseModes: readonly DefenseMode[];
  readonly abilities: readonly Ability[];
}

const defaultSettings = Object.fromEntries(
  Object.entries(settings).map(([name, setting]) => [name, setting.default]),
) as unknown as Settings;

/** The default rules under house rules whose form has been validated. Throws an InputError if they do not add up. */
export function rulesetOf(house: HouseRules): Ruleset {
  const chosen = { ...defaultSettings, ...house };
  if (chosen.coneShortRange > chosen.coneMediumRange)
    throw new InputError(
      `A cone's short range of ${chosen.coneShortRange} ft cannot be more than its medium range of ${chosen.coneMediumRange} ft.`,
    );
  refuseSlips(house);
  return {
    ...chosen,
    house,
    maxAbilitiesDice: parseDice(chosen.maxAbilitiesDice),
    fearRounds: parseDice(chosen.fearRounds),
    sleepHealing: parseDice(chosen.sleepHealing),
    attackModes: modesInForce<AttackModeSettings & ModeRider>(
      attackModes,
      house.attackModes,
      plainAttack,
      'damage',
    ).map((mode) => attackMode(chosen, mode)),
    defenseModes: modesInForce(defenseModes, house.defenseModes, plainDefense, 'bonus').map(
      ({ name, origin, unlock, cost, bonus, radius }) => ({ name, origin, unlock, cost, bonus, radius }),
    ),
    abilities: house.abilities ?? abilityTable,
  };
}

type Named<Fields> = Fields & { readonly name: string; readonly origin: Origin };

function modesInForce<Fields extends object>(
  posted: Readonly<Record<string, Fields>>,
  house: Readonly<Record<string, Partial<Fields>>> = {},
  plain: Partial<Fields>,
  strength: 'damage' | 'bonus',
): Named<Fields>[] {
  const [written, given] = [new Map(Object.entries(posted)), new Map(Object.entries(house))];
  return [...new Set([...written.keys(), ...given.keys()])].map((name) => {
    const [before, changes = {}] = [written.get(name), given.get(name)];
    const missing = before ? [] : ['unlock', 'cost', strength].filter((field) => !(field in changes));
    if (missing.length > 0)
      throw new InputError(
        `There is no mode called ${quote(name)}. ${hint(name, [...written.keys()])} To add it, give its ${listed(missing)}.`,
      );
    const differs = Object.entries(changes).some(([field, value]) => before?.[field as keyof Fields] !== value);
    const origin = !before ? 'added' : differs ? 'changed' : 'posts';
    return { ...plain, ...before, ...changes, name, origin } as Named<Fields>;
  });
}

/** A slip in a mode's name would otherwise add a mode, and leave the one that was meant as it was. */
function refuseSlips(house: HouseRules): void {
  const names = [...Object.keys(attackModes), ...Object.keys(defenseModes)];
  const added = (given: object = {}, posted: object): string[] =>
    Object.keys(given).filter((name) => !Object.hasOwn(posted, name));
  for (const name of [...added(house.attackModes, attackModes), ...added(house.defenseModes, defenseModes)]) {
    const meant = slipFor(name, names);
    if (meant !== undefined)
      throw new InputError(
        `There is no mode called ${quote(name)}. Did you mean ${quote(meant)}? A new mode needs a name less like one in use.`,
      );
    names.push(name);
  }
}

function attackMode(chosen: Settings, mode: Named<AttackModeSettings & ModeRider>): AttackMode {
  const { name, origin, unlock, cost, effect, cone, range } = mode;
  const hpDamage = parseDice(mode.hpDamage);
  const standard = effect === 'none' ? null : standardEffect(chosen, effect);
  return {
    name,
    origin,
    unlock,
    cost,
    effect: mode.inflicts ? 'none' : effect,
    cone,
    damage: parseDice(mode.damage),
    hpDamage: hpDamage.text === '0' ? null : hpDamage,
    range: range === 'unlimited' ? null : range,
    save: mode.save ?? standard?.save ?? null,
    inflicts: mode.inflicts ?? standard?.inflicts ?? null,
  };
}

/** The attack modes, and then the defense modes. */
export function allModes({ attackModes, defenseModes }: Ruleset): Mode[] {
  return [...attackModes, ...defenseModes];
}

export function modesByArrival(rules: Ruleset): Mode[] {
  return allModes(rules).sort((a, b) => a.unlock - b.unlock);
}

/** `top` laid over `base`, value by value. */
export function overlay(base: HouseRules, top: HouseRules): HouseRules {
  return {
    ...base,
    ...top,
    ...(base.attackModes && top.attackModes && { attackModes: overlayModes(base.attackModes, top.attackModes) }),
    ...(base.defenseModes && top.defenseModes && { defenseModes: overlayModes(base.defenseModes, top.defenseModes) }),
  };
}

function overlayModes<Fields>(base: Record<string, Fields>, top: Record<string, Fields>): Record<string, Fields> {
  const changed = Object.entries(top).map(([typed, mode]) => {
    const name = Object.keys(base).find((each) => fold(each) === fold(typed)) ?? typed;
    return [name, { ...base[name], ...mode }];
  });
  return { ...base, ...Object.fromEntries(changed) };
}

/** The rules as written, with our rulings where they are silent. */
export const defaultRules: Ruleset = rulesetOf({});
