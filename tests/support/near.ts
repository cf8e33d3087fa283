import { expect } from 'vitest';

/** Matches a chance that differs only by rounding. */
export const near = (value) => expect.closeTo(value, 10);
