import { findNamed } from '../../base/names.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { Actor, DONE, READY, type Stage, WAITING } from './actor.ts';
import type { Log } from './log.ts';
import { refuse } from './refusal.ts';
import type { Combatant, Fight, State } from './state.ts';
import { type Slot, TurnOrder } from './turn-order.ts';

/** An ability that is being paid for. */
export interface Upkeep {
  readonly actor: Actor;
  readonly ability: string;
  readonly hp: number;
  readonly seconds: number;
  secondsLeft: number;
}

const noDice: Roller = { roll: (count, sides, purpose, who) => refuse('needsDice', { count, sides, purpose, who }) };

/**
 * A working copy of a State, which the rule functions change in place. The table opens one for each step and keeps
 * the result only if the step is taken. The simulator keeps one for millions of fights.
 */
export class Scene {
  readonly rules: Ruleset;
  dice: Roller;
  log: Log | null = null;
  everyone: readonly Actor[] = [];
  /** Everyone who is not absent. */
  present: readonly Actor[] = [];
  upkeeps: Upkeep[] = [];
  /** Counts each time that anyone goes out, so that a caller can notice without searching. */
  falls: number = 0;
  clock: number;
  nextId: number;

  /** 0 outside a fight. */
  round: number = 0;
  turn: Actor | null = null;
  order: TurnOrder = new TurnOrder([], []);
  /** No slot before this one is still to be offered. */
  cursor: number = 0;

  constructor(rules: Ruleset, state: State, dice: Roller = noDice) {
    this.rules = rules;
    this.dice = dice;
    this.clock = state.clock;
    this.nextId = state.nextId;
    this.cast(state.combatants, state.fight);
  }

  /** Replaces the combatants and keeps the fight where it is. Every Actor from before is then stale. */
  recast(change: (combatants: readonly Combatant[]) => readonly Combatant[]): void {
    const { combatants, fight } = this.save();
    this.cast(change(combatants), fight);
  }

  /** Changes what is on one sheet, and returns the Actor that replaces `actor`. */
  revise(actor: Actor, changes: Partial<Combatant>): Actor {
    const { id } = actor.sheet;
    this.recast((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
    return this.find(id);
  }

  private cast(combatants: readonly Combatant[], fight: Fight | null): void {
    this.everyone = combatants.map((combatant, seat) => new Actor(this.rules, combatant, seat));
    this.present = this.everyone.filter(({ sheet }) => !sheet.absent);
    this.upkeeps = this.everyone.flatMap((actor) => this.upkeepsOf(actor));
    if (!fight) return;
    this.round = fight.round;
    this.order = new TurnOrder(this.present, fight.sides);
    this.cursor = 0;
    this.turn = this.present.find(({ sheet }) => sheet.id === fight.turn) ?? null;
    const [waiting, done] = [new Set(fight.waiting), new Set(fight.done)];
    for (const actor of this.present) {
      if (done.has(actor.sheet.id)) actor.stage = DONE;
      else if (waiting.has(actor.sheet.id) && actor.lateSpeed < actor.earlySpeed) actor.stage = WAITING;
      else actor.stage = READY;
    }
  }

  private upkeepsOf(actor: Actor): Upkeep[] {
    return actor.sheet.maintaining.flatMap(({ ability, secondsLeft }) => {
      const upkeep = findNamed(this.rules.abilities, ability)?.upkeep;
      if (!upkeep || actor.out || !actor.sheet.abilities.includes(ability)) return [];
      return { actor, ability, hp: upkeep.hp, seconds: upkeep.minutes * 60, secondsLeft };
    });
  }

  /** The combatant with this id or, failing that, this name. */
  find(idOrName: string): Actor {
    const byId = this.everyone.find(({ sheet }) => sheet.id === idOrName);
    if (byId) return byId;
    const named =
      findNamed(this.everyone, idOrName) ??
      refuse('unknown', { kind: 'combatant', name: idOrName, names: this.everyone.map(({ name }) => name) });
    if (this.everyone.some((other) => other !== named && other.name === named.name))
      refuse('ambiguous', { name: named.name });
    return named;
  }

  /** The sides of those who are present, in list order. */
  get sides(): string[] {
    return [...new Set(this.present.map(({ sheet }) => sheet.side))];
  }

  /** The place in the order of whoever acts now. */
  get slot(): Slot | undefined {
    return this.order.slots.find(({ actor, stage }) => actor === this.turn && stage === actor.stage);
  }

  save(): State {
    const idsAt = (stage: Stage): string[] =>
      this.present.filter((actor) => actor.stage === stage).map(({ sheet }) => sheet.id);
    const fight: Fight = {
      round: this.round,
      sides: this.order.sides,
      turn: this.turn?.sheet.id ?? null,
      waiting: idsAt(WAITING),
      done: idsAt(DONE),
    };
    const combatants = this.everyone.map((actor) =>
      actor.save(
        this.upkeeps
          .filter((upkeep) => upkeep.actor === actor)
          .map(({ ability, secondsLeft }) => ({ ability, secondsLeft })),
      ),
    );
    return { combatants, fight: this.round > 0 ? fight : null, clock: this.clock, nextId: this.nextId };
  }
}
