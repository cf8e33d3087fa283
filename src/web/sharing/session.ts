// Sharing as this tab does it: the line to the relay, the open campaign, and what is kept through a reload.

import { create } from 'zustand';
import type { Game } from '../../files/campaign/game.ts';
import type { FromRelay, ToRelay } from '../../files/relay.ts';
import { queued } from '../store/history.ts';
import { takeForSeat } from '../store/seats.ts';
import { beforeDrawing, gameOf, table, tableStore } from '../store/table.ts';
import { tabNotes } from '../store/web-storage.ts';
import { reporting } from '../ui/toast.ts';
import { SHARING_NOTE, useShareButton } from './button-state.ts';
import { type Guest, Host, type Request, type Seating, type Waiting } from './host.ts';
import { Phones } from './phones.ts';
import { newKey, openRelay, type RelaySocket } from './relay-socket.ts';

/** A link is to one campaign. */
interface Share {
  readonly key: string;
  readonly campaign: { readonly id: string; readonly name: string };
}

export interface GuestRow extends Guest {
  /** Their character's name. */
  readonly plays: string | null;
  readonly present: boolean;
  readonly request: Request | undefined;
}

interface Sharing extends Seating {
  readonly share: Share | null;
  /** Null while the relay has not said that it is listening. */
  readonly link: string | null;
  /** Why sharing stopped, or could not start. Sharing again keeps the link, and the seats unless another tab took over. */
  readonly trouble: string | null;
  readonly guests: readonly GuestRow[];
}

/** What outlasts a reload. */
interface Note extends Pick<Sharing, 'share' | 'trouble'> {
  readonly seating: Seating;
  readonly waiting: Waiting;
}

const nobody: Seating = { guests: [], approval: false, odds: false };

export const useSharing = create<Sharing>(() => ({ ...nobody, guests: [], share: null, link: null, trouble: null }));

let socket: RelaySocket | undefined;
/** Only a press opens the listener or changes its link. Coming back after a break does neither. */
let greeting: 'share' | 'resume' = 'resume';

const say = (message: ToRelay): unknown => socket?.send(JSON.stringify(message));

function sharedGame(): Game | null {
  const now = tableStore.getState();
  return now && now.head.id === useSharing.getState().share?.campaign.id ? gameOf(now) : null;
}

export const host: Host = new Host(
  {
    game: sharedGame,
    free: () => queued(() => undefined),
    take: (seat, step) => reporting(() => takeForSeat(seat, step)),
    changed: publish,
  },
  new Phones((phone, text) => say({ type: 'tell', phone, text }), newKey),
  nobody,
);

function publish(): void {
  const { seating, phones, requests, waiting } = host;
  const { share, link, trouble } = useSharing.getState();
  const game = sharedGame();
  const guests = seating.guests.map((guest) => ({
    ...guest,
    plays: (game && guest.character && host.viewOf(game, guest).you?.sheet.name) ?? null,
    present: phones.present.includes(guest.phone),
    request: requests.get(guest.phone),
  }));
  useSharing.setState({ ...seating, guests });
  useShareButton.setState({ inTouch: link ? guests.filter((each) => each.admitted && each.present).length : null });
  if (share) tabNotes.setItem(SHARING_NOTE, JSON.stringify({ share, trouble, seating, waiting } satisfies Note));
  else tabNotes.removeItem(SHARING_NOTE);
}

/** Shares the open campaign. Another campaign's link and seats are let go. */
export function startSharing(): void {
  const { head, campaign } = table();
  if (!sharedGame()) {
    useSharing.setState({ share: { key: newKey(), campaign: { id: head.id, name: campaign.name } } });
    host.seating = { ...host.seating, guests: [] };
  }
  call('share');
}

/** Those who have a seat get it back with the new link. */
export function revokeLink(): void {
  useSharing.setState(({ share }) => ({ share: { ...share!, key: newKey() } }));
  host.seating = { ...host.seating, guests: host.seating.guests.filter(({ admitted }) => admitted) };
  call('share');
}

export function stopSharing(): void {
  say({ type: 'stop' });
  host.seating = nobody;
  useSharing.setState({ share: null });
  hangUp(null);
}

function call(how: typeof greeting): void {
  hangUp(null);
  greeting = how;
  const line = openRelay();
  line.onopen = () => say({ type: greeting, key: useSharing.getState().share!.key });
  line.onmessage = ({ data }) => hear(JSON.parse(data));
  line.onclose = () => line === socket && reach(null, []);
  socket = line;
}

function hangUp(trouble: string | null): void {
  socket?.close();
  socket = undefined;
  host.requests.clear();
  useSharing.setState({ trouble });
  reach(null, []);
}

function reach(link: string | null, phones: readonly string[]): void {
  useSharing.setState({ link });
  for (const phone of host.phones.present) host.phones.left(phone);
  for (const phone of phones) host.phones.came(phone);
  host.refresh();
}

function hear(news: FromRelay): void {
  if (news.type === 'heard') host.hear(news.phone, news.text);
  else if (news.type === 'unshared') {
    // The other tab may put someone out, and sharing from here again must not let them back in.
    if (news.displaced) host.seating = { ...host.seating, guests: [] };
    hangUp(news.cause);
  } else if (news.type === 'shared') {
    greeting = 'resume';
    reach(news.link, news.phones);
  } else {
    host.phones[news.type](news.phone);
    host.refresh();
  }
}

// No fault here can come between an action and its saving, and the phones draw it while this tab does.
// Seats are kept through a break in sharing, so they must follow the table then too.
beforeDrawing.add(() => useSharing.getState().share && host.refresh());

/** Carries on after a reload. Loading this file must not, since a player window is given a copy of the tab's notes. */
export function resumeSharing(): void {
  const note = tabNotes.getItem(SHARING_NOTE);
  if (!note || useSharing.getState().share) return;
  const { share, trouble, seating, waiting }: Note = JSON.parse(note);
  host.seating = seating;
  useSharing.setState({ share });
  if (trouble) hangUp(trouble);
  else call('resume');
  host.takeUp(waiting);
}
