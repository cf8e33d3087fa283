import { limits } from '../../base/limits.ts';
import type { ConditionTraits, SaveKind } from '../data/action.ts';
import { byStandardCondition, type StandardField } from '../data/conditions.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { explainPsionicAC } from '../mechanics/defense.ts';
import { mayWake } from '../mechanics/recovery.ts';
import { winningSide } from '../mechanics/turns.ts';
import { type Actor, DONE, UNTIL_CLEARED } from '../state/actor.ts';
import type { Sum } from '../state/events.ts';
import { fromConditions, psionicAttackModifiers, sum, sumWithoutBase } from '../state/modifiers.ts';
import { Scene } from '../state/scene.ts';
import type { Combatant, State } from '../state/state.ts';
import { bonusOf, type Stat, xpForNextLevel } from '../state/stats.ts';

export interface StandingCondition extends ConditionTraits {
  /** Null if it has no count. */
  readonly rounds: number | null;
  /** In a fight, the round in which its bearer's action will end it. */
  readonly through: number | null;
}

/** `stunned` and `afraid` are the turns still to lose to each. */
type Figures = Readonly<Record<`${Stat}Bonus` | StandardField, number>>;

/** A combatant with everything that the rules derive from their sheet and their neighbours. */
export interface Standing extends Omit<Combatant, 'maintaining' | 'conditions' | `${Stat}Bonus`>, Figures {
  readonly conditions: readonly StandingCondition[];
  /** Whether a condition leaves them nothing but to pass. */
  readonly losesTurns: boolean;
  /** The mode that is up now, chosen or not. */
  readonly defense: string | null;
  readonly down: boolean;
  /** Down or in a coma. */
  readonly out: boolean;
  /** HP less psionic damage. Below 0 is a coma. */
  readonly margin: number;
  readonly mayWake: boolean;
  readonly psionicAC: number;
  readonly psionicACSum: Sum;
  /** `ac` is the sheet's. This has what conditions add to it too. */
  readonly acSum: Sum;
  /** For attack modes. */
  readonly attackBonus: number;
  readonly attackBonusSum: Sum;
  readonly saveBonuses: Readonly<Record<SaveKind, number>>;
  readonly saveDC: number;
  readonly attackModes: readonly string[];
  readonly defenseModes: readonly string[];
  readonly maintaining: readonly string[];
  readonly xpForNextLevel: number;
}

/** Where someone comes in this round. One who waits moves down to their later speed. */
export interface Place {
  readonly id: string;
  readonly speed: number;
  readonly status: 'acting' | 'to come' | 'waiting' | 'done' | 'out';
  /** The round of the last turn that they lose to a condition, or null if they lose none or there is no count. */
  readonly dazedThrough: number | null;
}

export interface Standings {
  readonly round: number | null;
  /** The name of whoever acts now. */
  readonly turn: string | null;
  /** The one side left standing, if others have fallen. */
  readonly winner: string | null;
  readonly clock: number;
  /** Empty outside a fight. */
  readonly order: readonly Place[];
  readonly combatants: readonly Standing[];
}

/** The state as people read it. */
export function standings(rules: Ruleset, state: State): Standings {
  const scene = new Scene(rules, state);
  const order = scene.order.slots
    .filter(({ actor, speed }) => speed === (actor.speed === DONE ? actor.speeds[0] : actor.speed))
    .map(({ actor, speed }): Place => {
      const dazedThrough = actor.losesTurns ? lastRound(scene, actor, actor.turnsToLose) : null;
      return { id: actor.sheet.id, speed, status: statusOf(scene, actor), dazedThrough };
    });
  return {
    round: scene.round || null,
    turn: scene.turn?.name ?? null,
    winner: winningSide(scene),
    clock: state.clock,
    order,
    combatants: scene.everyone.map((actor) => standingOf(scene, actor)),
  };
}

function statusOf({ turn }: Scene, actor: Actor): Place['status'] {
  if (actor.out) return 'out';
  if (actor === turn) return 'acting';
  return actor.speed === DONE ? 'done' : actor.waits > 0 ? 'waiting' : 'to come';
}

/** The round in which they will have spent this many more actions. */
function lastRound({ round }: Scene, actor: Actor, actions: number): number | null {
  if (round === 0 || actions === UNTIL_CLEARED) return null;
  return round + actions - (actor.speed === DONE ? 0 : 1);
}

/** Each field is named, since V8 takes several times as long to add so many to a copy. */
function standingOf(scene: Scene, actor: Actor): Standing {
  const { rules } = scene;
  const sheet = actor.save();
  const psionicACSum = explainPsionicAC(scene, actor);
  const turnsUnder = (name: string): number =>
    Math.min(limits.turns, actor.conditions.find(({ condition }) => condition.name === name)?.rounds ?? 0);
  return {
    id: sheet.id,
    name: sheet.name,
    side: sheet.side,
    level: sheet.level,
    hp: sheet.hp,
    maxHp: sheet.maxHp,
    unhealable: sheet.unhealable,
    psionicDamage: sheet.psionicDamage,
    coma: sheet.coma,
    conditions: actor.conditions.map(({ condition, rounds }) => ({
      ...condition.traits,
      rounds: rounds === UNTIL_CLEARED ? null : rounds,
      through: lastRound(scene, actor, rounds),
    })),
    str: sheet.str,
    dex: sheet.dex,
    mind: sheet.mind,
    cha: sheet.cha,
    strBonus: bonusOf(rules, sheet, 'str'),
    dexBonus: bonusOf(rules, sheet, 'dex'),
    mindBonus: actor.mind,
    chaBonus: bonusOf(rules, sheet, 'cha'),
    fortitudeModifier: sheet.fortitudeModifier,
    reflexModifier: sheet.reflexModifier,
    willModifier: sheet.willModifier,
    fearModifier: sheet.fearModifier,
    mindless: sheet.mindless,
    checked: sheet.checked,
    abilities: sheet.abilities,
    maxAbilities: sheet.maxAbilities,
    modes: sheet.modes,
    maintaining: sheet.maintaining.map(({ ability }) => ability),
    defense: actor.defense?.name ?? null,
    experienceBase: sheet.experienceBase,
    xp: sheet.xp,
    ac: sheet.ac,
    weapon: sheet.weapon,
    actions: sheet.actions,
    usedToday: sheet.usedToday,
    receivedToday: sheet.receivedToday,
    move: sheet.move,
    at: sheet.at,
    tactic: sheet.tactic,
    absent: sheet.absent,
    hidden: sheet.hidden,
    class: sheet.class,
    race: sheet.race,
    notes: sheet.notes,
    losesTurns: actor.losesTurns,
    down: actor.hp === 0,
    out: actor.out,
    margin: actor.margin,
    mayWake: mayWake(actor),
    psionicAC: psionicACSum.total,
    psionicACSum,
    acSum: sum(sheet.ac, ...fromConditions(actor, 'ac')),
    attackBonus: actor.psionicAttackBonus,
    attackBonusSum: sumWithoutBase(psionicAttackModifiers(actor)),
    saveBonuses: {
      fortitude: actor.saveBonus('fortitude'),
      reflex: actor.saveBonus('reflex'),
      will: actor.saveBonus('will'),
      presence: actor.saveBonus('presence'),
    },
    saveDC: actor.saveDC,
    attackModes: actor.attackModes.map(({ name }) => name),
    defenseModes: actor.defenseModes.map(({ name }) => name),
    xpForNextLevel: xpForNextLevel(sheet),
    ...byStandardCondition('field', turnsUnder),
  };
}

/** The side that has won, which is the only one with anyone standing. Null while it is open, or if all have fallen. */
export function winner(rules: Ruleset, state: State): string | null {
  return winningSide(new Scene(rules, state));
}
