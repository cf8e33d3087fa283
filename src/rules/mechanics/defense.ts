import type { DefenseMode } from '../data/ruleset.ts';
import type { Actor, Neighbour } from '../state/actor.ts';
import type { Sum } from '../state/events.ts';
import { sum, who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { distanceBetween } from './geometry.ts';
import { checkFall } from './harm.ts';

/** Shared by all whom no aura could reach, so that the usual case is one comparison. */
const NO_WARDENS: readonly Neighbour[] = [];

export function psionicAC(scene: Scene, actor: Actor): number {
  return actor.bareAC + guardOf(scene, actor);
}

export function explainPsionicAC(scene: Scene, actor: Actor): Sum {
  const by = protector(scene, actor);
  const mode = `${by === actor ? '' : `${by.name}'s `}${by.defense?.name}`;
  return sum(scene.rules.basePsionicAC, [actor.mind, 'MIND'], [defenseBonus(by), mode]);
}

/** The bonus that guards `actor`, from their own mode or an aura. */
export function guardOf(scene: Scene, actor: Actor): number {
  return defenseBonus(actor.wardens === NO_WARDENS ? actor : protector(scene, actor));
}

function defenseBonus({ defense }: Actor): number {
  return defense === null ? 0 : defense.bonus;
}

/** Whether a mode covers someone else at this distance. */
export function covers(mode: DefenseMode | null, distance: number): boolean {
  return mode !== null && mode.radius > 0 && distance <= mode.radius;
}

/** Whose mode guards `actor` best. Bonuses do not stack, and their own mode wins a tie. */
function protector(scene: Scene, actor: Actor): Actor {
  const wardens = actor.wardens ?? findWardens(scene, actor);
  let best = actor;
  for (let i = 0; i < wardens.length; i++) {
    const { actor: warden, distance } = wardens[i]!;
    if (defenseBonus(warden) > defenseBonus(best) && covers(warden.defense, distance)) best = warden;
  }
  return best;
}

function findWardens(scene: Scene, actor: Actor): readonly Neighbour[] {
  const wardens: Neighbour[] = [];
  for (const other of actor.sheet.absent ? [] : scene.present) {
    const distance = distanceBetween(scene.rules, actor.at, other.at);
    if (other !== actor && other.defenseModes.some((mode) => covers(mode, distance)))
      wardens.push({ actor: other, distance });
  }
  actor.wardens = wardens.length > 0 ? wardens : NO_WARDENS;
  return wardens;
}

/** A mode that is already up is not paid for again. */
export function defenseCost(actor: Actor, mode: DefenseMode): number {
  return actor.defense === mode ? 0 : mode.cost;
}

export function defend(scene: Scene, actor: Actor, mode: DefenseMode): void {
  const cost = defenseCost(actor, mode);
  actor.hp -= cost;
  actor.defense = mode;
  scene.log?.add({ type: 'defense', who: who(actor), mode: mode.name, cost, hp: actor.hp });
  checkFall(scene, actor);
}

/** Only a mode that was paid for can lapse. */
export function lapses(mode: DefenseMode | null): mode is DefenseMode {
  return mode !== null && mode.cost > 0;
}

/** Lets a paid mode give way to the best free one. */
export function lapseDefense(scene: Scene, actor: Actor): void {
  if (!lapses(actor.defense)) return;
  scene.log?.add({ type: 'defenseLapsed', who: who(actor), mode: actor.defense.name });
  actor.defense = actor.freeDefense;
}
