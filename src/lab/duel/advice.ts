import { InputError } from '../../base/input-error.ts';
import type { Choice } from '../../rules/steps/choices.ts';
import type { Step } from '../../rules/steps/steps.ts';
import type { Encounter } from '../encounter.ts';
import { BestPlay } from './best-play.ts';
import { Board } from './board.ts';
import { Moments } from './moments.ts';
import { type DuelOptions, type DuelSetup, pairIn, setUpDuel } from './setup.ts';
import { soundnessOf } from './vigor.ts';

export interface AdviceOptions extends DuelOptions {
  /** Takes it that the other keeps to their own tactic, and does not play best. */
  readonly againstTactic?: boolean;
}

export interface AdvisedMove {
  readonly do: Choice['do'];
  /** The mode, action or ability, or else "Advance", "Wait" or "Pass". */
  readonly name: string;
  readonly cost: number;
  /** The move as steps that name combatants by id. There are two if it starts with a free move. */
  readonly steps: readonly Step[];
  /** The chance of winning less the chance of losing, with best play from then on. */
  readonly worth: number;
  /** How far that falls short of the best move's worth. */
  readonly givesAway: number;
}

export interface Advice {
  readonly id: string;
  readonly name: string;
  /** The best comes first. A defense is raised before the action, and takes no turn. */
  readonly moves: readonly AdvisedMove[];
  /** How the other is taken to play. */
  readonly foeTactic: string;
  readonly notes: readonly string[];
}

export interface BestMoveMap {
  readonly name: string;
  readonly foe: string;
  /** With the mover first to act in a round, both hurt and on their free defense, and neither under any condition. */
  readonly cells: readonly {
    readonly margin: number;
    readonly foeMargin: number;
    readonly move: string;
    readonly worth: number;
  }[];
}

const NO_COMA = 'Best play never pays its way into a coma, though the rules allow it.';

/**
 * Best play's move for whoever is next to choose, and what each other move gives away. Before a fight whose
 * initiative is still to roll, it takes it that the first combatant has won it.
 */
export function advise(encounter: Encounter, options: AdviceOptions = {}): Advice {
  const rolled = { ...encounter, initiative: encounter.initiative ?? pairIn(encounter.state)?.map(({ side }) => side) };
  const chooser = (setup: DuelSetup): string =>
    setup.scene.everyone[new Moments(setup).openings[0]!.to.mover]!.sheet.id;
  const bestAgainstBest = (): DuelSetup => stillOn(setUpDuel(rolled, options, () => 'best'));
  const advised = options.againstTactic ? chooser(bestAgainstBest()) : null;
  const setup =
    advised === null
      ? bestAgainstBest()
      : setUpDuel(rolled, options, ({ id, tactic }) => (id === advised ? 'best' : (tactic ?? 'best')));
  const board = new Board(setup, { everyDefense: true });
  const solver = new BestPlay(board);
  const { openings, vigors } = board.moments;
  const moment = openings[0]!.to;
  const [actor, foe] = [moment.mover, 1 - moment.mover].map((seat) => setup.scene.everyone[seat]!);
  const taken = solver.policy[board.position(...vigors) + moment.index]! - 1;
  const best = solver.worthOf(moment);
  board.moments.pose(moment);
  const moves = solver
    .worthOfOptions(moment)
    .flatMap((worth, option) => (worth === null ? [] : { option, worth }))
    .sort((a, b) => Number(b.option === taken) - Number(a.option === taken) || b.worth - a.worth)
    .map(({ option, worth }): AdvisedMove => {
      const { move } = moment.options[option]!;
      const steps = move.atLoneFoe(foe!).toSteps(({ sheet }) => sheet.id);
      return {
        do: steps.at(-1)!.do as Choice['do'],
        name: move.name,
        cost: move.cost,
        steps,
        worth,
        givesAway: Math.max(0, best - worth),
      };
    });
  return {
    id: actor!.sheet.id,
    name: actor!.name,
    moves,
    foeTactic: setup.lineup.describe(foe!.seat),
    notes: [...setup.notes, NO_COMA],
  };
}

/** Best play's move for one duelist (0 or 1, in list order) at every pair of margins up to the present ones. */
export function bestMoveMap(encounter: Encounter, mover: number = 0, options: DuelOptions = {}): BestMoveMap {
  const pair = stillOn(setUpDuel(encounter, options)).scene.everyone;
  const [own, foe] = [pair[mover]!, pair[1 - mover]!];
  const combatants = pair.map(({ sheet }) => ({ ...sheet, conditions: [], defense: null }));
  const fresh = {
    rules: encounter.rules,
    state: { ...encounter.state, combatants, fight: null },
    initiative: [own.sheet.side, foe.sheet.side],
  };
  const setup = setUpDuel(fresh, { mindsAlone: options.mindsAlone }, ({ id, tactic }) =>
    id === own.sheet.id ? 'best' : (tactic ?? 'best'),
  );
  // One who is slower than the other is asked as if the other had passed.
  const board = new Board(setup, { everyVigor: true });
  let moment = board.moments.openings[0]!.to;
  while (moment.mover !== mover) moment = moment.options.find(({ move }) => move.kind === 'pass')!.branches[0]!.to;
  const cells: BestMoveMap['cells'][number][] = [];
  new BestPlay(board, (first, second, solver) => {
    if (soundnessOf(first, second) !== 0) return;
    const [margin, foeMargin] = mover === 0 ? [first / 2, second / 2] : [second / 2, first / 2];
    const { move } = moment.options[solver.policy[board.position(first, second) + moment.index]! - 1]!;
    cells.push({ margin, foeMargin, move: move.name, worth: solver.worthOf(moment) });
  });
  return { name: own.name, foe: foe.name, cells };
}

function stillOn(setup: DuelSetup): DuelSetup {
  const fallen = setup.scene.everyone.find(({ out }) => out);
  if (fallen) throw new InputError(`The duel is over: ${fallen.name} is out.`);
  return setup;
}
