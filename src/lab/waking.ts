import { certain, chanceOnD20, indexReaching, mapped, mean, sumOf } from '../dice/distribution.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { nightlyHealing } from '../rules/mechanics/recovery.ts';
import { saves } from '../rules/mechanics/saves.ts';
import type { Actor } from '../rules/state/actor.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';

/** How far ahead waking is followed. */
export const WAKING_DAYS = 60;

export interface WakingOdds {
  /** The chance of each hourly save. */
  readonly save: number;
  /** `hours[h]` is the chance of waking after exactly h hours. It stops once next to nothing is left. */
  readonly hours: readonly number[];
  /** The hours by which half, and nine in ten, have woken; null if that takes more than WAKING_DAYS. */
  readonly median: number | null;
  readonly p90: number | null;
  /** The chance of still being in the coma after the last of `hours`. */
  readonly later: number;
}

const saveToWake = (actor: Actor): number => chanceOnD20((face) => saves(face, actor, 'will', 0));

/** The chance of each hourly save, without the work of following the nights ahead. */
export function wakingChance(rules: Ruleset, state: State, who: string): number {
  return saveToWake(new Scene(rules, state).find(who));
}

/** The time to wake from a coma with no healing but sleep. The first night starts in `hoursToNight`, and then daily. */
export function wakingOdds(rules: Ruleset, state: State, who: string, hoursToNight: number = 0): WakingOdds {
  const scene = new Scene(rules, state);
  const actor = scene.find(who);
  const save = saveToWake(actor);
  const night = nightlyHealing(scene, actor);
  // HP pass psionic damage once this much has healed, and sleep has restored every hit point.
  const enough = Math.max(0, actor.psionicDamage - actor.maxHp + 1);

  const inReach = WAKING_DAYS * (night.least + night.chances.length - 1) >= enough;

  const hours = [actor.coma ? 0 : 1];
  let later = actor.coma ? 1 : 0;
  let healed = certain(0);
  let barred = actor.margin > 0 ? 0 : later;
  for (let hour = 1; hour <= WAKING_DAYS * 24 && later > 1e-12; hour++) {
    const sinceFirstMorning = hour - hoursToNight - rules.sleepHours;
    if (barred > 0 && inReach && sinceFirstMorning >= 0 && sinceFirstMorning % 24 === 0) {
      healed = mapped(sumOf(healed, night), (total) => Math.min(total, enough));
      barred = mean(healed, (total) => Number(total < enough));
    }
    hours[hour] = Math.max(0, later - barred) * save;
    later -= hours[hour]!;
  }

  const reaching = (share: number): number | null => {
    const hour = indexReaching(hours, share - 1e-12);
    return hour < 0 ? null : hour;
  };
  return { save, hours, median: reaching(0.5), p90: reaching(0.9), later };
}
