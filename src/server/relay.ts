// Passes messages between the GM's tab and the phones, and keeps the players' listener open for only as long as it must.

import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import pLimit from 'p-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod/mini';
import { InputError } from '../base/input-error.ts';
import { type FromRelay, KEY_PATTERN, pulse, RELAY_PATH, relayLimits, type ToRelay } from '../files/relay.ts';
import { isFromTheApp, localAddress, pageAddress } from './addresses.ts';
import { Listener } from './listener.ts';

export interface RelayOptions {
  /** The folder of the players' page. */
  readonly page: string;
  /** The address to listen on. Without it, this computer's on the local network. */
  readonly host?: string | undefined;
}

const key = z.string().check(z.regex(KEY_PATTERN));
const toRelay: z.ZodMiniType<ToRelay> = z.union([
  z.object({ type: z.literal('tell'), phone: key, text: z.string() }),
  z.object({ type: z.enum(['share', 'resume']), key }),
  z.object({ type: z.literal('stop') }),
]);

/** How long the GM's tab may be gone before sharing stops. */
const GRACE_MILLISECONDS = 60_000;
const POLICY_VIOLATION = 1008;

export class Relay {
  private readonly app: Server;
  private readonly options: RelayOptions;
  private listener: Listener | undefined;
  private gm: WebSocket | undefined;
  private grace: NodeJS.Timeout | undefined;
  /** Messages are dealt with in order, though opening the listener takes time. */
  private readonly queued = pLimit(1);

  /** The GM's tab reaches it through the app's own server, which is on loopback. */
  constructor(app: Server, options: RelayOptions) {
    this.app = app;
    this.options = options;
    const upgrades = new WebSocketServer({
      noServer: true,
      path: RELAY_PATH,
      maxPayload: relayLimits.gmBytes,
      // A browser names the page behind every socket, so here Origin may not be left out.
      verifyClient: ({ req: { headers } }, answer) => answer('origin' in headers && isFromTheApp(headers), 403),
    });
    app.on('upgrade', (request, socket, head) =>
      upgrades.handleUpgrade(request, socket, head, (tab) => this.greet(tab)),
    );
  }

  stop(): void {
    clearTimeout(this.grace);
    this.gm = undefined;
    this.listener?.close();
    this.listener = undefined;
  }

  private greet(tab: WebSocket): void {
    const inOrder = (work: () => unknown): unknown => this.queued(work).catch(() => tab.close(POLICY_VIOLATION));
    tab.on('error', () => tab.terminate());
    tab.on('message', (data) => inOrder(() => this.obey(tab, toRelay.parse(JSON.parse(String(data))))));
    tab.on('close', () => inOrder(() => this.tabLeft(tab)));
  }

  private async obey(tab: WebSocket, message: ToRelay): Promise<void> {
    if (message.type === 'share') await this.share(tab, message.key);
    else if (message.type === 'resume' && this.listener?.hasKey(message.key)) this.handTo(tab, this.listener);
    else if (message.type === 'resume')
      tell(tab, { type: 'unshared', cause: 'Sharing stopped while this tab was out of touch.' });
    else if (tab !== this.gm) return;
    else if (message.type === 'tell') this.listener?.tell(message.text, message.phone);
    else this.stop();
  }

  private async share(tab: WebSocket, key: string): Promise<void> {
    try {
      this.listener ??= await this.listen(key);
    } catch (error) {
      return tell(tab, { type: 'unshared', cause: (error as Error).message });
    }
    if (!this.listener.hasKey(key)) this.listener.changeKey(key);
    this.handTo(tab, this.listener);
  }

  private async listen(key: string): Promise<Listener> {
    const host = this.options.host ?? localAddress(networkInterfaces());
    if (!host)
      throw new InputError(
        "This computer is on no local network. Join the players' Wi-Fi or a phone's hotspot, or start Ironwill with --host and the address to use.",
      );
    const listener = new Listener(this.options.page, key, {
      isHere: () => this.gm !== undefined,
      tell: (news) => tell(this.gm, news),
    });
    // The same port each time lets a firewall be told of it once, but any port is better than none.
    await listener
      .listen(host, (this.app.address() as AddressInfo).port + 1)
      .catch(() => listener.listen(host, 0))
      .catch(({ code }: NodeJS.ErrnoException) => {
        throw new InputError(`Ironwill cannot listen at ${host} (${code}). Is that an address of this computer?`);
      });
    return listener;
  }

  private handTo(tab: WebSocket, listener: Listener): void {
    clearTimeout(this.grace);
    if (tab !== this.gm) tell(this.gm, { type: 'unshared', cause: 'Another tab is sharing now.', displaced: true });
    this.gm = tab;
    const { address, port } = listener.address;
    const link = `${pageAddress(address, port, networkInterfaces())}#${listener.key}`;
    tell(tab, { type: 'shared', link, phones: listener.phones });
    listener.tell(pulse.here);
  }

  private tabLeft(tab: WebSocket): void {
    if (tab !== this.gm) return;
    this.gm = undefined;
    this.listener?.tell(pulse.away);
    this.grace = setTimeout(() => this.stop(), GRACE_MILLISECONDS);
  }
}

function tell(tab: WebSocket | undefined, news: FromRelay): void {
  tab?.send(JSON.stringify(news));
}
