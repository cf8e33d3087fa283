import { InputError } from '../../base/input-error.ts';

/** A duel that the solver cannot take on, though the simulator can. */
export class Unsolvable extends InputError {
  constructor(cause: string) {
    super(`${cause}, so this duel cannot be solved exactly. Use simulate for it, with a tactic other than "best".`, {
      cause,
    });
  }
}
