// A game as a program keeps it between steps: the house rules and the state, with no library or log.

import { InputError, within } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import type { State } from '../../rules/state/state.ts';
import { houseRulesSchema } from '../scenario/house-rules-schema.ts';
import { isRecord, validateExactly } from '../validate.ts';
import type { Known } from './known.ts';
import { formatVersion, upgradeFrom } from './migrations.ts';
import { knownSchema, stateSchema } from './schema.ts';

export interface Game {
  readonly rules: Ruleset;
  readonly state: State;
  /** What the players know. Without it they know who is in sight, and have been told nothing. */
  readonly known?: Known;
}

const FORMAT = 'ironwill-game';

/** One line of JSON that `loadGame` opens, in this release and every later one. */
export function saveGame({ rules, state, known }: Game): string {
  return JSON.stringify({
    format: FORMAT,
    version: formatVersion,
    rules: rules.house,
    state: checkedState(state),
    known,
  });
}

/** Opens what `saveGame` wrote, as text or parsed. Throws an InputError that names the place and the cause. */
export function loadGame(saved: string | object): Game {
  const document = typeof saved === 'string' ? parsed(saved) : saved;
  if (!isRecord(document) || document.format !== FORMAT) throw new InputError('It is not a game that Ironwill saved.');
  const { rules, state, known } = upgradeFrom(readableVersion(document.version)).parts(document);
  return {
    rules: within('The saved rules are damaged', () => rulesetOf(validateExactly(houseRulesSchema, rules))),
    state: checkedState(state),
    ...(known !== undefined && { known: checkedKnown(known) }),
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The saved game is damaged or cut short: ${(error as SyntaxError).message}`);
  }
}

/** Throws an InputError unless this is the number of a format that can be read. */
export function readableVersion(version: unknown): number {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new InputError('It is damaged: it has no format version.');
  if (version > formatVersion)
    throw new InputError(
      `It was saved by a newer Ironwill, in format ${version}, and this one reads up to format ${formatVersion}. Update Ironwill to open it.`,
    );
  return version;
}

/** Checking costs more than most steps do, so it is done once for each state, and never for one that the rules made. */
const sound = new WeakSet<object>();

export function trusted(state: State): State {
  sound.add(state);
  return state;
}

/** A state from wherever it was stored, brought up to date. Throws an InputError that names any damage. */
export function checkedState(stored: unknown): State {
  if (!isRecord(stored)) throw new InputError('The state is missing.');
  if (sound.has(stored)) return stored as object as State;
  return within('The state cannot be read', () => {
    // Format 1 had no version in it.
    const { state } = upgradeFrom(readableVersion(stored.version ?? 1)).parts({ state: stored });
    checkReferences(validateExactly(stateSchema, state));
    // The caller's own object is kept, and not a copy that would miss what they later change in it.
    return trusted(state);
  });
}

export function checkedKnown(stored: unknown): Known {
  if (!sound.has(stored as object)) {
    within('What the players know cannot be read', () => validateExactly(knownSchema, stored));
    sound.add(stored as object);
  }
  return stored as Known;
}

export function checkedEncounter<Encounter extends Game>(encounter: Encounter): Encounter {
  return { ...encounter, state: checkedState(encounter.state) };
}

/** Throws an InputError unless every id in a state is its owner's alone, and the turn is someone's. */
export function checkReferences({ combatants, fight, nextId }: State): void {
  refuseSharedIds('combatants', combatants);
  const early = combatants.find(({ id }) => Number(id.slice(1)) >= nextId);
  if (early) throw new InputError(`${early.name} has the id ${early.id}, which a newcomer would be given too.`);
  const turn = fight?.turn;
  if (turn && !combatants.some(({ id, absent }) => id === turn && !absent))
    throw new InputError(`The turn belongs to ${quote(turn)}, who is not in the fight.`);
}

export function refuseSharedIds(kind: string, items: readonly { readonly id: string }[]): void {
  const seen = new Set<string>();
  for (const { id } of items) {
    if (seen.has(id)) throw new InputError(`Two ${kind} have the id ${quote(id)}.`);
    seen.add(id);
  }
}
