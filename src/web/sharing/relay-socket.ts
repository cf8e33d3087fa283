// What the GM's tab and a phone both need to reach the relay.

import ReconnectingWebSocket from 'partysocket/ws';
import { keyFrom, RELAY_PATH } from '../../files/relay.ts';

export type RelaySocket = ReconnectingWebSocket;

/** A socket that mends itself. */
export function openRelay(query?: Record<string, string>): RelaySocket {
  const address = `ws://${location.host}${RELAY_PATH}${query ? `?${new URLSearchParams(query)}` : ''}`;
  return new ReconnectingWebSocket(address, [], {
    minReconnectionDelay: 500,
    maxReconnectionDelay: 3000,
    // What was pressed while out of touch is stale by the time that it could be sent.
    maxEnqueuedMessages: 0,
  });
}

export function newKey(): string {
  return keyFrom(crypto.getRandomValues(new Uint8Array(16)));
}
