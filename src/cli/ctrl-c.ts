// Ctrl-C for work that keeps this thread busy, where a listener alone would not be heard until the work was done.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';

/** The longest that the listener may go unheard. */
const PATIENCE_MS = 400;

/** Until `listen` is called there is nothing to show, and Ctrl-C ends the process as it usually does. */
export class CtrlC {
  private readonly stopper = new AbortController();
  readonly signal: AbortSignal = this.stopper.signal;
  private readonly stop = (): void => this.stopper.abort();
  private readonly script = new Script('work()');
  private context: { work?: () => unknown } | null = null;
  private slow = false;

  listen(): void {
    if (this.context) return;
    this.context = createContext({});
    process.once('SIGINT', this.stop);
  }

  close(): void {
    process.off('SIGINT', this.stop);
  }

  /**
   * Does `work`, or throws if Ctrl-C comes first. Node can break into work on a signal, but misses one that comes just
   * as it starts or stops watching. So work that should be quick is first given a short time, and only what overruns is
   * started again so.
   */
  async guard<T>(work: () => T, mayBeSlow: boolean = false): Promise<T> {
    const { context, script } = this;
    if (!context) return work();
    this.signal.throwIfAborted();
    context.work = work;
    const started = performance.now();
    try {
      const watch = mayBeSlow || this.slow ? { breakOnSigint: true } : { timeout: PATIENCE_MS };
      const result = script.runInContext(context, watch);
      this.slow = performance.now() - started > PATIENCE_MS / 2;
      return result;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') this.stop();
      if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      await nextTurn();
      return this.guard(work, true);
    }
  }
}
