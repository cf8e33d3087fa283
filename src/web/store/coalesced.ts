/** Starts `work` for an id at once. Calls that come while it runs share one more run after it, so none is put off. */
export function coalesced(work: (id: string) => Promise<void>): (id: string) => Promise<void> {
  const running = new Map<string, Promise<unknown>>();
  const waiting = new Map<string, Promise<void>>();
  const start = (id: string): Promise<void> => {
    waiting.delete(id);
    return work(id);
  };
  return (id) => {
    if (!waiting.has(id)) {
      const next = (running.get(id) ?? Promise.resolve()).then(() => start(id));
      waiting.set(id, next);
      running.set(id, Promise.allSettled([next]));
    }
    return waiting.get(id)!;
  };
}
