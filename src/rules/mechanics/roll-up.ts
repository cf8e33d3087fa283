import { type Dice, parseDice } from '../../dice/notation.ts';
import { type Purpose, type Roller, rollDice } from '../../dice/roller.ts';
import type { Ruleset } from '../data/ruleset.ts';
import type { GameEvent } from '../state/events.ts';
import { Log, type TypedDie } from '../state/log.ts';
import { Scene } from '../state/scene.ts';
import { type CombatantChanges, newCombatant } from '../state/sheet.ts';
import { emptyState, type State } from '../state/state.ts';
import { statName, stats } from '../state/stats.ts';
import { becomePsionic, hitPointsFrom, levelUp, psionicCheck } from './character.ts';

export const statDice: Dice = parseDice('3d6');

export interface CharacterOutline {
  readonly name: string;
  readonly level: number;
  /** Rolled for each level, the first included. */
  readonly hitDice: Dice;
  /** `certain` waives the check, as for an NPC. */
  readonly psionics: 'accept' | 'decline' | 'certain';
  /** Whether STR and DEX are rolled, as MIND and CHA always are, when they are not given. */
  readonly allStats?: boolean;
  readonly given: CombatantChanges;
}

/** Makes a character and raises them to their level. `typed` dice are used first, and `roller` rolls the rest. */
export function rollUp(
  rules: Ruleset,
  outline: CharacterOutline,
  roller: Roller,
  typed: readonly TypedDie[] = [],
): { state: State; events: GameEvent[] } {
  const log = new Log(roller, typed);
  const who = { id: '#1', name: outline.name };
  const roll = (what: string, dice: Dice, purpose: Purpose): number => {
    const total = rollDice(log, dice, purpose, outline.name);
    log.add({ type: 'rolled', who, what, roll: log.lastRoll(dice, total) });
    return total;
  };
  const hitPoints = (level: number): number =>
    hitPointsFrom(roll(`hit points at level ${level}`, outline.hitDice, 'hit points'));

  const rolled = (outline.allStats ? stats : (['mind', 'cha'] as const)).map((stat) => [
    stat,
    outline.given[stat] ?? roll(statName(stat), statDice, statName(stat)),
  ]);
  const combatant = newCombatant(rules, who.id, {
    ...outline.given,
    ...Object.fromEntries(rolled),
    name: outline.name,
    hp: hitPoints(1),
  });
  const scene = new Scene(rules, { ...emptyState, combatants: [combatant], nextId: 2 }, log);
  scene.log = log;
  const character = scene.find(who.id);
  if (outline.psionics === 'certain') becomePsionic(scene, character);
  else psionicCheck(scene, character, outline.psionics === 'accept');
  for (let level = 2; level <= outline.level; level++) levelUp(scene, character, hitPoints(level));
  log.close();
  return { state: scene.save(), events: log.events };
}
