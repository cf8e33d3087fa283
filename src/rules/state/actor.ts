import type { Action, SaveKind } from '../data/action.ts';
import { abilityNamed, actionPlan, type ConditionPlan, conditionPlan, modePlan, type Plan } from '../data/plan.ts';
import type { DefenseMode, Ruleset } from '../data/ruleset.ts';
import { overwhelmed } from './coma.ts';
import {
  fromConditions,
  psionicACModifiers,
  psionicAttackModifiers,
  saveDCModifiers,
  saveModifiers,
  total,
} from './modifiers.ts';
import type { BorneCondition, Combatant, Point } from './state.ts';
import { bonusOf, modesHeld } from './stats.ts';

/** In place of a Strike Speed, for someone with no place left in the round. */
export const DONE: number = -1;
/** In place of a count, for a condition that has none. It outlasts any that has. */
export const UNTIL_CLEARED: number = 2 ** 30 - 1;

/** A condition on someone. */
export interface Dose {
  readonly condition: ConditionPlan;
  rounds: number;
  /** Brought by the action that its bearer is now taking. */
  fresh: boolean;
}

/** An ability that is being paid for. */
export interface Upkeep {
  readonly ability: string;
  readonly hp: number;
  readonly seconds: number;
  readonly meanwhile: ConditionPlan | null;
  secondsLeft: number;
}

const NONE: readonly never[] = [];
/** The one list of no conditions, so that having none takes one comparison to tell. */
export const NO_DOSES: readonly Dose[] = NONE;

/** The working copy of a Combatant: what a fight changes is mutable, and the rest is worked out from the sheet. */
export class Actor {
  hp: number = 0;
  psionicDamage: number = 0;
  coma: boolean = false;
  /** Down or in a coma. Only `checkFall` and `checkRise` change it. */
  out: boolean = false;
  /** The Strike Speed at which they act next this round, or DONE. */
  speed: number = DONE;
  /** Change it through the scene, which keeps track of auras. */
  defense: DefenseMode | null = null;
  /** The bonus of that mode, or 0. */
  guard: number = 0;
  x: number = 0;
  y: number = 0;
  placed: boolean = false;
  unhealable: number = 0;
  /** These lists are replaced, never changed. The first, through `bear`. */
  conditions: readonly Dose[] = NONE;
  upkeeps: readonly Upkeep[] = NONE;
  usedToday: readonly string[] = NONE;
  receivedToday: readonly string[] = NONE;
  /** A plan for each charge used since the sheet was read. */
  chargesUsed: readonly Plan[] = NONE;

  // What the sheet and the conditions come to.
  losesTurns: boolean = false;
  /** What conditions add to an attack that has a bonus of its own. */
  attackModifier: number = 0;
  psionicAttackBonus: number = 0;
  ac: number = 0;
  /** Psionic AC with no defense mode. */
  barePsionicAC: number = 0;
  private saveBonuses: Partial<Record<SaveKind, number>> | null = null;

  /** Their index in the list of combatants. */
  seat: number = 0;
  name: string = '';
  maxHp: number = 0;
  move: number = 0;
  mind: number = 0;
  saveDC: number = 0;
  mindless: boolean = false;
  absent: boolean = false;
  weapon: Plan | null = null;
  actions: readonly Plan[] = NONE;
  attackModes: readonly Plan[] = NONE;
  defenseModes: readonly DefenseMode[] = NONE;
  freeDefense: DefenseMode | null = null;
  /** Each Strike Speed at which they have a place, from the highest down. */
  speeds: readonly number[] = NONE;
  firstSpeed: number = 0;
  /** The combatant as last read. */
  sheet: Combatant;
  readonly rules: Ruleset;

  constructor(rules: Ruleset, sheet: Combatant) {
    this.rules = rules;
    this.sheet = sheet;
    this.read(sheet);
  }

  /** Takes on all that a sheet says. Call it through the scene, which keeps its lists in step. */
  read(sheet: Combatant): void {
    const { rules } = this;
    const waits = this.waits;
    this.sheet = sheet;
    this.name = sheet.name;
    this.hp = sheet.hp;
    this.psionicDamage = sheet.psionicDamage;
    this.coma = sheet.coma || overwhelmed(sheet.hp, sheet.psionicDamage);
    this.out = this.coma || sheet.hp === 0;
    this.at = sheet.at;
    this.unhealable = sheet.unhealable;
    this.usedToday = sheet.usedToday;
    this.receivedToday = sheet.receivedToday;
    this.chargesUsed = NONE;
    this.maxHp = sheet.maxHp;
    this.move = sheet.move;
    this.mind = bonusOf(rules, sheet, 'mind');
    this.saveDC = rules.saveDC + total(saveDCModifiers(sheet.level));
    this.mindless = sheet.mindless;
    this.absent = sheet.absent;
    this.weapon = sheet.weapon && actionPlan(rules, sheet.weapon, 'strike');
    this.actions = sheet.actions.map((action) => actionPlan(rules, action, 'act'));
    this.attackModes = modesHeld(rules.attackModes, sheet).map((mode) => modePlan(rules, mode));
    this.defenseModes = modesHeld(rules.defenseModes, sheet);
    this.freeDefense = bestFree(this.defenseModes);
    const chosen = this.defenseModes.find((mode) => mode.name === sheet.defense);
    this.defense = this.out ? null : (chosen ?? this.freeDefense);
    this.guard = this.defense?.bonus ?? 0;
    this.speeds = this.strikeSpeeds();
    this.firstSpeed = this.speeds[0]!;
    if (this.speed !== DONE) this.waits = waits;
    this.upkeeps =
      this.out || sheet.maintaining.length === 0
        ? NONE
        : sheet.maintaining.flatMap((each) => this.upkeepOf(each.ability, each.secondsLeft));
    this.bear([
      ...this.upkeeps.flatMap(({ meanwhile }) => (meanwhile ? doseOf(meanwhile) : [])),
      ...sheet.conditions.map((each) => doseOf(conditionPlan(rules, each), each.rounds)),
    ]);
    this.addUp();
  }

  private strikeSpeeds(): number[] {
    const speeds = new Set(this.actions.map(({ speed }) => speed));
    if (this.weapon) speeds.add(this.weapon.speed);
    if (this.sheet.abilities.length + this.attackModes.length > 0) speeds.add(this.rules.psionicSpeed);
    return speeds.size > 0 ? [...speeds].sort((a, b) => b - a) : [this.rules.weaponSpeed];
  }

  /** The upkeep of an ability, if it is held and has one. A first interval is whole. */
  upkeepOf(ability: string, secondsLeft?: number): Upkeep[] {
    const { upkeep, meanwhile } = abilityNamed(this.rules, ability)?.ability ?? {};
    if (!upkeep || !this.sheet.abilities.includes(ability)) return [];
    const seconds = upkeep.minutes * 60;
    const condition = meanwhile ? conditionPlan(this.rules, meanwhile) : null;
    return [{ ability, hp: upkeep.hp, seconds, meanwhile: condition, secondsLeft: secondsLeft ?? seconds }];
  }

  /** Puts them under exactly these conditions. Their numbers are added up again only if any could have moved. */
  bear(conditions: readonly Dose[]): void {
    const before = this.conditions;
    this.conditions = conditions.length === 0 ? NO_DOSES : conditions;
    this.losesTurns = this.turnsToLose > 0;
    if (anyModifies(before) || anyModifies(conditions)) this.addUp();
  }

  private addUp(): void {
    this.attackModifier = total(fromConditions(this, 'attack'));
    this.psionicAttackBonus = total(psionicAttackModifiers(this));
    this.ac = this.sheet.ac + total(fromConditions(this, 'ac'));
    this.barePsionicAC = this.rules.basePsionicAC + total(psionicACModifiers(this));
    this.saveBonuses = null;
  }

  saveBonus(kind: SaveKind): number {
    this.saveBonuses ??= { fortitude: undefined, reflex: undefined, will: undefined, presence: undefined };
    this.saveBonuses[kind] ??= total(saveModifiers(this, kind));
    return this.saveBonuses[kind];
  }

  get at(): Point | null {
    return this.placed ? [this.x, this.y] : null;
  }

  set at(point: Point | null) {
    this.placed = point !== null;
    this.x = point?.[0] || 0;
    this.y = point?.[1] || 0;
  }

  /** How much more they can take before a coma. */
  get margin(): number {
    return this.hp - this.psionicDamage;
  }

  /** Conditions count down together, so the longest decides. */
  get turnsToLose(): number {
    const { conditions } = this;
    let turns = 0;
    for (let i = 0; i < conditions.length; i++)
      if (conditions[i]!.condition.losesTurns) turns = Math.max(turns, conditions[i]!.rounds);
    return turns;
  }

  /** How many of their places in this round have gone by. */
  get waits(): number {
    return this.speed === DONE ? this.speeds.length : this.speeds.indexOf(this.speed);
  }

  /** Whoever has not acted keeps at least their last place. */
  set waits(count: number) {
    this.speed = this.speeds[Math.min(count, this.speeds.length - 1)]!;
  }

  /** The weapon, then the other actions. */
  get ownActions(): readonly Plan[] {
    return this.weapon ? [this.weapon, ...this.actions] : this.actions;
  }

  /** Those of their abilities that the table in force has. */
  get abilities(): Plan[] {
    return this.sheet.abilities.flatMap((name) => abilityNamed(this.rules, name) ?? []);
  }

  /** Null if there is no limit. */
  usesLeft(plan: Plan): number | null {
    const { name, perDay, charges } = plan;
    const today = perDay === null ? null : Math.max(0, perDay - countOf(this.usedToday, name));
    return charges === null ? today : Math.min(today ?? charges, charges - countOf(this.chargesUsed, plan));
  }

  /** Takes on all that play can change from another Actor with the same sheet. In a scene, call it through that. */
  restore(from: Actor): void {
    this.hp = from.hp;
    this.psionicDamage = from.psionicDamage;
    this.coma = from.coma;
    this.out = from.out;
    this.speed = from.speed;
    this.defense = from.defense;
    this.guard = from.guard;
    this.x = from.x;
    this.y = from.y;
    this.unhealable = from.unhealable;
    if (this.usedToday !== from.usedToday) this.usedToday = from.usedToday;
    if (this.receivedToday !== from.receivedToday) this.receivedToday = from.receivedToday;
    if (this.chargesUsed !== from.chargesUsed) this.chargesUsed = from.chargesUsed;
    if (this.upkeeps !== NONE || from.upkeeps !== NONE) this.copyUpkeeps(from);
    if (this.conditions !== NO_DOSES || from.conditions !== NO_DOSES) this.copyConditions(from);
  }

  private copyUpkeeps({ upkeeps }: Actor): void {
    this.upkeeps = upkeeps.length === 0 ? NONE : upkeeps.map((upkeep) => ({ ...upkeep }));
  }

  /** A dose with no count never changes, so it can be shared. */
  private copyConditions({ conditions }: Actor): void {
    const lasting = conditions.every(({ rounds }) => rounds === UNTIL_CLEARED);
    this.bear(lasting ? conditions : conditions.map(({ condition, rounds }) => doseOf(condition, rounds)));
  }

  /** The sheet as it now stands. Most steps leave most combatants alone, and those keep the sheet that they had. */
  save(): Combatant {
    if (this.isAsRead()) return this.sheet;
    const { sheet, hp, psionicDamage, coma, at, unhealable, usedToday, receivedToday, upkeeps } = this;
    const kept = this.conditions.filter(({ condition }) => !upkeeps.some(({ meanwhile }) => meanwhile === condition));
    return {
      ...sheet,
      hp,
      psionicDamage,
      coma,
      at,
      unhealable,
      usedToday,
      receivedToday,
      defense: this.chosenDefense,
      maintaining: upkeeps.map(({ ability, secondsLeft }) => ({ ability, secondsLeft })),
      conditions: kept.map(borneCondition),
      weapon: sheet.weapon && this.withChargesLeft(sheet.weapon, this.weapon!),
      actions: sheet.actions.map((action, index) => this.withChargesLeft(action, this.actions[index]!)),
    };
  }

  private get chosenDefense(): string | null {
    return this.defense === this.freeDefense ? null : (this.defense?.name ?? null);
  }

  /** Counts change in place, so anyone with a condition or an upkeep is taken to have changed. */
  private isAsRead(): boolean {
    const { sheet } = this;
    return (
      this.hp === sheet.hp &&
      this.psionicDamage === sheet.psionicDamage &&
      this.coma === sheet.coma &&
      this.unhealable === sheet.unhealable &&
      this.usedToday === sheet.usedToday &&
      this.receivedToday === sheet.receivedToday &&
      this.chosenDefense === sheet.defense &&
      (sheet.at ? this.placed && Object.is(this.x, sheet.at[0]) && Object.is(this.y, sheet.at[1]) : !this.placed) &&
      this.conditions.length + this.upkeeps.length + this.chargesUsed.length === 0 &&
      sheet.conditions.length + sheet.maintaining.length === 0
    );
  }

  private withChargesLeft<Written extends Action>(action: Written, plan: Plan): Written {
    const used = countOf(this.chargesUsed, plan);
    return used === 0 ? action : { ...action, charges: plan.charges! - used };
  }
}

export function doseOf(condition: ConditionPlan, rounds: number = UNTIL_CLEARED): Dose {
  return { condition, rounds, fresh: false };
}

function borneCondition({ condition, rounds }: Dose): BorneCondition {
  return rounds === UNTIL_CLEARED ? condition.traits : { ...condition.traits, rounds };
}

function anyModifies(doses: readonly Dose[]): boolean {
  for (let i = 0; i < doses.length; i++) if (doses[i]!.condition.modifies) return true;
  return false;
}

function countOf<Item>(items: readonly Item[], item: Item): number {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (items[i] === item) count++;
  return count;
}

function bestFree(modes: readonly DefenseMode[]): DefenseMode | null {
  let best: DefenseMode | null = null;
  for (const mode of modes) if (mode.cost === 0 && mode.bonus > (best?.bonus ?? -1)) best = mode;
  return best;
}
