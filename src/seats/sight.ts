// The game as the players see it. Views and refusals are made from this copy alone, and a foe is put into it field by
// field, so whatever is added to the game later stays secret until it is named here.

import { findNamed } from '../base/names.ts';
import { foeSide, isCharacter } from '../files/campaign/campaign.ts';
import type { Game } from '../files/campaign/game.ts';
import type { Acquaintance, Known } from '../files/campaign/known.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { blankCombatant } from '../rules/state/sheet.ts';
import type { Combatant, State } from '../rules/state/state.ts';
import { type Standings, standings } from '../rules/steps/standing.ts';
import { acquainted, publicId } from './acquaintance.ts';
import { withoutUnseen } from './unseen.ts';
import type { Seat } from './view.ts';
import { recalled } from './witness.ts';

export interface Sight {
  readonly rules: Ruleset;
  readonly known: Known;
  /** Those in sight under the players' ids and names, but with their true numbers. It is for words and odds only. */
  readonly actual: State;
  /** What the rules make of it, which every seat's view draws on. */
  readonly table: Standings;
  /** `actual`, with nothing of a foe but where it stands and whether it is out. */
  readonly apparent: State;
  /** The party, in sight or not. */
  readonly characters: readonly Combatant[];
  /** By the players' id. */
  readonly met: ReadonlyMap<string, Acquaintance>;
}

const sights = new WeakMap<State, Game & { readonly sight: Sight }>();

/** It is worked out once for all the seats. */
export function sightOf({ rules, state, known }: Game): Sight {
  const kept = sights.get(state);
  if (kept?.rules === rules && kept.known === known) return kept.sight;
  const sight = look({ rules, state, known });
  sights.set(state, { rules, state, known, sight });
  return sight;
}

function look(game: Game): Sight {
  const { rules } = game;
  const known = game.known ? acquainted(game.known, game.state) : recalled(game, []);
  const met = new Map(known.met.map((each) => [each.id, each]));
  const idOf = (id: string): string => publicId(met.get(id)!);
  const named = (each: Combatant): Combatant => ({ ...each, id: idOf(each.id), name: met.get(each.id)!.calledBy });
  const { state } = withoutUnseen(rules, game.state);
  const { fight } = state;
  const actual: State = {
    ...state,
    combatants: state.combatants.map(named),
    fight: fight && {
      ...fight,
      turn: fight.turn && idOf(fight.turn),
      waiting: fight.waiting.filter((id) => met.has(id)).map(idOf),
      done: fight.done.filter((id) => met.has(id)).map(idOf),
    },
  };
  const table = standings(rules, actual);
  const combatants = actual.combatants.map((sheet, seat) => {
    const { out } = table.combatants[seat]!;
    const { id, name, at } = sheet;
    return isCharacter(sheet) ? sheet : { ...blankCombatant(rules, id), name, at, side: foeSide, hp: out ? 0 : 1 };
  });
  return {
    rules,
    known,
    actual,
    table,
    apparent: { ...actual, combatants },
    characters: game.state.combatants.filter((each) => isCharacter(each) && met.has(each.id)).map(named),
    met: new Map(known.met.map((each) => [publicId(each), each])),
  };
}

export function characterAt({ characters }: Sight, { character }: Seat): Combatant | undefined {
  if (character === null) return undefined;
  return characters.find(({ id }) => id === character) ?? findNamed(characters, character);
}

export function momentOf({ known, actual }: Sight): string {
  return `${known.log.at(-1)?.number ?? 0}${actual.fight?.turn ?? ''}`;
}
