import { midSentence, possessive } from '../../base/words.ts';
import type { LogEntry } from '../../files/campaign/campaign.ts';
import type { EventDetails, EventType, GameEvent, Who } from '../../rules/state/events.ts';
import { describeEvent, modeName } from '../../text/events.ts';

export type Happening = Pick<LogEntry, 'events' | 'hidden'>;

/** What the players are told of one action. */
export interface Telling {
  readonly sentences: readonly string[];
  /** Whether it is the start of a round. */
  readonly heading: boolean;
}

/**
 * The actions, oldest first, as anyone in the room would have seen them. An event is told only if its kind is
 * listed below, and the one it is about was in sight both then and now. `inSight` names those who are now, by id,
 * and `party` says which of them are the players' own.
 */
export function playerLog(
  entries: readonly Happening[],
  inSight: ReadonlyMap<string, string>,
  party: ReadonlySet<string>,
): Telling[] {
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
  const shows = conditionsOnShow(party);
  return entries.flatMap(({ events, hidden }) => {
    const seen = ({ id }: Who): boolean => known.has(id) && !hidden?.includes(id);
    const inTheOpen = events.some((event) => isAction(event) && seen(event.who));
    // A save that the GM calls for, or that something unseen forces, may be a secret in itself.
    const open = events.filter((event) => (event.type === 'save' ? inTheOpen : shows(event, inTheOpen)));
    return tell(open.map(renamed), seen);
  });
}

function isAction(event: GameEvent): event is GameEvent<'attack' | 'strike' | 'act' | 'ability'> {
  return ['attack', 'strike', 'act', 'ability'].includes(event.type);
}

/**
 * A foe's condition is told if it stops them in their tracks or was brought on in the open, and its end only if its
 * start was. Any other is the GM's own mark. Events must be given in order.
 */
function conditionsOnShow(party: ReadonlySet<string>): (event: GameEvent, inTheOpen: boolean) => boolean {
  const told = new Set<string>();
  return (event, inTheOpen) => {
    if ((event.type !== 'inflicted' && event.type !== 'conditionEnded') || party.has(event.who.id)) return true;
    const key = `${event.who.id} ${event.condition}`;
    if (event.type === 'conditionEnded') return told.delete(key);
    if (event.losesTurns || inTheOpen) told.add(key);
    return told.has(key);
  };
}

function tell(events: readonly GameEvent[], seen: (who: Who) => boolean): Telling[] {
  const tellings: Telling[] = [];
  let sentences: string[] | null = null;
  let attackerSeen = false;
  const on = (target: Who | null): string => (target && seen(target) ? ` on ${target.name}` : '');
  for (const event of events) {
    if (isAction(event)) attackerSeen = seen(event.who);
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

/**
 * No sum, Armor Class or running total is here: those give away a foe's numbers, or whose aura is at work.
 * Nor are the GM's notes and free rolls.
 */
const told: { [Type in EventType]?: Teller<Type> } = {
  round: describeEvent,
  fightEnded: describeEvent,
  attack: ({ who, mode, house, target }, on) => `${who.name} uses ${modeName(mode, house)}${on(target)}.`,
  strike: ({ who, weapon, target }, on) => `${who.name} uses ${weapon}${on(target)}.`,
  act: ({ who, action, target }, on) => `${who.name} uses ${action}${on(target)}.`,
  blow: ({ name, target }, on) => `Then ${name}${on(target)}.`,
  advanced: ({ who, target }, on) => `${who.name} advances${on(target)}.`,
  attackRoll: ({ who, hit }) => `It ${hit ? 'hits' : 'misses'} ${who.name}.`,
  psionicDamage: ({ who, amount }) => `${who.name} takes ${amount} psionic damage.`,
  wound: ({ who, amount }) => `${who.name} takes ${amount} damage.`,
  healed: ({ who }) => `${who.name} is healed.`,
  soothed: ({ who }) => `${possessive(who.name)} mind is eased.`,
  save: ({ who, made, toWake }) => (toWake ? '' : `${who.name} ${made ? 'makes' : 'fails'} the save.`),
  inflicted: ({ who, condition }) => `${who.name} is ${midSentence(condition)}.`,
  conditionEnded: ({ who, condition }) => `${who.name} is no longer ${midSentence(condition)}.`,
  coma: ({ who }) => `${who.name} falls into a coma.`,
  down: describeEvent,
  woke: describeEvent,
  defense: ({ who, mode, house }) => `${who.name} raises ${modeName(mode, house)}.`,
  defenseLapsed: describeEvent,
  passed: ({ who, condition }) => `${who.name} ${condition ? 'loses the turn' : 'passes'}.`,
  waited: describeEvent,
  ability: ({ who, ability, target, made }, on) =>
    `${who.name} tries ${ability}${on(target)}: it ${made ? 'works' : 'fails'}.`,
  rest: describeEvent,
  sleep: describeEvent,
};
