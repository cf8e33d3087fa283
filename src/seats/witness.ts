// What the players learn as things happen.

import { isCharacter, type LogEntry } from '../files/campaign/campaign.ts';
import type { Game } from '../files/campaign/game.ts';
import type { Known, Telling } from '../files/campaign/known.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';
import { acquainted, copyOf, inSight, nothingKnown } from './acquaintance.ts';
import { isAction, type Sentence, type Sighted, sentencesOf } from './sentences.ts';
import { withoutUnseen } from './unseen.ts';

/** A view carries the whole of the players' log, so it is kept short. */
const MOST_TELLINGS = 30;
const MOST_SENTENCES = 300;

/** What the players know after one whole action, which took the game through these states. */
export function witnessed(game: Game, events: readonly GameEvent[], through: readonly State[]): Known {
  const before = game.known ? acquainted(game.known, game.state) : recalled(game, []);
  const state = through.at(-1) ?? game.state;
  const after = acquainted(before, state);
  const seen = new Map([...sightedIn(before, game.state), ...sightedIn(after, state)]);
  for (const { combatants } of [game.state, ...through])
    for (const each of combatants) if (!inSight(each)) seen.delete(each.id);
  // What ends in this action has already left the later list.
  for (const { id, conditions } of before.met) for (const name of conditions) seen.get(id)?.conditions.add(name);

  const expected = withoutUnseen(game.rules, state);
  const anyoneStands = new Scene(game.rules, expected.state).present.some(({ out }) => !out);
  let { round } = before;
  // The players' count of rounds may be one ahead, and never goes back. Rounds that only the hidden play go untold.
  const counted = (event: GameEvent): GameEvent[] => {
    if (event.type === 'fightEnded') {
      const rounds = round || event.rounds;
      round = 0;
      return [{ ...event, rounds }];
    }
    if (event.type !== 'round') return [event];
    if (event.round <= round || (round > 0 && !anyoneStands)) return [];
    round = event.round;
    return [event];
  };
  const happened = sentencesOf(events.flatMap(counted), seen);
  const conditions = new Map([...seen].map(([id, each]) => [id, [...each.conditions]]));
  const ahead = sentencesOf(expected.ahead.flatMap(counted), seen);
  const news = without([...happened, ...ahead], before.ahead);
  return {
    ...after,
    met: after.met.map((each) => ({ ...each, conditions: conditions.get(each.id) ?? each.conditions })),
    settled: news.length > 0 ? after.count : after.settled,
    round: state.fight ? round || state.fight.round : 0,
    ahead: ahead.flatMap(({ text, opens }) => (opens === 'round' ? [] : text)),
    log: extended(before.log, news),
  };
}

/**
 * What the players of a game that has kept no such record would know, from the end of its log. Of someone who has left
 * the table it tells only what was plainly in the open, under their last name and with no number.
 */
export function recalled({ rules, state }: Game, entries: readonly Pick<LogEntry, 'events' | 'hidden'>[]): Known {
  const known = acquainted(nothingKnown, state);
  const here = sightedIn(known, state);
  const left = new Map<string, Sighted>();
  for (const { events, hidden } of entries)
    for (const event of events)
      if (event.type === 'removed' && !hidden?.includes(event.who.id))
        left.set(event.who.id, {
          ...event.who,
          name: copyOf(event.who.name).kind,
          party: false,
          conditions: new Set(),
        });

  let log: readonly Telling[] = [];
  for (const { events, hidden } of entries) {
    const fighting = events.flatMap((event) =>
      isAction(event) ? [event.who, event.target ?? []].flat() : event.type === 'attackRoll' ? event.who : [],
    );
    const seen = new Map([
      ...here,
      ...fighting.flatMap(({ id }) => (left.has(id) ? [[id, left.get(id)!] as const] : [])),
    ]);
    for (const id of hidden ?? []) seen.delete(id);
    log = extended(log, sentencesOf(events, seen));
  }
  const met = known.met.map((each) => ({ ...each, conditions: [...(here.get(each.id)?.conditions ?? [])] }));
  const settled = log.length > 0 ? known.count : known.settled;
  return witnessed({ rules, state, known: { ...known, met, settled, round: state.fight?.round ?? 0, log } }, [], []);
}

function sightedIn({ met }: Known, { combatants }: State): Map<string, Sighted> {
  const names = new Map(met.map(({ id, calledBy }) => [id, calledBy]));
  return new Map(
    combatants.filter(inSight).map((each) => {
      const { id } = each;
      return [id, { id, name: names.get(id)!, party: isCharacter(each), conditions: new Set() }];
    }),
  );
}

function without(sentences: readonly Sentence[], told: readonly string[]): Sentence[] {
  const due = [...told];
  return sentences.filter(({ text }) => !due.includes(text) || due.splice(due.indexOf(text), 1).length === 0);
}

function extended(log: readonly Telling[], sentences: readonly Sentence[]): readonly Telling[] {
  if (sentences.length === 0) return log;
  const added: { number: number; sentences: string[]; heading: boolean }[] = [];
  for (const { text, opens } of sentences) {
    const last = added.at(-1);
    if (last && !last.heading && !opens) last.sentences.push(text);
    else added.push({ number: ((last ?? log.at(-1))?.number ?? 0) + 1, sentences: [text], heading: opens === 'round' });
  }
  const kept: Telling[] = [];
  let room = MOST_SENTENCES;
  for (const telling of [...log, ...added].slice(-MOST_TELLINGS).reverse()) {
    if (room > 0) kept.unshift({ ...telling, sentences: telling.sentences.slice(0, room) });
    room -= telling.sentences.length;
  }
  return kept;
}
