import { capitalised, counted, duration, listed, midSentence, possessive } from '../base/words.ts';
import { saveTable } from '../rules/data/action.ts';
import type {
  Band,
  Check,
  ConditionEnding,
  EventDetails,
  EventType,
  GameEvent,
  UpkeepEnd,
  Who,
} from '../rules/state/events.ts';
import { describeCount } from './actions.ts';
import { describeChange } from './fields.ts';
import { withHouseMark } from './modes.ts';
import { describeRoll, describeSum, describeTotal } from './sums.ts';

/** One event as a sentence that explains its numbers. */
export function describeEvent(event: GameEvent): string {
  return (sentences[event.type] as (details: GameEvent) => string)(event);
}

const conditionEndings: Record<ConditionEnding, string> = {
  time: '',
  cleared: ': it is cleared',
  attack: ', having attacked',
  wound: ', being wounded',
  fight: ', now that the fight is over',
};

const upkeepEnds: Record<UpkeepEnd, string> = {
  dropped: 'it is dropped',
  out: 'its user is out',
  sleep: 'its user sleeps',
  spent: 'the next payment would put its user out',
  broken: 'its hold is broken',
  lost: 'it can no longer be maintained',
};

const against = ({ roll, dc }: Check): string => `${describeSum(roll)} against DC ${describeTotal(dc)}`;
const paying = (cost: number, hp: number): string => (cost > 0 ? `, paying ${cost} HP (${hp} left)` : '');
export const on = (target: Who | null): string => (target ? ` on ${target.name}` : '');
export const modeName = (mode: string, house?: boolean): string => (house ? withHouseMark(mode) : mode);
/** A module seldom names a monster's attack, and a ghoul does not strike "with Weapon". */
export const isNameless = (weapon: string): boolean => weapon.toLowerCase() === 'weapon';
const atRange = (band: Band | null): string => (band === 'short' || band === 'long' ? ` at ${band} range` : '');

const sentences: { [Type in EventType]: (details: EventDetails[Type]) => string } = {
  initiative: ({ rolls, sides }) =>
    `${rolls.length > 0 ? `Initiative: ${rolls.map(({ side, face }) => `${side} ${face}`).join(', ')}. ` : ''}Ties in Strike Speed go to ${sides.join(', then ')}.`,
  round: ({ round }) => `Round ${round}`,
  fightEnded: ({ rounds }) => `The fight ends in round ${rounds}.`,
  attack: ({ who, mode, house, target, cost, hp }) =>
    `${who.name} uses ${modeName(mode, house)}${on(target)}${paying(cost, hp)}.`,
  strike: ({ who, weapon, target }) =>
    `${who.name} strikes at ${target.name}${isNameless(weapon) ? '' : ` with ${weapon}`}.`,
  act: ({ who, action, target, cost, hp, usesLeft }) =>
    `${who.name} uses ${action}${on(target)}${paying(cost, hp)}${usesLeft === null ? '' : `, and has ${usesLeft === 0 ? 'no use' : counted(usesLeft, 'use')} left`}.`,
  blow: ({ name, target }) => `Then ${isNameless(name) ? 'another blow' : name}${on(target)}.`,
  noEffect: ({ who, action, target, why }) => `${who.name} tries ${action}${on(target)}, to no effect. ${why}`,
  beyondRange: ({ who, action, distance, range }) =>
    `${who.name} is ${distance} ft away, and ${action} reaches ${range} ft.`,
  attackRoll: ({ who, roll, against, psionic, hit, distance }) =>
    `${distance === null ? '' : `${who.name}, at ${distance} ft: `}${describeSum(roll)} against ${psionic ? 'Psionic AC' : 'AC'} ${describeTotal(against)}: ${hit ? 'hit' : 'miss'}.`,
  damageRoll: ({ roll, psionic }) => `${psionic ? 'Psionic damage' : 'Damage'}: ${describeRoll(roll)}.`,
  psionicDamage: ({ who, amount, band, total, hp }) =>
    `${who.name} takes ${amount || 'no'} psionic damage${atRange(band)}, and has ${total} against ${hp} HP.`,
  wound: ({ who, amount, band, hp, excess }) =>
    `${who.name} takes ${amount} damage${atRange(band)}, and has ${hp} HP left${excess > 0 ? `, with ${excess} in excess` : ''}.`,
  healed: ({ who, amount, hp, roll }) =>
    `${who.name} regains ${amount} HP${roll ? ` from ${describeRoll(roll)}` : ''}, and has ${hp}.`,
  soothed: ({ who, amount, total, roll, bonus }) =>
    `${who.name} sheds ${amount} psionic damage${roll ? ` from ${describeRoll(roll)}` : ''}${bonus > 0 ? `, + ${bonus} for abilities` : ''}, and has ${total} left.`,
  save: (save) => {
    const face = save.roll.terms[0]?.value;
    const natural = face === 1 || face === 20 ? ` on a natural ${face}` : '';
    return `${possessive(save.who.name)} ${saveTable[save.kind].label} save${save.toWake ? ' to wake' : ''}: ${against(save)}: ${save.made ? 'made' : 'failed'}${natural}.`;
  },
  inflicted: ({ who, condition, rounds, losesTurns, roll }) =>
    `${who.name} is ${midSentence(condition)}${rounds === null ? '' : ` for ${describeCount(rounds, losesTurns)}`}${roll ? `, on ${describeRoll(roll)}` : ''}.`,
  conditionEnded: ({ who, condition, cause }) =>
    `${who.name} is no longer ${midSentence(condition)}${conditionEndings[cause]}.`,
  eachRound: ({ who, conditions }) => `${who.name} is ${listed(conditions.map(midSentence))}.`,
  coma: ({ who, psionicDamage, hp }) =>
    `${who.name} falls into a coma: ${psionicDamage} psionic damage is more than ${hp} HP.`,
  down: ({ who }) => `${who.name} is down.`,
  woke: ({ who, after }) => `${who.name} wakes${after === undefined ? '' : ` after ${duration(after)}`}.`,
  defense: ({ who, mode, house, cost, hp }) => `${who.name} raises ${modeName(mode, house)}${paying(cost, hp)}.`,
  defenseLapsed: ({ who, mode, house }) => `${possessive(who.name)} ${modeName(mode, house)} lapses.`,
  passed: ({ who, condition, turns }) => {
    if (condition === null) return `${who.name} passes.`;
    const more = turns === null ? '' : ` (${turns > 0 ? `${turns} more` : 'the last'})`;
    return `${who.name} is ${midSentence(condition)} and loses the turn${more}.`;
  },
  waited: ({ who, speed }) => `${who.name} waits for Strike Speed ${speed}.`,
  moved: ({ who, to }) => (to ? `${who.name} moves to ${to[0]}, ${to[1]}.` : `${who.name} leaves the map.`),
  advanced: ({ who, target, feet, distance }) =>
    feet === 0
      ? `${who.name} stays put, ${distance} ft from ${target.name}.`
      : `${who.name} advances ${feet} ft on ${target.name}, and is ${distance} ft away.`,
  ability: (use) =>
    `${use.who.name} tries ${use.ability}${on(use.target)}: ${against(use)}: ${use.made ? 'it works' : 'it fails'}.`,
  upkeepPaid: ({ who, ability, amount, hp }) => `${who.name} pays ${amount} HP to maintain ${ability} (${hp} left).`,
  upkeepEnded: ({ who, ability, cause }) => `${possessive(who.name)} ${ability} ends: ${upkeepEnds[cause]}.`,
  rolled: ({ who, what, roll }) => `${possessive(who.name)} ${what}: ${describeRoll(roll)}.`,
  psionicCheck: (check) =>
    `${possessive(check.who.name)} psionic check: ${against(check)}: ${check.made ? `passed, and ${check.accepted ? 'accepted' : 'declined'}` : 'not psionic'}.`,
  potential: ({ who, roll, maxAbilities, experienceBase }) =>
    `${who.name} can manifest up to ${counted(maxAbilities, 'ability')}, on ${describeRoll(roll)}. The Experience Base rises to ${experienceBase}.`,
  manifestCheck: (check) =>
    `${possessive(check.who.name)} roll to manifest: ${against(check)}: ${check.made ? 'success' : 'nothing comes'}.`,
  manifested: ({ who, ability, faces, modes, houseModes }) =>
    `${who.name} manifests ${ability} (row ${faces.join(', already held, then ')})${modes.length > 0 ? `, and with it ${listed(modes.map((mode) => modeName(mode, houseModes?.includes(mode))))}` : ''}.`,
  levelUp: ({ who, level, hp }) => `${who.name} reaches level ${level}${hp > 0 ? `, and gains ${hp} HP` : ''}.`,
  xp: ({ who, amount, xp, needed }) =>
    `${who.name} earns ${amount} XP, and has ${xp} of the ${needed} for the next level${xp >= needed ? ': enough' : ''}.`,
  rest: ({ seconds }) => `Rest: ${duration(seconds)}.`,
  sleep: ({ hours }) => `A night's sleep: ${counted(hours, 'hour')}.`,
  added: ({ who, side }) => `${who.name} joins ${side}.`,
  removed: ({ who }) => `${who.name} is removed.`,
  edited: ({ who, changes }) =>
    `${who.name} is edited: ${changes.map(describeChange).join('; ') || 'nothing changes'}.`,
  reordered: ({ who }) => `${who.name} is moved in the list.`,
  freeRoll: ({ label, roll }) => `${label === null ? 'The GM rolls' : `${capitalised(label)}:`} ${describeRoll(roll)}.`,
  note: ({ text }) => `Note: ${text}`,
};
