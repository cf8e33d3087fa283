import { type Dice, parseDice } from '../../dice/notation.ts';
import type { AttackMode, DefenseMode, Ruleset } from '../data/ruleset.ts';
import type { Combatant, Maintained, Point } from './state.ts';
import { chaBonus, halfLevel, manifested, mindBonus } from './stats.ts';

/** How far through the round a combatant is: before their earlier action, before their later one, or finished. */
export const READY = 0;
export const WAITING = 1;
export const DONE = 2;
export type Stage = typeof READY | typeof WAITING | typeof DONE;

export interface Armament {
  readonly name: string;
  readonly bonus: number;
  readonly damage: Dice;
  readonly speed: number;
}

export interface Neighbour {
  readonly actor: Actor;
  readonly distance: number;
}

/** A combatant while the rules work on them: what changes in a fight is mutable, and the rest is worked out once. */
export class Actor {
  hp: number;
  psionicDamage: number;
  coma: boolean;
  /** Down or in a coma. Only `checkFall` and `checkRise` change it. */
  out: boolean;
  stunned: number;
  afraid: number;
  defense: DefenseMode | null;
  stage: Stage = READY;
  at: Point | null;
  /** Those whose auras could reach this far. Null until asked for, and again after anyone moves. */
  wardens: readonly Neighbour[] | null = null;

  /** Their index in the list of combatants. */
  readonly seat: number;
  readonly name: string;
  readonly mind: number;
  readonly cha: number;
  readonly attackBonus: number;
  /** Psionic AC with no defense mode. */
  readonly bareAC: number;
  readonly saveDC: number;
  readonly ac: number;
  readonly mindless: boolean;
  readonly weapon: Armament | null;
  readonly attackModes: readonly AttackMode[];
  readonly defenseModes: readonly DefenseMode[];
  readonly freeDefense: DefenseMode | null;
  readonly earlySpeed: number;
  readonly lateSpeed: number;
  /** The combatant as the scene found them. */
  readonly sheet: Combatant;

  constructor(rules: Ruleset, sheet: Combatant, seat: number) {
    const { weapon, abilities } = sheet;
    this.sheet = sheet;
    this.seat = seat;
    this.name = sheet.name;
    this.hp = sheet.hp;
    this.psionicDamage = sheet.psionicDamage;
    this.coma = sheet.coma || overwhelmed(sheet.hp, sheet.psionicDamage);
    this.out = this.coma || sheet.hp === 0;
    this.stunned = sheet.stunned;
    this.afraid = sheet.afraid;
    this.at = sheet.at;
    this.mind = mindBonus(rules, sheet);
    this.cha = chaBonus(rules, sheet);
    this.attackBonus = this.mind + abilities.length;
    this.bareAC = rules.basePsionicAC + this.mind;
    this.saveDC = rules.saveDC - halfLevel(sheet.level);
    this.ac = sheet.ac;
    this.mindless = sheet.mindless;
    this.weapon = weapon && {
      name: weapon.name,
      bonus: weapon.bonus,
      damage: parseDice(weapon.damage),
      speed: weapon.speed ?? rules.weaponSpeed,
    };
    this.attackModes = manifested(rules.attackModes, abilities.length);
    this.defenseModes = manifested(rules.defenseModes, abilities.length);
    this.freeDefense = bestFree(this.defenseModes);
    const chosen = this.defenseModes.find((mode) => mode.name === sheet.defense);
    this.defense = this.out ? null : (chosen ?? this.freeDefense);

    const psionicSpeed = abilities.length > 0 || this.attackModes.length > 0 ? rules.psionicSpeed : undefined;
    const oneSpeed = psionicSpeed ?? this.weapon?.speed ?? rules.weaponSpeed;
    const otherSpeed = this.weapon?.speed ?? oneSpeed;
    this.earlySpeed = Math.max(oneSpeed, otherSpeed);
    this.lateSpeed = Math.min(oneSpeed, otherSpeed);
  }

  /** The Strike Speed at which they act next this round. */
  get speed(): number {
    return this.stage === WAITING ? this.lateSpeed : this.earlySpeed;
  }

  /** How much more they can take before a coma. */
  get margin(): number {
    return this.hp - this.psionicDamage;
  }

  /** Stunned or afraid, and so bound to pass. */
  get dazed(): boolean {
    return this.stunned > 0 || this.afraid > 0;
  }

  /** Stun and fear count down together, so the longer decides. */
  get turnsToLose(): number {
    return Math.max(this.stunned, this.afraid);
  }

  /** Takes on everything that a fight can change from another Actor made from the same sheet and rules. */
  restore(from: Actor): void {
    this.hp = from.hp;
    this.psionicDamage = from.psionicDamage;
    this.coma = from.coma;
    this.out = from.out;
    this.stunned = from.stunned;
    this.afraid = from.afraid;
    this.defense = from.defense;
    this.stage = from.stage;
  }

  save(maintaining: readonly Maintained[]): Combatant {
    const { hp, psionicDamage, coma, stunned, afraid, at } = this;
    const defense = this.defense === this.freeDefense ? null : (this.defense?.name ?? null);
    return { ...this.sheet, hp, psionicDamage, coma, stunned, afraid, at, defense, maintaining };
  }
}

/** Whether these two numbers mean a coma. */
export function overwhelmed(hp: number, psionicDamage: number): boolean {
  return psionicDamage > hp;
}

function bestFree(modes: readonly DefenseMode[]): DefenseMode | null {
  let best: DefenseMode | null = null;
  for (const mode of modes) if (mode.cost === 0 && mode.bonus > (best?.bonus ?? -1)) best = mode;
  return best;
}
