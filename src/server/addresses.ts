// Who may reach what: the app is for this computer alone, and the players' page for one local network.

import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/**
 * Any site open in the browser can send requests here. A Host of its own gives away one that has pointed its name at
 * this computer, and Origin or Sec-Fetch-Site any other, even on another port.
 */
export function isFromTheApp(headers: IncomingHttpHeaders): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'same-origin' } = headers;
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && origin === `http://${host}` && site === 'same-origin';
}

export type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address'>[]>;

const local = new BlockList();
local.addSubnet('192.168.0.0', 16);
local.addSubnet('10.0.0.0', 8);
local.addSubnet('172.16.0.0', 12);

/** Containers, virtual machines and VPNs have private addresses too, which no phone in the room can reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|vboxnet|vmnet|bridge|u?tun|tap|ppp|ipsec|wg|zt)|virtualbox|vmware|vpn|wireguard|zerotier/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

/** This computer's address on the network that the players are likeliest to be on. It is never a public one. */
export function localAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL.test(name) || /external/i.test(name))
    .sort(([a], [b]) => Number(WIRELESS.test(b)) - Number(WIRELESS.test(a)))
    .flatMap(([, addresses = []]) => addresses.map(({ address }) => address))
    .find((address) => local.check(address));
}

/** Where a phone finds a listener on `host`. One on every address is still reached at a particular one. */
export function pageAddress(host: string, port: number, interfaces: Interfaces): string {
  const address = host === '0.0.0.0' || host === '::' ? (localAddress(interfaces) ?? '127.0.0.1') : host;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}
