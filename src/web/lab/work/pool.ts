// The lab's workers. Each runs one job at a time, and is kept for the next while its code is warm.

import { proxy, type Remote, wrap } from 'comlink';
import type { Encounter } from '../../../lab/encounter.ts';
import type { OnProgress } from '../../../report/study.ts';
import type { Assistant, InputOf, JobName, ResultOf, Update } from './protocol.ts';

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
  if (encounter) hand.assistant.begin('rehearsal', encounter).catch(() => null);
  release(hand, Promise.resolve());
}

/** Runs a job to its end, or until `signal` aborts, after which there are no more updates. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
  onUpdate: (update: Update<ResultOf<Name>>) => void,
  onProgress: OnProgress,
): Promise<void> {
  const next = idle.pop() ?? Promise.resolve(null);
  // The worker is given back the moment that the run is cancelled, so that the run which replaces it can have it.
  let giveBack: (() => unknown) | null = () => idle.push(next);
  const leave = (): void => {
    giveBack?.();
    giveBack = null;
  };
  signal.addEventListener('abort', leave);
  const free = await next;
  if (signal.aborted) return;
  const hand = free ?? hire();
  let asked = hand.assistant.begin(name, input, proxy(onProgress));
  giveBack = () => release(hand, asked);
  try {
    for (;;) {
      const update = await Promise.race([hand.lost, asked]);
      if (signal.aborted) return;
      onUpdate(update as Update<ResultOf<Name>>);
      if (update.progress === 1) return;
      asked = hand.assistant.next();
    }
  } finally {
    leave();
  }
}
