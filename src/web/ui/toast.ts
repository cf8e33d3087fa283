import { create } from 'zustand';
import { InputError } from '../../base/input-error.ts';

export interface Toast {
  readonly text: string;
  readonly tone: 'news' | 'problem';
}

export const useToast = create<Toast | null>(() => null);

/** Shows a line for a few seconds, in place of the one before. */
export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  useToast.setState({ text, tone }, true);
}

export function dismissToast(): void {
  useToast.setState(null, true);
}

/** The GM backed out, which needs no message. */
export class Cancelled extends Error {}

/** Runs `work`, and turns a complaint about the input into a message and undefined. */
export async function reporting<Result>(
  work: () => Result | Promise<Result>,
  complain: (message: string) => void = (message) => toast(message, 'problem'),
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) complain(error.message);
    else if (!(error instanceof Cancelled)) throw error;
    return undefined;
  }
}
