// Actions, effects and conditions, read back in words.

import { counted, duration, listed, midSentence, parts, signed } from '../base/words.ts';
import {
  type Action,
  type Blow,
  blowsOf,
  type Condition,
  type ConditionEnd,
  type ConditionTraits,
  type Effect,
  saveTable,
} from '../rules/data/action.ts';
import { withStandardTraits } from '../rules/data/conditions.ts';
import { ANY_RANGE, actionPlan, shareOnSave } from '../rules/data/plan.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Standing } from '../rules/steps/standing.ts';

const endings: Record<ConditionEnd, string> = {
  attack: 'ends on attacking',
  wound: 'ends with a wound',
  fight: 'ends with the fight',
};

/** What a condition does: "loses turns, -2 AC". It is empty for one that is only a mark. */
export function describeTraits(condition: ConditionTraits): string {
  const { losesTurns, attack, ac, psionicAC, saves, eachRound, stopsHealing, endsWith } = withStandardTraits(condition);
  return parts(
    [
      losesTurns && 'loses turns',
      attack && `${signed(attack)} to hit`,
      ac && `${signed(ac)} AC`,
      psionicAC && `${signed(psionicAC)} Psionic AC`,
      saves && `${signed(saves)} to saves`,
      eachRound && `${eachRound > 0 ? 'heals' : 'takes'} ${Math.abs(eachRound)} a round`,
      stopsHealing && 'cannot heal',
      endsWith && endings[endsWith],
    ],
    ', ',
  );
}

/** A condition that costs turns is counted in them. */
export function describeCount(count: number | string, losesTurns: boolean = false): string {
  const unit = losesTurns ? 'turn' : 'round';
  return typeof count === 'number' ? counted(count, unit) : `${count} ${unit}s`;
}

/** "paralysed for 1d4 turns", "blessed for 2 rounds (+2 to hit)". */
export function describeCondition(written: Condition): string {
  const { name, rounds, minutes, losesTurns, endsWith, ...others } = withStandardTraits(written);
  const length = rounds === undefined ? minutes && duration(minutes * 60) : describeCount(rounds, losesTurns);
  // A count of turns says that they are lost, and that stun ends with the fight goes without saying.
  const traits = describeTraits({
    ...others,
    name: '',
    losesTurns: losesTurns && rounds === undefined,
    endsWith: endsWith === 'fight' ? undefined : endsWith,
  });
  return parts([midSentence(name), length && `for ${length}`, traits && `(${traits})`], ' ');
}

/** A condition that someone is under: "paralysed 3". */
export function describeBorne({ name, rounds }: { readonly name: string; readonly rounds?: number | null }): string {
  return parts([midSentence(name), rounds && String(rounds)], ' ');
}

/** Whatever ails someone, such as "coma" or "afraid 3". */
export function conditionsOf({ coma, down, conditions, absent }: Standing): string[] {
  return [coma && 'coma', down && 'down', ...conditions.map(describeBorne), absent && 'absent'].filter(
    (each) => each !== false,
  );
}

/** "3d6 damage; REF save for half". */
export function describeEffect(effect: Effect): string {
  const { psionicDamage, damage, heal, psionicHeal, save, inflicts } = effect;
  const harm = parts(
    [psionicDamage && `${psionicDamage} psionic`, damage && `${damage} ${psionicDamage ? 'HP' : 'damage'}`],
    ' and ',
  );
  const share = shareOnSave(effect);
  const spares = harm !== '' && share !== 'full' && `for ${share}`;
  const condition = inflicts && describeCondition(inflicts);
  return parts([
    harm,
    heal && `heals ${heal} HP`,
    psionicHeal && `heals ${psionicHeal} psionic damage`,
    save
      ? parts([`${saveTable[save].label} save`, spares, condition && `${spares ? 'or else' : 'or'} ${condition}`], ' ')
      : condition,
  ]);
}

function title({ name, bonus, times = 1 }: Blow): string {
  return parts([times > 1 && `${times} ×`, name, bonus !== undefined && signed(bonus)], ' ');
}

/** An action in brief, with its name: "2 × Claw +6 (1d4) and Bite +6 (1d8)". */
export function summariseAction(action: Action): string {
  return summariseBlows(action, (blow) => describeEffect(blow).replace(/^(\S+) damage\b/, '$1'));
}

/** The same, with `brief` saying what each blow does. */
export function summariseBlows(action: Action, brief: (blow: Blow) => string | undefined): string {
  return listed(blowsOf(action).map((blow) => parts([title(blow), brief(blow) && `(${brief(blow)})`], ' ')));
}

/** All that an action does, without its name: "5d6 damage; REF save for half; 20 ft burst; range 240 ft; costs 7 HP". */
export function describeAction(rules: Ruleset, action: Action): string {
  const { range, area, radius, cost, speed, perDay, charges, isRoutine } = actionPlan(rules, action, 'act');
  const reach = range < ANY_RANGE && `${range} ft`;
  return parts([
    isRoutine
      ? summariseAction(action)
      : parts([action.bonus !== undefined && `${signed(action.bonus)} to hit`, describeEffect(action)]),
    area === 'burst' && `${radius} ft burst`,
    area === 'cone' ? parts([reach, 'cone'], ' ') : reach && `range ${reach}`,
    cost > 0 && `costs ${cost} HP`,
    perDay !== null && describePerDay(perDay),
    charges !== null && `${counted(charges, 'charge')} left`,
    speed !== rules.weaponSpeed && `Strike Speed ${speed}`,
  ]);
}

export function describePerDay(uses: number): string {
  return `${uses === 1 ? 'once' : uses === 2 ? 'twice' : `${uses} times`} a day`;
}
