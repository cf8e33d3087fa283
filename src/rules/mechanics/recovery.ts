import { rollDice } from '../../dice/roller.ts';
import type { Actor } from '../state/actor.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { passTime } from './abilities.ts';
import { lapseDefense } from './defense.ts';
import { checkRise, endUpkeep, heal, soothe } from './harm.ts';
import { rollSave } from './saves.ts';

const HOUR = 3600;

/** Whether the hourly save is open to them. Equal HP and psionic damage starts no coma, but ends none either. */
export function mayWake(actor: Actor): boolean {
  return actor.coma && actor.margin > 0;
}

/** The part of a night's healing that needs no dice. */
export function sleepBonus(scene: Scene, actor: Actor): number {
  return scene.rules.sleepHealingPerAbility * actor.sheet.abilities.length;
}

export function rest(scene: Scene, seconds: number): void {
  scene.log?.add({ type: 'rest', seconds });
  const hours = ticks(scene, seconds, HOUR);
  idle(scene, seconds);
  tryToWake(scene, hours);
}

export function sleep(scene: Scene): void {
  const { sleepHours, sleepHealing } = scene.rules;
  scene.log?.add({ type: 'sleep', hours: sleepHours });
  endUpkeep(scene, 'sleep', () => true);
  for (const actor of scene.everyone) lapseDefense(scene, actor);
  idle(scene, sleepHours * HOUR);
  tryToWake(scene, sleepHours - 1);
  for (const actor of scene.everyone) {
    if (actor.hp < actor.sheet.maxHp) heal(scene, actor, actor.sheet.maxHp);
    if (actor.psionicDamage === 0) continue;
    const rolled = rollDice(scene.dice, sleepHealing, 'overnight healing', actor.name);
    const bonus = sleepBonus(scene, actor);
    soothe(scene, actor, rolled + bonus, scene.log?.lastRoll(sleepHealing, rolled), bonus);
  }
  tryToWake(scene, 1);
}

/** How many periods end in the next so many seconds. It goes by the clock, so short rests add up like a long one. */
function ticks({ clock }: Scene, seconds: number, period: number): number {
  return Math.floor((clock + seconds) / period) - Math.floor(clock / period);
}

/** Time outside a fight, in which stun and fear run out with the clock. */
function idle(scene: Scene, seconds: number): void {
  const rounds = ticks(scene, seconds, scene.rules.roundSeconds);
  for (const actor of scene.everyone) {
    actor.stunned = Math.max(0, actor.stunned - rounds);
    actor.afraid = Math.max(0, actor.afraid - rounds);
  }
  passTime(scene, seconds);
}

function tryToWake(scene: Scene, hours: number): void {
  let sleepers = scene.everyone.filter(mayWake);
  for (let hour = 0; hour < hours && sleepers.length > 0; hour++) {
    for (const actor of sleepers) {
      if (!rollSave(scene, actor, 'coma', 0)) continue;
      actor.coma = false;
      checkRise(actor);
      scene.log?.add({ type: 'woke', who: who(actor) });
    }
    sleepers = sleepers.filter(mayWake);
  }
}
