import type { Ruleset } from '../data/ruleset.ts';
import { explainPsionicAC } from '../mechanics/defense.ts';
import { mayWake } from '../mechanics/recovery.ts';
import { DONE, WAITING } from '../state/actor.ts';
import type { Sum } from '../state/events.ts';
import { Scene } from '../state/scene.ts';
import type { Combatant, State } from '../state/state.ts';
import { xpForNextLevel } from '../state/stats.ts';

/** A combatant with everything that the rules derive from their sheet and their neighbours. */
export interface Standing extends Omit<Combatant, 'maintaining' | 'mindBonus' | 'chaBonus'> {
  readonly mindBonus: number;
  readonly chaBonus: number;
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
  readonly attackBonus: number;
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
  readonly status: 'acting' | 'to come' | 'waiting' | 'done';
  /** The round of the last turn that they lose to stun or fear, or null if they lose none. */
  readonly dazedThrough: number | null;
}

export interface Standings {
  readonly round: number | null;
  /** The name of whoever acts now. */
  readonly turn: string | null;
  readonly clock: number;
  /** Empty outside a fight. */
  readonly order: readonly Place[];
  readonly combatants: readonly Standing[];
}

/** The state as people read it. */
export function standings(rules: Ruleset, state: State): Standings {
  const scene = new Scene(rules, state);
  const saved = scene.save().combatants;
  const combatants = scene.everyone.map((actor, index): Standing => {
    const combatant = saved[index]!;
    const psionicACSum = explainPsionicAC(scene, actor);
    return {
      ...combatant,
      mindBonus: actor.mind,
      chaBonus: actor.cha,
      defense: actor.defense?.name ?? null,
      down: actor.hp === 0,
      out: actor.out,
      margin: actor.margin,
      mayWake: mayWake(actor),
      psionicAC: psionicACSum.total,
      psionicACSum,
      attackBonus: actor.attackBonus,
      saveDC: actor.saveDC,
      attackModes: actor.attackModes.map(({ name }) => name),
      defenseModes: actor.defenseModes.map(({ name }) => name),
      maintaining: combatant.maintaining.map(({ ability }) => ability),
      xpForNextLevel: xpForNextLevel(combatant),
    };
  });
  const order = scene.order.slots
    .filter(({ actor, speed }) => speed === actor.speed)
    .map(({ actor, speed }): Place => {
      const status = actor.stage === DONE ? 'done' : actor.stage === WAITING ? 'waiting' : 'to come';
      const nextRound = actor.stage === DONE ? scene.round + 1 : scene.round;
      const dazedThrough = actor.dazed ? nextRound + actor.turnsToLose - 1 : null;
      return { id: actor.sheet.id, speed, status: actor === scene.turn ? 'acting' : status, dazedThrough };
    });
  return { round: scene.round || null, turn: scene.turn?.name ?? null, clock: state.clock, order, combatants };
}
