// The lab's workers. Each runs one job at a time, or helps with one, and is kept for the next while its code is warm.

import { proxy, type Remote, wrap } from 'comlink';
import type { Encounter } from '../../../lab/encounter.ts';
import type { InputOf, JobName, ResultOf } from './jobs.ts';
import type { Assistant, OnProgress, Page, Update } from './protocol.ts';

interface Hand {
  readonly worker: Worker;
  readonly assistant: Remote<Assistant>;
  /** Rejects if the worker cannot be loaded, or dies. */
  readonly lost: Promise<never>;
}

/** Enough for a batch of trials to end. A solver that is still busy after this is stopped by force. */
const GRACE_MS = 200;

/** Each settles when its worker is free: with null if it had to be ended. */
const idle: Promise<Hand | null>[] = [];
let started = false;

function hire(): Hand {
  started = true;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const lost = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Error('The lab could not start. Reload and try again.'))),
  );
  return { worker, assistant: wrap<Assistant>(worker), lost };
}

function release(hand: Hand, asked: Promise<unknown>): void {
  const overdue = new Promise((_, reject) => setTimeout(reject, GRACE_MS));
  idle.push(
    Promise.race([hand.lost, asked.catch(() => null), overdue]).then(
      () => hand,
      () => {
        hand.worker.terminate();
        return null;
      },
    ),
  );
}

/** Starts a worker before it is needed. After a few trials of a fight, its code is compiled and many times faster. */
export function warmUp(encounter: Encounter | null): void {
  if (started) return;
  const hand = hire();
  if (encounter) hand.assistant.begin('warmUp', encounter).catch(() => null);
  release(hand, Promise.resolve());
}

type Ask = <T>(request: (assistant: Remote<Assistant>) => Promise<T>) => Promise<T>;

/**
 * Takes a worker until `signal` aborts, after which requests go unanswered. It is given back at that very moment, so
 * that the run which replaces this one can have it.
 */
function borrow(signal: AbortSignal): Ask {
  const next = idle.pop() ?? Promise.resolve(null);
  let giveBack = (): unknown => idle.push(next);
  signal.addEventListener('abort', () => giveBack());
  const taken = next.then((free) => (signal.aborted ? free : (free ?? hire())));
  return async (request) => {
    const hand = await taken;
    if (!hand || signal.aborted) return new Promise(() => {});
    const asked = request(hand.assistant);
    giveBack = () => release(hand, asked);
    return Promise.race([hand.lost, asked]);
  };
}

/** Runs a job to its end, or until `signal` aborts, after which there are no more updates. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
  onUpdate: (update: Update<ResultOf<Name>>) => void,
  onProgress: OnProgress,
): Promise<void> {
  // The job's own worker goes back last, and so is the next to be taken: it has the code that a first estimate needs.
  const [matesFree, over] = [new AbortController(), new AbortController()];
  const mates: Ask[] = [];
  const askMate = <T>(mate: number, request: (assistant: Remote<Assistant>) => Promise<T>): Promise<T> => {
    if (over.signal.aborted) return Promise.reject(new Error('The job is over.'));
    mates[mate] ??= borrow(matesFree.signal);
    return mates[mate](request);
  };
  const page: Page = {
    onProgress,
    brief: (mate, series) => askMate(mate, (assistant) => assistant.brief(series)),
    run: (mate, from, to) => askMate(mate, (assistant) => assistant.run(from, to)),
  };
  const leave = (): void => {
    matesFree.abort();
    over.abort();
  };
  signal.addEventListener('abort', leave);
  const ask = borrow(over.signal);
  try {
    let update = await ask((assistant) => assistant.begin(name, input, proxy(page)));
    while (!signal.aborted) {
      onUpdate(update as Update<ResultOf<Name>>);
      if (update.progress === 1) return;
      update = await ask((assistant) => assistant.next());
    }
  } finally {
    leave();
  }
}
