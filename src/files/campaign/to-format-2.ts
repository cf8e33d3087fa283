// Format 2 brought actions, conditions and the four saves. Every value here is written out, since today's may move.

import type { Json, Migration } from './migration.ts';

const names = { stun: 'Stunned', fear: 'Afraid' };

/** A missing count is left for validation to name, since a condition with none would never end. */
function combatant({ stunned = null, afraid = null, weapon, ...kept }: Json): Json {
  const doses = [
    { name: names.stun, losesTurns: true, endsWith: 'fight', rounds: stunned },
    { name: names.fear, losesTurns: true, endsWith: 'fight', rounds: afraid },
  ];
  const { speed, ...arms } = weapon ?? {};
  return {
    unhealable: 0,
    conditions: doses.filter(({ rounds }) => rounds !== 0),
    str: 10,
    dex: 10,
    strBonus: null,
    dexBonus: null,
    fortitudeModifier: 0,
    reflexModifier: 0,
    modes: [],
    actions: [],
    usedToday: [],
    receivedToday: [],
    move: 120,
    ...kept,
    weapon: weapon && (speed === null ? arms : weapon),
  };
}

function state({ combatants, fight, ...kept }: Json): Json {
  return {
    ...kept,
    version: 2,
    combatants: combatants.map(combatant),
    fight: fight && { ...fight, begun: fight.waiting.length + fight.done.length > 0, rolls: fight.sides.map(() => 0) },
  };
}

/** A short range past the medium one left no middle band, which is what equal ranges say. */
function rules(house: Json): Json {
  const { coneShortRange = 10, coneMediumRange = 30 } = house;
  return coneShortRange > coneMediumRange ? { ...house, coneMediumRange: coneShortRange } : house;
}

function event(older: Json): Json {
  const { type, who } = older;
  switch (type) {
    case 'save': {
      const against: string | null = names[older.against as keyof typeof names] ?? null;
      return { ...older, kind: against === names.fear ? 'presence' : 'will', against, toWake: against === null };
    }
    case 'stunned':
    case 'afraid': {
      const condition = type === 'afraid' ? names.fear : names.stun;
      return { type: 'inflicted', who, condition, rounds: older.turns, losesTurns: true, roll: older.roll ?? null };
    }
    case 'passed': {
      const turns = Math.max(older.stunned, older.afraid);
      if (turns === 0) return { type, who, condition: null, turns: null };
      return { type, who, condition: older.stunned === turns ? names.stun : names.fear, turns: turns - 1 };
    }
    case 'edited':
      return { type, who, changes: older.fields.map((field: string) => ({ field })) };
    default:
      return older;
  }
}

export const toFormat2: Migration = { state, rules, event };
