import { listed } from '../../base/words.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Tactic } from '../../rules/state/state.ts';
import { Appraisal } from './appraisal.ts';
import type { Fighter, Ranks } from './fighter.ts';
import type { Player } from './move.ts';
import { Scripted } from './scripted.ts';
import { Sensible } from './sensible.ts';

export interface Lineup {
  /** In the order of the fighters. Null for best play, which only the solver can supply. */
  readonly players: readonly (Player | null)[];
  /** Every list that must be mustered when someone falls. */
  readonly ranks: readonly Ranks[];
}

export function lineupOf(
  scene: Scene,
  fighters: readonly Fighter[],
  tactics: readonly Tactic[],
  roller: Roller,
): Lineup {
  const appraisal = tactics.includes('sensible') ? new Appraisal(scene, fighters) : null;
  const players = fighters.map((fighter, index) => {
    const tactic = tactics[index]!;
    if (tactic === 'best') return null;
    return tactic === 'sensible' ? new Sensible(fighter, appraisal!) : new Scripted(fighter, tactic, roller);
  });
  const sides = [...new Set(fighters.map(({ side }) => side))];
  const ranks = sides.flatMap((side) => (appraisal ? [side.allies, side.foes, appraisal.marksOf(side)] : [side.foes]));
  return { players, ranks };
}

/** The tactic as it will be played: modes that are not held are left out. */
export function describeTactic(actor: Actor, tactic: Tactic): string {
  if (typeof tactic === 'string') return tactic === 'best' ? 'best play' : 'sensible';
  const held = (name: string | null): boolean =>
    [...actor.attackModes, ...actor.defenseModes].some((mode) => mode.name === name);
  const attacks = [...tactic.attack.filter(held), ...(actor.weapon ? [actor.weapon.name] : [])];
  const target = { random: 'a random foe', first: 'the first foe', weakest: 'the weakest foe' }[tactic.target];
  const action = attacks.length > 0 ? `${listed(attacks, 'or else')} on ${target}` : 'passes';
  return held(tactic.defense) ? `${tactic.defense}, then ${action}` : action;
}
