import { type Dice, parseDice } from '../../dice/notation.ts';
import { type Ability, abilityTable } from './ability-table.ts';
import { type AttackModeSettings, attackModes, type DefenseModeSettings, defenseModes } from './modes.ts';
import { type Settings, settings } from './settings.ts';

/** What differs from the default rules. */
export interface HouseRules extends Partial<Settings> {
  readonly attackModes?: Readonly<Record<string, Partial<AttackModeSettings>>>;
  readonly defenseModes?: Readonly<Record<string, Partial<DefenseModeSettings>>>;
  /** Replaces the whole table. */
  readonly abilities?: readonly Ability[];
}

export interface AttackMode extends Omit<AttackModeSettings, 'damage' | 'hpDamage' | 'range'> {
  readonly name: string;
  readonly damage: Dice;
  readonly hpDamage: Dice | null;
  /** Null for no limit. */
  readonly range: number | null;
}

export interface DefenseMode extends DefenseModeSettings {
  readonly name: string;
}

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

/** The default rules under house rules that have already been validated. */
export function rulesetOf(house: HouseRules): Ruleset {
  const chosen = { ...defaultSettings, ...house };
  return {
    ...chosen,
    house,
    maxAbilitiesDice: parseDice(chosen.maxAbilitiesDice),
    fearRounds: parseDice(chosen.fearRounds),
    sleepHealing: parseDice(chosen.sleepHealing),
    attackModes: Object.entries(attackModes).map(([name, mode]) =>
      attackMode(name, { ...mode, ...house.attackModes?.[name] }),
    ),
    defenseModes: Object.entries(defenseModes).map(([name, mode]) => {
      const { unlock, cost, bonus, radius } = { ...mode, ...house.defenseModes?.[name] };
      return { name, unlock, cost, bonus, radius };
    }),
    abilities: house.abilities ?? abilityTable,
  };
}

function attackMode(name: string, mode: AttackModeSettings): AttackMode {
  const { unlock, cost, effect, cone, range } = mode;
  const hpDamage = parseDice(mode.hpDamage);
  return {
    name,
    unlock,
    cost,
    effect,
    cone,
    damage: parseDice(mode.damage),
    hpDamage: hpDamage.text === '0' ? null : hpDamage,
    range: range === 'unlimited' ? null : range,
  };
}

/** The attack modes, and then the defense modes. */
export function allModes({ attackModes, defenseModes }: Ruleset): (AttackMode | DefenseMode)[] {
  return [...attackModes, ...defenseModes];
}

export function modesByArrival(rules: Ruleset): (AttackMode | DefenseMode)[] {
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

function overlayModes<Mode>(base: Record<string, Mode>, top: Record<string, Mode>): Record<string, Mode> {
  const changed = Object.entries(top).map(([name, mode]) => [name, { ...base[name], ...mode }]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** The rules as written, with our rulings where they are silent. */
export const defaultRules: Ruleset = rulesetOf({});
