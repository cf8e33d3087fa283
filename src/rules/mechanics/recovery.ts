import { type Distribution, distributionOf, mapped } from '../../dice/distribution.ts';
import { rollDice } from '../../dice/roller.ts';
import type { Actor } from '../state/actor.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { lapseDefense } from './defense.ts';
import { canBeHealed, checkRise, heal, healingLimit, healPsionicDamage } from './harm.ts';
import { rollSave } from './saves.ts';
import { idle, periodsEnding } from './time.ts';
import { endUpkeep } from './upkeep.ts';

const HOUR = 3600;

/** Whether the hourly save is open to them. Equal HP and psionic damage starts no coma, but ends none either. */
export function mayWake(actor: Actor): boolean {
  return actor.coma && actor.margin > 0;
}

/** The part of a night's healing that needs no dice. */
export function sleepBonus(scene: Scene, actor: Actor): number {
  return scene.rules.sleepHealingPerAbility * actor.sheet.abilities.length;
}

/** The psionic damage that one night heals. */
export function nightlyHealing(scene: Scene, actor: Actor): Distribution {
  return mapped(distributionOf(scene.rules.sleepHealing), (rolled) => Math.max(0, rolled + sleepBonus(scene, actor)));
}

export function rest(scene: Scene, seconds: number): void {
  scene.log?.add({ type: 'rest', seconds });
  const hours = periodsEnding(scene, seconds, HOUR);
  const firstSave = HOUR - (scene.clock % HOUR);
  idle(scene, seconds);
  tryToWake(scene, hours, hours > 1 ? firstSave : null);
}

export function sleep(scene: Scene): void {
  const { sleepHours, sleepHealing } = scene.rules;
  scene.log?.add({ type: 'sleep', hours: sleepHours });
  for (const actor of scene.everyone) endUpkeep(scene, actor, 'sleep');
  for (const actor of scene.everyone) lapseDefense(scene, actor);
  idle(scene, sleepHours * HOUR);
  tryToWake(scene, sleepHours - 1, HOUR);
  for (const actor of scene.everyone) {
    actor.unhealable = 0;
    actor.usedToday = [];
    actor.receivedToday = [];
    if (actor.hp < healingLimit(actor)) heal(scene, actor, actor.sheet.maxHp);
    if (actor.psionicDamage === 0 || !canBeHealed(actor)) continue;
    const rolled = rollDice(scene.dice, sleepHealing, 'overnight healing', actor.name);
    const bonus = sleepBonus(scene, actor);
    healPsionicDamage(scene, actor, rolled + bonus, scene.log?.lastRoll(sleepHealing, rolled), bonus);
  }
  tryToWake(scene, 1, sleepHours * HOUR);
}

/** `firstSave` is how many seconds into the rest the first of these saves falls, if the log is to say. */
function tryToWake(scene: Scene, hours: number, firstSave: number | null): void {
  let sleepers = scene.everyone.filter(mayWake);
  for (let hour = 0; hour < hours && sleepers.length > 0; hour++) {
    for (const actor of sleepers) {
      if (!rollSave(scene, actor, 'will', 0, null, true)) continue;
      actor.coma = false;
      checkRise(scene, actor);
      scene.log?.add({ type: 'woke', who: who(actor), ...(firstSave !== null && { after: firstSave + hour * HOUR }) });
    }
    sleepers = sleepers.filter(mayWake);
  }
}
