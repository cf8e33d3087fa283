// What the GM's tab, the relay and the phones say to each other. The relay reads nothing of what it passes on.

export const RELAY_PATH = '/relay';

export const relayLimits = {
  /** In one message from a phone. */
  phoneBytes: 4096,
  gmBytes: 40_000_000,
  /** In all that waits for one phone to read it. */
  unreadBytes: 4_000_000,
  phones: 40,
  nameLength: 30,
  /** A phone may send this many messages at once, and half as many each second. Likewise for joining, among all. */
  burst: 60,
} as const;

/** Easy to type on a television: no capitals, and nothing that looks like anything else. */
const LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** The key of a link, or the secret by which a phone is known: 80 bits, given 16 random bytes. */
export function keyFrom(bytes: Uint8Array): string {
  const letters = Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
  return letters.match(/.{4}/g)!.join('-');
}

export const KEY_PATTERN: RegExp = new RegExp(`^[${LETTERS}]{4}(-[${LETTERS}]{4}){3}$`);

export type ToRelay =
  /** Starts sharing, or revokes the link that there was. */
  | { readonly type: 'share'; readonly key: string }
  /** Carries on after a reload, if that link is still shared. It never starts a listener. */
  | { readonly type: 'resume'; readonly key: string }
  | { readonly type: 'stop' }
  | { readonly type: 'tell'; readonly phone: string; readonly text: string };

export type FromRelay =
  | { readonly type: 'shared'; readonly link: string; readonly phones: readonly string[] }
  /** This tab is not sharing, or is no longer. It is `displaced` if another tab has taken over. */
  | { readonly type: 'unshared'; readonly cause: string; readonly displaced?: boolean }
  | { readonly type: 'came' | 'left'; readonly phone: string }
  | { readonly type: 'heard'; readonly phone: string; readonly text: string };

/** A page cannot send a socket's own pings, so a phone sends this, and the relay says whether the GM's tab is there. */
export const pulse = { ask: 'ping', here: 'here', away: 'away' } as const;

/** Why the relay hung up on a phone. */
export const hangUps = { badLink: 4001, stopped: 4002, tooFast: 4003, full: 4004 } as const;
