// The GM's side of sharing: who has a seat, what each phone is shown, and what becomes of all that they send.

import type { Game } from '../../files/campaign/game.ts';
import { relayLimits } from '../../files/relay.ts';
import { checkAsSeat, type SeatRefused } from '../../seats/check.ts';
import type { Held } from '../../seats/take.ts';
import type { Seat, SeatStep, View } from '../../seats/view.ts';
import { charactersOf, viewFor, watcher } from '../../seats/view-for.ts';
import type { Move, Screen } from './messages.ts';
import type { Phones } from './phones.ts';
import { readMessage } from './read-message.ts';

export interface Guest extends Seat {
  /** The secret that their phone is known by. */
  readonly phone: string;
  readonly name: string;
  readonly admitted: boolean;
}

export interface Seating {
  readonly guests: readonly Guest[];
  readonly approval: boolean;
  readonly odds: boolean;
}

/** A step that has been checked, and not yet taken. */
export interface Request {
  readonly step: SeatStep;
  readonly summary: string;
  /** The turn that it is for. Outside a fight there is none, and others may act meanwhile. */
  readonly moment: string | null;
  status: 'asked' | 'queued' | 'taking' | 'held';
  /** The game in which someone hidden had the turn. */
  heldIn?: Game;
}

/** By phone: the requests that nothing has been done about yet, as plain data. */
export type Waiting = readonly (readonly [phone: string, request: Request])[];

export interface HostedTable {
  /** Null while the shared campaign is not the one that is open. */
  game(): Game | null;
  /** Settles once the GM's own action, which may be waiting on dice, is done. */
  free(): Promise<void>;
  /** Gives undefined if it failed for a reason that is for the GM alone. */
  take(seat: Seat, step: SeatStep): Promise<{ readonly ok: true } | SeatRefused | Held | undefined>;
  /** The seating, the requests or the phones in touch may have changed. */
  changed(): void;
}

const MOVED_ON = 'The game moved on before that was taken. Choose again.';

export class Host {
  seating: Seating;
  /** By phone. */
  readonly requests = new Map<string, Request>();
  readonly phones: Phones;
  private readonly table: HostedTable;
  /** Kept so that a phone's chatter costs the GM next to nothing. */
  private readonly views = new WeakMap<Game, Map<string, View>>();

  constructor(table: HostedTable, phones: Phones, seating: Seating) {
    this.table = table;
    this.phones = phones;
    this.seating = seating;
  }

  /** Brings every request and every phone up to date. Call it whenever the table changes. */
  refresh(): void {
    const game = this.table.game();
    // An id that an undo has freed may go to someone else, so no seat outlasts its character.
    for (const guest of this.seating.guests)
      if (game && guest.character && !this.viewOf(game, guest).you)
        this.unseat(guest, 'Your character has left the party.');
    for (const [phone, request] of this.requests) this.review(game, this.guestAt(phone)!, request);
    for (const phone of this.phones.present) {
      const request = this.requests.get(phone);
      if (request?.status !== 'taking') this.phones.show(phone, this.screenFor(game, phone), request?.summary ?? null);
    }
    this.table.changed();
  }

  hear(phone: string, text: string): void {
    const message = readMessage(text);
    const game = this.table.game();
    if (!message) this.notify(phone, 'That could not be understood. Reload this page if it happens again.');
    else if (!game) return;
    else if (message.type === 'check') {
      const guest = this.guestAt(phone);
      const answer = checkAsSeat(game, guest?.admitted ? guest : watcher, message.step, this.seating);
      this.phones.tell(phone, { type: 'checked', id: message.id, answer });
    } else {
      const ticket = this.phones.spend(phone, message.ticket);
      if (ticket === 'stale') this.notify(phone, MOVED_ON);
      if (ticket !== 'good') return;
      this.obey(game, phone, message);
      this.refresh();
    }
  }

  get waiting(): Waiting {
    return [...this.requests]
      .filter(([, { status }]) => status === 'asked' || status === 'held')
      .map(([phone, { heldIn: _, ...request }]) => [phone, request]);
  }

  /** Carries on with the requests of an earlier page. Any that play has left behind are dropped, as ever. */
  takeUp(waiting: Waiting): void {
    for (const [phone, request] of waiting) this.requests.set(phone, request);
    this.refresh();
  }

  set(changes: Partial<Seating>): void {
    this.seating = { ...this.seating, ...changes };
    this.refresh();
  }

  /** They take the place of whoever had that character. */
  letIn(phone: string): void {
    const guest = this.guestAt(phone);
    if (!guest) return;
    const before = this.playerOf(guest.character);
    if (before && before !== guest) this.unseat(before, 'Another phone has taken your seat.');
    this.set({ guests: this.seating.guests.map((each) => (each === guest ? { ...each, admitted: true } : each)) });
  }

  putOut(phone: string): void {
    const guest = this.guestAt(phone);
    if (guest) this.unseat(guest, guest.admitted ? 'The GM has put you out.' : 'The GM did not let you in.');
    this.refresh();
  }

  /** Answers a request, if it is still the one that the GM was shown. */
  decide(phone: string, request: Request, approved: boolean): void {
    if (this.requests.get(phone) !== request) return;
    if (!approved) this.drop(phone, 'The GM said no to that.');
    else if (request.status === 'asked') void this.take(this.guestAt(phone)!, request);
    this.refresh();
  }

  viewOf(game: Game, seat: Seat): View {
    const views = this.views.get(game) ?? new Map<string, View>();
    this.views.set(game, views);
    const key = `${seat.character} ${this.seating.odds}`;
    if (!views.has(key)) views.set(key, viewFor(game, seat, this.seating));
    return views.get(key)!;
  }

  playerOf(character: string | null): Guest | undefined {
    return this.seating.guests.find((each) => each.admitted && character !== null && each.character === character);
  }

  private guestAt(phone: string): Guest | undefined {
    return this.seating.guests.find((each) => each.phone === phone);
  }

  private obey(game: Game, phone: string, move: Move): void {
    const guest = this.guestAt(phone);
    if (move.type === 'knock' && !guest)
      this.knock(game, { phone, name: move.name, character: move.character, admitted: false });
    else if (move.type === 'leave' && guest) this.unseat(guest);
    else if (move.type === 'withdraw') this.drop(phone);
    else if (move.type === 'act' && guest?.admitted && !this.requests.has(phone)) this.ask(game, guest, move.step);
  }

  private knock(game: Game, guest: Guest): void {
    const { guests } = this.seating;
    if (guest.character !== null && !charactersOf(game).some(({ id }) => id === guest.character))
      this.notify(guest.phone, 'There is no such character.');
    else if (guests.length >= relayLimits.phones) this.notify(guest.phone, 'The table is full.');
    else this.seating = { ...this.seating, guests: [...guests, guest] };
  }

  /** Every step is first shown as waiting, so one that is held for a hidden foe looks like any other. */
  private ask(game: Game, guest: Guest, step: SeatStep): void {
    const checked = checkAsSeat(game, guest, step);
    if (!checked.ok) return void this.notify(guest.phone, checked.refusal.message);
    const request: Request = { step, summary: checked.summary, moment: turnIn(game), status: 'asked' };
    this.requests.set(guest.phone, request);
    if (!this.seating.approval) void this.take(guest, request);
  }

  private review(game: Game | null, guest: Guest, request: Request): void {
    if (request.status === 'taking') return;
    const checked = game && turnIn(game) === request.moment ? checkAsSeat(game, guest, request.step) : null;
    if (!checked?.ok || checked.summary !== request.summary) this.drop(guest.phone, MOVED_ON);
    else if (request.status === 'held' && request.heldIn !== game) void this.take(guest, request);
  }

  private async take(guest: Guest, request: Request): Promise<void> {
    request.status = 'queued';
    await this.table.free();
    const game = this.table.game();
    if (this.requests.get(guest.phone) === request) this.review(game, guest, request);
    if (!game || this.requests.get(guest.phone) !== request) return this.refresh();
    request.status = 'taking';
    const answer = await this.table.take(guest, { ...request.step, moment: viewFor(game, watcher).moment });
    if (answer?.ok) this.drop(guest.phone);
    else if (answer?.refusal === null) Object.assign(request, { status: 'held', heldIn: game });
    else this.drop(guest.phone, answer?.refusal.message ?? 'That could not be taken. Ask the GM.');
    this.refresh();
  }

  private drop(phone: string, notice?: string): void {
    this.requests.delete(phone);
    if (notice) this.notify(phone, notice);
  }

  private unseat(guest: Guest, notice?: string): void {
    this.seating = { ...this.seating, guests: this.seating.guests.filter((each) => each !== guest) };
    this.drop(guest.phone, notice);
  }

  private notify(phone: string, text: string): void {
    this.phones.tell(phone, { type: 'notice', text });
  }

  private screenFor(game: Game | null, phone: string): Screen {
    if (!game) return { at: 'pause' };
    const guest = this.guestAt(phone);
    if (guest?.admitted) return { at: 'table', view: this.viewOf(game, guest) };
    const characters = charactersOf(game).map((each) => ({ ...each, taken: this.playerOf(each.id) !== undefined }));
    if (!guest) return { at: 'door', characters };
    return { at: 'knocking', character: characters.find(({ id }) => id === guest.character)?.name ?? null };
  }
}

function turnIn(game: Game): string | null {
  const { round, moment } = viewFor(game, watcher);
  return round === null ? null : moment;
}
