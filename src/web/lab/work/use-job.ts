import { useLayoutEffect, useRef, useState } from 'react';
import type { InputOf, JobName, ResultOf } from './jobs.ts';
import { runJob } from './pool.ts';

interface Run<Result> {
  readonly status: 'running' | 'done' | 'stopped' | 'failed';
  /** From 0 to 1. */
  readonly progress: number;
  /** A few words on the work in hand, from a job that has stages. */
  readonly doing: string | null;
  /** The latest answer. While `stale` it is the answer to the question before, kept so that the page does not jump. */
  readonly result: Result | null;
  readonly stale: boolean;
  readonly problem: string | null;
}

export interface Job<Result = unknown> extends Run<Result> {
  readonly stop: () => void;
  readonly restart: () => void;
}

const fresh = { status: 'running', progress: 0, doing: null, result: null, stale: false, problem: null } as const;

/** Runs a job in a worker, and again whenever `input` is a new object. A new run cancels the one before. */
export function useJob<Name extends JobName>(name: Name, input: InputOf<Name>): Job<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const [run, setRun] = useState<Run<ResultOf<Name>> & { input: unknown }>({ ...fresh, input });
  const stopper = useRef<AbortController>(null);
  const waiting = { ...fresh, input, result: run.result, stale: true };
  if (run.input !== input) setRun(waiting);

  // Before the paint, so that the worker and the page work at once.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const note = (news: Partial<Run<ResultOf<Name>>>): void => {
      if (!signal.aborted) setRun((now) => (now.input === input ? { ...now, ...news } : now));
    };
    stopper.current = controller;
    runJob(
      name,
      input,
      signal,
      (update) => note({ doing: null, ...update, stale: false, status: update.progress === 1 ? 'done' : 'running' }),
      (progress, doing) => note({ progress, doing }),
    ).catch(({ message }: Error) => note({ status: 'failed', result: null, problem: message }));
    return () => controller.abort();
  }, [name, input, attempt]);

  return {
    ...run,
    stop() {
      stopper.current?.abort();
      setRun((now) => ({ ...now, status: 'stopped', result: now.stale ? null : now.result, stale: false }));
    },
    restart() {
      setRun(waiting);
      setAttempt(attempt + 1);
    },
  };
}
