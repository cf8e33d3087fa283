// The phone's line to the GM's tab, which mends itself, and the last that was heard on it.

import { create } from 'zustand';
import { hangUps, KEY_PATTERN, pulse } from '../../files/relay.ts';
import type { SeatStep } from '../../seats/view.ts';
import type { Checked, FromPhone, Move, Screen, ToPhone } from '../sharing/messages.ts';
import { newKey, openRelay, type RelaySocket } from '../sharing/relay-socket.ts';
import { browserNotes } from '../store/web-storage.ts';

export interface Line {
  /** It is `away` when the relay answers but the GM's tab does not. */
  readonly status: 'calling' | 'here' | 'away' | 'lost' | 'badLink' | 'stopped' | 'full';
  readonly screen: Screen | null;
  readonly ticket: string;
  /** A move has been sent, and not yet answered. */
  readonly busy: boolean;
  /** The step that is with the GM, in words. */
  readonly waiting: string | null;
  /** It stays until the next move. */
  readonly notice: string | null;
}

export const useLine = create<Line>(() => ({
  status: 'calling',
  screen: null,
  ticket: '',
  busy: false,
  waiting: null,
  notice: null,
}));

const PULSE_MILLISECONDS = 3000;
const SECRET_NOTE = 'ironwill-phone';

let socket: RelaySocket;
/** Questions that the GM's tab has yet to answer, by id. */
const checks = new Map<number, (answer: Checked | null) => void>();

export function call(): void {
  socket = openRelay({ key: location.hash.slice(1).toLowerCase(), phone: secret() });
  socket.onmessage = ({ data }) => hear(data);
  socket.onclose = ({ code }) => hungUp(code);
  keepWatch();
}

/** What brings this phone back to its seat. Nobody else is ever told it. */
function secret(): string {
  const kept = browserNotes.getItem(SECRET_NOTE) ?? '';
  const secret = KEY_PATTERN.test(kept) ? kept : newKey();
  browserNotes.setItem(SECRET_NOTE, secret);
  return secret;
}

/** A socket that died while the phone slept, or went out of range, still looks open. Only silence gives it away. */
function keepWatch(): void {
  let answered = true;
  const redial = (): void => {
    answered = true;
    if (!document.hidden && useLine.getState().status !== 'badLink') socket.reconnect();
  };
  socket.addEventListener('message', () => {
    answered = true;
  });
  setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (answered) {
      answered = false;
      socket.send(pulse.ask);
    } else redial();
  }, PULSE_MILLISECONDS);
  document.addEventListener('visibilitychange', redial);
  window.addEventListener('online', redial);
}

function hear(text: string): void {
  if (text === pulse.away) giveUpChecks();
  if (text === pulse.here || text === pulse.away) useLine.setState({ status: text });
  else hearGm(JSON.parse(text));
}

function hearGm(message: ToPhone): void {
  if (message.type === 'screen') {
    const { ticket, waiting, screen = useLine.getState().screen } = message;
    useLine.setState({ ticket, waiting, screen, busy: false });
  } else if (message.type === 'notice') useLine.setState({ notice: message.text, busy: false });
  else checks.get(message.id)?.(message.answer);
}

function giveUpChecks(): void {
  for (const answer of checks.values()) answer(null);
}

function hungUp(code: number): void {
  const ended = (['badLink', 'stopped', 'full'] as const).find((each) => hangUps[each] === code);
  giveUpChecks();
  if (ended === 'badLink') socket.close();
  if (ended) useLine.setState({ status: ended, screen: null });
  else if (!['stopped', 'full'].includes(useLine.getState().status)) useLine.setState({ status: 'lost' });
}

function send(message: FromPhone): void {
  socket.send(JSON.stringify(message));
}

const canMove = ({ status, busy }: Line): boolean => status === 'here' && !busy;

export function useCanMove(): boolean {
  return useLine(canMove);
}

/** Makes a move on the strength of the screen that is showing, and says whether it was sent. */
export function make(move: Move): boolean {
  const line = useLine.getState();
  if (!canMove(line)) return false;
  useLine.setState({ busy: true, notice: null });
  send({ ...move, ticket: line.ticket });
  return true;
}

/** What the GM's tab makes of a step, or null if it is out of touch. */
export async function check(step: SeatStep): Promise<Checked | null> {
  if (useLine.getState().status !== 'here') return null;
  // Another page on this phone hears the answer too, so counting from 1 would not do.
  const id = Math.random();
  send({ type: 'check', id, step });
  return new Promise<Checked | null>((answer) => checks.set(id, answer)).finally(() => checks.delete(id));
}
