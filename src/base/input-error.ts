/** Something the user can mend. Its message names the place and the cause, and is shown as it is. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** What `work` gives, or else its complaint about the input. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs `work`, and puts `place` in front of any complaint about the input. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

/** The same, for work that has been started and is to be awaited. */
export function withinAsync<T>(place: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw placed(place, error);
  });
}

function placed(place: string, error: unknown): unknown {
  if (error instanceof InputError) error.message = `${place}: ${error.message}`;
  return error;
}
