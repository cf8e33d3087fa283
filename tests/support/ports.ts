import { randomInt } from 'node:crypto';
import getPort, { portNumbers } from 'get-port';

/** A port to be listened on later. It is below those that systems hand out, so nothing is given it in the meantime. */
export function sparePort() {
  const first = randomInt(20_000, 30_000);
  return getPort({ host: '127.0.0.1', port: portNumbers(first, first + 100) });
}
