import { findNamed } from '../../base/names.ts';
import type { Roller } from '../../dice/roller.ts';
import type { DefenseMode, Ruleset } from '../data/ruleset.ts';
import { Actor, DONE } from './actor.ts';
import type { Log } from './log.ts';
import { refuse } from './refusal.ts';
import { type Combatant, type Fight, isId, type State, stateVersion } from './state.ts';
import { TurnOrder } from './turn-order.ts';

const noDice: Roller = { roll: (count, sides, purpose, who) => refuse('needsDice', { count, sides, purpose, who }) };

/**
 * A working copy of a State, which the rule functions change in place. The table opens one for each step and keeps
 * the result only if the step is taken. The simulator keeps one for millions of fights.
 */
export class Scene {
  readonly rules: Ruleset;
  /** Two of the rules that every turn asks about. */
  readonly paysEachRound: boolean;
  readonly rollsEachRound: boolean;
  dice: Roller;
  log: Log | null = null;
  everyone: readonly Actor[] = [];
  /** Everyone who is not absent. */
  present: readonly Actor[] = [];
  /** Those present whose defense mode covers others, the strongest first. */
  auras: readonly Actor[] = [];
  /** The bonus of the first of them, or 0. Nobody whose own is as high need look at them. */
  strongestAura: number = 0;
  /** False as long as nobody has maintained anything, which spares the clock a search. */
  anyUpkeep: boolean = false;
  /** Counts each time that anyone goes out or comes back, so that a caller can notice without searching. */
  fallsAndRises: number = 0;
  clock: number;
  nextId: number;

  /** 0 outside a fight. */
  round: number = 0;
  /** Whether anyone has acted or waited in this round. */
  begun: boolean = false;
  turn: Actor | null = null;
  order: TurnOrder = new TurnOrder([]);
  /** No slot before this one is still to be offered. */
  cursor: number = 0;

  /** By id and by name, made when first needed. Null stands for a name that several share. */
  private index: Map<string, Actor | null> | null = null;

  constructor(rules: Ruleset, state: State, dice: Roller = noDice) {
    this.rules = rules;
    this.paysEachRound = rules.defenseCost === 'per-round';
    this.rollsEachRound = rules.initiativeRoll === 'per-round';
    this.dice = dice;
    this.clock = state.clock;
    this.nextId = state.nextId;
    this.seat(state.combatants.map((sheet) => new Actor(rules, sheet)));
    if (state.fight) this.resume(state.fight);
  }

  private resume({ round, begun, sides, rolls, turn, waiting, done }: Fight): void {
    this.round = round;
    this.begun = begun;
    this.order = new TurnOrder(this.everyone, sides, rolls);
    this.turn = this.present.find(({ sheet }) => sheet.id === turn) ?? null;
    const finished = new Set(done);
    for (const actor of this.everyone) {
      const { id } = actor.sheet;
      if (finished.has(id)) actor.speed = DONE;
      else actor.waits = waiting.filter((each) => each === id).length;
    }
  }

  /** Makes these the combatants, in this order, and keeps the fight where it is. */
  seat(everyone: readonly Actor[]): void {
    everyone.forEach((actor, seat) => {
      actor.seat = seat;
    });
    this.everyone = everyone;
    this.present = everyone.filter(({ sheet }) => !sheet.absent);
    this.auras = this.present.filter(({ defense }) => isAura(defense)).sort(strongestAuraFirst);
    this.strongestAura = this.auras[0]?.guard ?? 0;
    this.anyUpkeep = everyone.some(({ upkeeps }) => upkeeps.length > 0);
    this.index = null;
    if (this.round === 0) return;
    if (this.turn && !this.present.includes(this.turn)) this.turn = null;
    this.order = new TurnOrder(everyone, this.order.sides, this.order.rolls);
    this.cursor = 0;
  }

  /** Gives these actors new sheets. The lists are made again only if they could have changed. */
  revise(actors: readonly Actor[], change: (sheet: Combatant) => Combatant): void {
    const listing = ({ sheet, speeds, defense, upkeeps }: Actor): string =>
      [sheet.name, sheet.side, sheet.absent, speeds, isAura(defense) && defense.name, upkeeps.length > 0].join('\n');
    let relist = false;
    for (const actor of actors) {
      const before = listing(actor);
      actor.read(change(actor.save()));
      relist ||= listing(actor) !== before;
    }
    if (relist) this.seat(this.everyone);
  }

  /** Gives `actor` all that a fight can change from their like in another scene of the same state. */
  restore(actor: Actor, from: Actor): void {
    if (actor.defense !== from.defense) this.setDefense(actor, from.defense);
    actor.restore(from);
  }

  setDefense(actor: Actor, mode: DefenseMode | null): void {
    const before = actor.defense;
    actor.defense = mode;
    actor.guard = mode === null ? 0 : mode.bonus;
    if (isAura(before) || isAura(mode)) this.relistAura(actor);
  }

  private relistAura(actor: Actor): void {
    const auras = this.auras.filter((other) => other !== actor);
    if (isAura(actor.defense) && !actor.absent) {
      let place = auras.length;
      for (; place > 0 && strongestAuraFirst(actor, auras[place - 1]!) < 0; place--) auras[place] = auras[place - 1]!;
      auras[place] = actor;
    }
    this.auras = auras;
    this.strongestAura = auras[0]?.guard ?? 0;
  }

  /** The combatant with this id or, failing that, this name. */
  find(idOrName: string): Actor {
    this.index ??= indexOf(this.everyone);
    const exact = this.index.get(idOrName);
    if (exact) return exact;
    const names = this.everyone.map(({ name }) => name);
    const { name } =
      findNamed(this.everyone, idOrName) ??
      (isId(idOrName) ? refuse('gone', {}) : refuse('unknown', { kind: 'combatant', name: idOrName, names }));
    return this.index.get(name) ?? refuse('ambiguous', { name });
  }

  /** The sides of those who are present, in list order. */
  get sides(): string[] {
    return [...new Set(this.present.map(({ sheet }) => sheet.side))];
  }

  save(): State {
    const { everyone, clock, nextId } = this;
    const combatants = everyone.map((actor) => actor.save());
    return { version: stateVersion, combatants, fight: this.round > 0 ? this.fight() : null, clock, nextId };
  }

  private fight(): Fight {
    const { round, begun, order, turn, everyone } = this;
    return {
      round,
      begun,
      sides: order.sides,
      rolls: order.rolls,
      turn: turn?.sheet.id ?? null,
      waiting: everyone.flatMap(({ speed, waits, sheet }) => (speed === DONE ? [] : Array(waits).fill(sheet.id))),
      done: everyone.filter(({ speed }) => speed === DONE).map(({ sheet }) => sheet.id),
    };
  }
}

function isAura(mode: DefenseMode | null): mode is DefenseMode {
  return mode !== null && mode.radius > 0;
}

function strongestAuraFirst(a: Actor, b: Actor): number {
  return b.guard - a.guard || a.seat - b.seat;
}

function indexOf(everyone: readonly Actor[]): Map<string, Actor | null> {
  const index = new Map<string, Actor | null>();
  for (const actor of everyone) index.set(actor.name, index.has(actor.name) ? null : actor);
  for (const actor of everyone) index.set(actor.sheet.id, actor);
  return index;
}
