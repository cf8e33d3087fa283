import { midSentence, possessive } from '../../base/words.ts';
import type { LogEntry } from '../../files/campaign/campaign.ts';
import type { EventDetails, EventType, GameEvent, Who } from '../../rules/state/events.ts';
import { describeEvent } from '../../text/events.ts';

export type Happening = Pick<LogEntry, 'events' | 'hidden'>;

/** What the players are told of one action. */
export interface Telling {
  readonly sentences: readonly string[];
  /** Whether it is the start of a round. */
  readonly heading: boolean;
}

/**
 * The actions, oldest first, as anyone in the room would have seen them. An event is told only if its kind is
 * listed below, and the one it is about was in sight both then and now. `inSight` names those who are now, by id.
 */
export function playerLog(entries: readonly Happening[], inSight: ReadonlyMap<string, string>): Telling[] {
  const leftInSight = entries.flatMap(({ events, hidden }) =>
    events.flatMap((event) => (event.type === 'removed' && !hidden?.includes(event.who.id) ? event.who.id : [])),
  );
  const known = new Set([...inSight.keys(), ...leftInSight]);
  const named = (who: Who): Who => ({ ...who, name: inSight.get(who.id) ?? who.name });
  const renamed = (event: GameEvent): GameEvent => ({
    ...event,
    ...('who' in event && event.who && { who: named(event.who) }),
    ...('target' in event && event.target && { target: named(event.target) }),
  });
  return entries.flatMap(({ events, hidden }) =>
    tell(events.map(renamed), ({ id }) => known.has(id) && !hidden?.includes(id)),
  );
}

function tell(events: readonly GameEvent[], seen: (who: Who) => boolean): Telling[] {
  const tellings: Telling[] = [];
  let sentences: string[] | null = null;
  let attackerSeen = false;
  const on = (target: Who | null): string => (target && seen(target) ? ` on ${target.name}` : '');
  for (const event of events) {
    if (event.type === 'attack' || event.type === 'strike' || event.type === 'act') attackerSeen = seen(event.who);
    if ('who' in event && event.who && !seen(event.who)) continue;
    if (event.type === 'attackRoll' && !attackerSeen) continue;
    const sentence = (told[event.type] as Teller<EventType> | undefined)?.(event, on);
    if (!sentence) continue;
    if (event.type === 'round') {
      tellings.push({ sentences: [sentence], heading: true });
      sentences = null;
    } else if (sentences) sentences.push(sentence);
    else {
      sentences = [sentence];
      tellings.push({ sentences, heading: false });
    }
  }
  return tellings;
}

type Teller<Type extends EventType> = (
  event: GameEvent<Type> & EventDetails[Type],
  on: (target: Who | null) => string,
) => string;

/** No sum, Armor Class or running total is here: those give away a foe's numbers, or whose aura is at work. */
const told: { [Type in EventType]?: Teller<Type> } = {
  round: describeEvent,
  fightEnded: describeEvent,
  attack: ({ who, mode, target }, on) => `${who.name} uses ${mode}${on(target)}.`,
  strike: ({ who, weapon, target }, on) => `${who.name} uses ${weapon}${on(target)}.`,
  act: ({ who, action, target }, on) => `${who.name} uses ${action}${on(target)}.`,
  advanced: ({ who, target }, on) => `${who.name} advances${on(target)}.`,
  attackRoll: ({ who, hit }) => `It ${hit ? 'hits' : 'misses'} ${who.name}.`,
  psionicDamage: ({ who, amount }) => `${who.name} takes ${amount} psionic damage.`,
  wound: ({ who, amount }) => `${who.name} takes ${amount} damage.`,
  healed: ({ who }) => `${who.name} is healed.`,
  soothed: ({ who }) => `${possessive(who.name)} mind is eased.`,
  save: ({ who, made, toWake }) => (made && !toWake ? `${who.name} makes the save.` : ''),
  inflicted: ({ who, condition }) => `${who.name} is ${midSentence(condition)}.`,
  conditionEnded: ({ who, condition }) => `${who.name} is no longer ${midSentence(condition)}.`,
  coma: ({ who }) => `${who.name} falls into a coma.`,
  down: describeEvent,
  woke: describeEvent,
  defense: ({ who, mode }) => `${who.name} raises ${mode}.`,
  defenseLapsed: describeEvent,
  passed: ({ who, condition }) => `${who.name} ${condition ? 'loses the turn' : 'passes'}.`,
  waited: describeEvent,
  ability: ({ who, ability, target, made }, on) =>
    `${who.name} tries ${ability}${on(target)}: it ${made ? 'works' : 'fails'}.`,
  rest: describeEvent,
  sleep: describeEvent,
};
