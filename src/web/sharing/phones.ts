// The phones that are in touch, and what each was last sent.

import type { Screen, ToPhone } from './messages.ts';

interface Shown {
  readonly ticket: string | null;
  /** The last ticket that was used. */
  readonly spent?: string;
  readonly screen?: string;
  readonly waiting?: string | null;
}

/**
 * A move must bear the ticket of the screen that it was made from. No ticket is ever given twice, so neither an undo
 * nor a reload can make an old move good again. Nothing is sent while a screen stays the same, since even an empty
 * message would tell of something hidden.
 */
export class Phones {
  private readonly shown = new Map<string, Shown>();
  private readonly send: (phone: string, text: string) => void;
  private readonly newTicket: () => string;

  constructor(send: (phone: string, text: string) => void, newTicket: () => string) {
    this.send = send;
    this.newTicket = newTicket;
  }

  get present(): string[] {
    return [...this.shown.keys()];
  }

  came(phone: string): void {
    this.shown.set(phone, { ticket: null });
  }

  left(phone: string): void {
    this.shown.delete(phone);
  }

  tell(phone: string, message: ToPhone): void {
    if (this.shown.has(phone)) this.send(phone, JSON.stringify(message));
  }

  show(phone: string, screen: Screen, waiting: string | null): void {
    const before = this.shown.get(phone)!;
    const text = JSON.stringify(screen);
    if (before.ticket !== null && before.screen === text && before.waiting === waiting) return;
    const ticket = this.newTicket();
    this.shown.set(phone, { ...before, ticket, screen: text, waiting });
    this.tell(phone, { type: 'screen', ticket, waiting, ...(before.screen !== text && { screen }) });
  }

  spend(phone: string, ticket: string): 'good' | 'repeated' | 'stale' {
    const shown = this.shown.get(phone);
    if (ticket === shown?.spent) return 'repeated';
    if (ticket !== shown?.ticket) return 'stale';
    this.shown.set(phone, { ...shown, ticket: null, spent: ticket });
    return 'good';
  }
}
