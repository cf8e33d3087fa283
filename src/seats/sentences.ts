// Events as anyone in the room would have seen them. A kind of event that is not listed here is never told.

import { midSentence, possessive } from '../base/words.ts';
import type { EventType, GameEvent, Who } from '../rules/state/events.ts';
import { describeEvent, isNameless, modeName, on } from '../text/events.ts';
import { describeRoll, describeSum } from '../text/sums.ts';

/** Someone in sight, under the players' name for them. */
export interface Sighted extends Who {
  readonly party: boolean;
  /** The conditions that the players saw come on. Telling keeps it up. */
  readonly conditions: Set<string>;
}

export interface Sentence {
  readonly text: string;
  readonly opens: 'round' | 'deed' | null;
}

const actions: readonly EventType[] = ['attack', 'strike', 'act', 'ability'];
const deeds: readonly EventType[] = [...actions, 'noEffect', 'advanced', 'passed', 'waited', 'defense', 'fightEnded'];
const effects: readonly EventType[] = [
  'attackRoll',
  'psionicDamage',
  'wound',
  'healed',
  'soothed',
  'save',
  'inflicted',
];

export function isAction(event: GameEvent): event is GameEvent<'attack' | 'strike' | 'act' | 'ability'> {
  return actions.includes(event.type);
}

/** The events of one whole action, in words. Whatever is about someone who is not `seen` is left out. */
export function sentencesOf(events: readonly GameEvent[], seen: ReadonlyMap<string, Sighted>): Sentence[] {
  const edited = new Set(events.flatMap((event) => (event.type === 'edited' ? event.who.id : [])));
  const sentences: Sentence[] = [];
  let actor: Sighted | undefined;
  let previous: EventType | undefined;
  // A blow or a damage roll is told only with what comes of it, since it may have fallen on the hidden alone.
  let leadIn: Sentence[] = [];
  for (const event of events) {
    const { type } = event;
    const opens = type === 'round' ? 'round' : deeds.includes(type) ? 'deed' : null;
    if (opens || type === 'eachRound') [actor, leadIn] = [isAction(event) ? seen.get(event.who.id) : undefined, []];
    if (type === 'blow') leadIn = [];
    const about = 'who' in event ? event.who : null;
    const who = about && seen.get(about.id);
    if (about && !who) continue;
    const target = ('target' in event && event.target && seen.get(event.target.id)) || null;
    const teller = ((who?.party && ofTheParty[type]) || ofAnyone[type]) as Teller<EventType> | undefined;
    const circumstances = { actor, edited: edited.has(about?.id ?? ''), again: previous === type };
    const text = teller?.({ ...event, who, target } as Told<EventType>, circumstances);
    previous = type;
    if (!text) continue;
    if (effects.includes(type)) sentences.push(...leadIn.splice(0));
    (type === 'blow' || type === 'damageRoll' ? leadIn : sentences).push({ text, opens });
  }
  return sentences;
}

type Told<Type extends EventType> = GameEvent<Type> & { readonly who: Sighted };

interface Circumstances {
  /** Whose action it comes of, if that is in the open. */
  readonly actor: Sighted | undefined;
  /** Whether the GM has just edited the one whom it is about. */
  readonly edited: boolean;
  /** Whether it follows another of its kind, as when one roll serves a whole area. */
  readonly again: boolean;
}

type Teller<Type extends EventType> = (event: Told<Type>, circumstances: Circumstances) => string | false | undefined;
type Tellers = { [Type in EventType]?: Teller<Type> };

const asItIs = (event: GameEvent): string => describeEvent(event);

/** No Armor Class, running total or roll of a foe's is here. Nor are the GM's notes and free rolls. */
const ofAnyone: Tellers = {
  round: asItIs,
  fightEnded: asItIs,
  attack: ({ who, mode, house, target }) => `${who.name} uses ${modeName(mode, house)}${on(target)}.`,
  strike: ({ who, weapon, target }) =>
    isNameless(weapon)
      ? `${who.name} strikes${target ? ` at ${target.name}` : ''}.`
      : `${who.name} uses ${weapon}${on(target)}.`,
  act: ({ who, action, target }) => `${who.name} uses ${action}${on(target)}.`,
  ability: ({ who, ability, target, made }) =>
    `${who.name} tries ${ability}${on(target)}: it ${made ? 'works' : 'fails'}.`,
  noEffect: ({ who, action, target }) => `${who.name} tries ${action}${on(target)}, to no effect.`,
  blow: asItIs,
  advanced: ({ who, target }) => `${who.name} advances${on(target)}.`,
  attackRoll: ({ who, roll, hit }, { actor, again }) =>
    actor && `${actor.party && !again ? `${describeSum(roll)}: it` : 'It'} ${hit ? 'hits' : 'misses'} ${who.name}.`,
  psionicDamage: ({ who, amount }) => `${who.name} takes ${amount} psionic damage.`,
  wound: ({ who, amount }) => `${who.name} takes ${amount} damage.`,
  healed: ({ who }) => `${who.name} is healed.`,
  soothed: ({ who }) => `${possessive(who.name)} mind is eased.`,
  // A save that the GM calls for, or that something unseen forces, may be a secret in itself.
  save: ({ who, made }, { actor }) => actor && `${who.name} ${made ? 'makes' : 'fails'} the save.`,
  // Any other condition on a foe is the GM's own mark.
  inflicted: ({ who, condition, losesTurns }, { actor }) =>
    (losesTurns || actor) && who.conditions.add(condition) && `${who.name} is ${midSentence(condition)}.`,
  conditionEnded: ({ who, condition }) =>
    who.conditions.delete(condition) && `${who.name} is no longer ${midSentence(condition)}.`,
  coma: ({ who }) => `${who.name} falls into a coma.`,
  down: asItIs,
  woke: asItIs,
  defense: ({ who, mode, house }, { edited }) => !edited && `${who.name} raises ${modeName(mode, house)}.`,
  defenseLapsed: (event, { edited }) => !edited && asItIs(event),
  passed: ({ who, condition }) => `${who.name} ${condition ? 'loses the turn' : 'passes'}.`,
  waited: ({ who }) => `${who.name} waits.`,
  rest: asItIs,
  sleep: asItIs,
};

/** The party's own rolls and costs are theirs to see. */
const ofTheParty: Tellers = {
  ability: asItIs,
  damageRoll: asItIs,
  save: (event, { actor }) => (actor || event.toWake) && asItIs(event),
  healed: ({ who, amount, roll }, { actor }) =>
    `${who.name} regains ${amount} HP${roll && actor?.party ? ` from ${describeRoll(roll)}` : ''}.`,
  soothed: ({ who, amount, roll }, { actor }) =>
    `${who.name} sheds ${amount} psionic damage${roll && actor?.party ? ` from ${describeRoll(roll)}` : ''}.`,
  inflicted: ({ who, condition }) => `${who.name} is ${midSentence(condition)}.`,
  conditionEnded: ({ who, condition }) => `${who.name} is no longer ${midSentence(condition)}.`,
  upkeepPaid: ({ who, ability, amount }) => `${who.name} pays ${amount} HP to maintain ${ability}.`,
  upkeepEnded: asItIs,
  psionicCheck: asItIs,
  potential: asItIs,
  manifestCheck: asItIs,
  manifested: asItIs,
  levelUp: asItIs,
  xp: asItIs,
};
