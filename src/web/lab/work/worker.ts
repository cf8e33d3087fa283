import { expose } from 'comlink';
import { InputError } from '../../../base/input-error.ts';
import { Unsolvable } from '../../../lab/duel/unsolvable.ts';
import { mateHere } from '../../../lab/sharing/crew.ts';
import { type JobName, jobs } from './jobs.ts';
import type { Assistant, Update } from './protocol.ts';

let updates: Iterator<Update<unknown>> | AsyncIterator<Update<unknown>>;

const assistant: Assistant = {
  ...mateHere(),
  begin(name, input, page) {
    updates = jobs[name as JobName](input as never, page);
    return assistant.next();
  },
  async next() {
    try {
      return (await updates.next()).value;
    } catch (error) {
      // Its own message goes on to name a command, which is no help here.
      if (error instanceof Unsolvable) throw new InputError(`${error.cause}, so best play cannot be worked out.`);
      throw error;
    }
  },
};

expose(assistant);
