import { expect, test } from 'vitest';
import { localAddress, pageAddress } from './addresses.ts';

const interfaces = (named) =>
  Object.fromEntries(
    Object.entries(named).map(([name, list]) => [name, [list].flat().map((address) => ({ address }))]),
  );

test.each([
  ['Wi-Fi before a cable', { lo: '127.0.0.1', eth0: '10.0.0.4', wlp2s0: ['fe80::1', '192.168.1.20'] }, '192.168.1.20'],
  ['past containers', { docker0: '172.17.0.1', 'br-5f2a': '172.18.0.1', enp3s0: '10.0.0.4' }, '10.0.0.4'],
  ["past a VPN, to a phone's hotspot", { utun3: '10.8.0.2', en5: '172.20.10.2' }, '172.20.10.2'],
  [
    "past Windows' virtual switches",
    { 'vEthernet (WSL)': '172.24.0.1', 'VirtualBox Host-Only Network': '192.168.56.1', Ethernet: '192.168.0.7' },
    '192.168.0.7',
  ],
  ['a switch that leads outside', { 'vEthernet (External)': '192.168.0.7' }, '192.168.0.7'],
  ['never a public address', { eth0: ['203.0.113.9', '2001:db8::9'], eth1: '172.32.0.1' }, undefined],
  ['none without a network', { lo: ['127.0.0.1', '::1'], eth0: '169.254.3.3', docker0: '172.17.0.1' }, undefined],
])('the address for players: %s', (_, named, address) => {
  expect(localAddress(interfaces(named))).toBe(address);
});

test.each([
  ['10.0.0.4', 'http://10.0.0.4:7576/'],
  ['0.0.0.0', 'http://192.168.1.20:7576/'],
  ['fd00::4', 'http://[fd00::4]:7576/'],
])('a listener on %s is found at %s', (host, address) => {
  expect(pageAddress(host, 7576, interfaces({ wlan0: '192.168.1.20' }))).toBe(address);
});
