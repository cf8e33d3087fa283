// All that the network can reach while the GM shares: the players' page, and a socket for each phone that has the link.

import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { type FromRelay, hangUps, KEY_PATTERN, pulse, RELAY_PATH, relayLimits } from '../files/relay.ts';
import { playersPage } from './players-page.ts';

/** The GM's tab, as the listener needs it. */
export interface Gm {
  isHere(): boolean;
  tell(news: FromRelay): void;
}

/** Far fewer than would leave the server without files for saving. */
const MOST_CONNECTIONS = 400;
const PATIENCE_MILLISECONDS = 10_000;
const HANG_UP_MILLISECONDS = 1000;
/** A phone asks for the pulse every few seconds, so one that is silent for this long is asleep or gone. */
const SILENCE_MILLISECONDS = 90_000;

export class Listener {
  key: string;
  private readonly gm: Gm;
  private readonly server: Server;
  /** A phone may have the page open twice, so several sockets can bear one secret. */
  private readonly sockets = new Map<WebSocket, string>();
  private readonly mayJoin = allowance();

  constructor(page: string, key: string, gm: Gm) {
    this.key = key;
    this.gm = gm;
    const options = { maxPayload: relayLimits.phoneBytes, closeTimeout: HANG_UP_MILLISECONDS, autoPong: false };
    const upgrades = new WebSocketServer({ noServer: true, path: RELAY_PATH, verifyClient, ...options });
    this.server = createServer(playersPage(page)).setTimeout(PATIENCE_MILLISECONDS);
    this.server.requestTimeout = this.server.headersTimeout = PATIENCE_MILLISECONDS;
    this.server.maxConnections = MOST_CONNECTIONS;
    // A connection that could not be accepted is the loss of that connection alone.
    this.server.on('error', () => undefined);
    this.server.on('upgrade', (request, socket, head) =>
      upgrades.handleUpgrade(request, socket, head, (phone) => this.greet(phone, request)),
    );
  }

  async listen(host: string, port: number): Promise<void> {
    await once(this.server.listen(port, host), 'listening');
  }

  get address(): AddressInfo {
    return this.server.address() as AddressInfo;
  }

  get phones(): string[] {
    return [...new Set(this.sockets.values())];
  }

  /** To one phone, or to all. */
  tell(text: string, phone?: string): void {
    for (const [socket, each] of this.sockets) if (phone === undefined || each === phone) send(socket, text);
  }

  hasKey(key: string): boolean {
    return KEY_PATTERN.test(key) && timingSafeEqual(Buffer.from(key), Buffer.from(this.key));
  }

  /** Hangs up on all who came by the old link. */
  changeKey(key: string): void {
    this.key = key;
    for (const socket of this.sockets.keys()) this.hangUp(socket, hangUps.badLink);
  }

  close(): void {
    for (const socket of this.sockets.keys()) this.hangUp(socket, hangUps.stopped);
    this.server.close();
    this.server.closeAllConnections();
  }

  private greet(socket: WebSocket, { url = '' }: IncomingMessage): void {
    socket.on('error', () => this.forget(socket));
    const asked = new URLSearchParams(url.split('?')[1]);
    const phone = asked.get('phone') ?? '';
    // A page is not told why a handshake failed, so a phone with an old link is let in just far enough to hear it.
    if (!this.server.listening) socket.close(hangUps.stopped);
    else if (!this.hasKey(asked.get('key') ?? '') || !KEY_PATTERN.test(phone)) socket.close(hangUps.badLink);
    else if (!this.mayJoin()) socket.close(hangUps.tooFast);
    else if (this.sockets.size >= relayLimits.phones) socket.close(hangUps.full);
    else this.admit(socket, phone);
  }

  private admit(socket: WebSocket, phone: string): void {
    const maySend = allowance();
    const silence = setTimeout(() => socket.terminate(), SILENCE_MILLISECONDS).unref();
    const heeded = (): boolean => {
      silence.refresh();
      if (!maySend()) this.hangUp(socket, hangUps.tooFast);
      return this.sockets.has(socket);
    };
    const answerPulse = (): void => send(socket, this.gm.isHere() ? pulse.here : pulse.away);
    socket.on('ping', heeded).on('pong', heeded);
    socket.on('message', (data) => {
      if (!heeded()) return;
      const text = String(data);
      if (text === pulse.ask) answerPulse();
      else this.gm.tell({ type: 'heard', phone, text });
    });
    socket.on('close', () => {
      clearTimeout(silence);
      this.forget(socket);
    });
    this.sockets.set(socket, phone);
    answerPulse();
    this.gm.tell({ type: 'came', phone });
  }

  private hangUp(socket: WebSocket, code: number): void {
    this.forget(socket);
    socket.close(code);
  }

  private forget(socket: WebSocket): void {
    const phone = this.sockets.get(socket);
    this.sockets.delete(socket);
    if (phone && !this.phones.includes(phone)) this.gm.tell({ type: 'left', phone });
  }
}

/** A phone that has stopped reading is dropped. It gets the whole screen afresh when it comes back. */
function send(socket: WebSocket, text: string): void {
  if (socket.bufferedAmount > relayLimits.unreadBytes) socket.terminate();
  else socket.send(text);
}

function verifyClient({ origin, req }: { origin: string; req: IncomingMessage }): boolean {
  return origin === `http://${req.headers.host}`;
}

/** Says whether one more is within the limit on rate. */
function allowance(): () => boolean {
  let left: number = relayLimits.burst;
  let then = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(relayLimits.burst, left + ((now - then) / 1000) * (relayLimits.burst / 2));
    then = now;
    if (left < 1) return false;
    left--;
    return true;
  };
}
