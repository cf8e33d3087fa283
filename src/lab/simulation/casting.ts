import { InputError } from '../../base/input-error.ts';
import { possessive } from '../../base/words.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { BestPlay } from '../duel/best-play.ts';
import { Board } from '../duel/board.ts';
import { pairIn, setUpDuel } from '../duel/setup.ts';
import { Solved } from '../duel/solved.ts';
import { Unsolvable } from '../duel/unsolvable.ts';
import { allPlaying, type Encounter } from '../encounter.ts';
import { Lineup } from '../tactics/lineup.ts';

export interface Cast {
  readonly lineup: Lineup;
  /** Best play's choices, if anyone plays best. */
  readonly policy: Uint8Array | null;
  /** Why a duel is not played best, though that is the default. */
  readonly unsolvable: string | null;
}

/**
 * Gives everyone in `scene` a tactician. With no tactic of their own it is best play where that can be solved, or else
 * sensible. A policy that has been `solved` already is not worked out again.
 */
export function cast(
  encounter: Encounter,
  scene: Scene,
  roller: Roller,
  solved: Uint8Array | null,
  everyVigor: boolean,
): Cast {
  const given = scene.everyone.map(({ sheet }) => sheet.tactic);
  const found = given.some((tactic) => (tactic ?? 'best') === 'best') ? boardFor(encounter, everyVigor) : null;
  const board = found instanceof Board ? found : null;
  const lineup = new Lineup(
    scene,
    given.map((tactic) => tactic ?? (board ? 'best' : 'sensible')),
    roller,
  );
  if (!board) return { lineup, policy: null, unsolvable: found instanceof Unsolvable ? String(found.cause) : null };
  const policy = solved ?? new BestPlay(board).policy;
  const pair = board.lineup.repertoires.map(({ actor }) => scene.find(actor.sheet.id));
  const { tactics, tacticians, repertoires } = lineup;
  for (const { seat } of pair) {
    if (tactics[seat] === 'best')
      tacticians[seat] = new Solved(scene, board, policy, pair, repertoires[seat]!, tacticians[seat]!);
  }
  return { lineup, policy, unsolvable: null };
}

function boardFor(encounter: Encounter, everyVigor: boolean): Board | Unsolvable | null {
  const pair = pairIn(encounter.state);
  const insistent = encounter.state.combatants.find(({ tactic }: Combatant) => tactic === 'best');
  if (!pair && insistent)
    throw new InputError(
      `${possessive(insistent.name)} tactic is "best", which needs exactly two combatants. Try "sensible".`,
    );
  try {
    const setup = pair && setUpDuel(encounter);
    if (!setup || setup.scene.everyone.some(({ out }) => out) || !setup.lineup.tactics.includes('best')) return null;
    return new Board(setup, { everyVigor });
  } catch (error) {
    if (error instanceof Unsolvable && !insistent) return againstBestPlay(encounter) ?? error;
    throw error;
  }
}

/** A foe's own tactic may be all that cannot be solved. Then the play that would hold against their best is still good. */
function againstBestPlay(encounter: Encounter): Board | null {
  if (encounter.state.combatants.every(({ tactic }) => tactic === null)) return null;
  try {
    return new Board(setUpDuel(allPlaying(encounter, 'best')), { everyVigor: true });
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}
