import { type Mate, mateHere } from '../lab/sharing/crew.ts';

const mate = mateHere();

export const brief: Mate['brief'] = mate.brief;

export function run([from, to]: [number, number]): Promise<unknown> {
  return mate.run(from, to);
}
