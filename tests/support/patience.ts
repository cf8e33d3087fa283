// Time limits in milliseconds. They are there to end a hang, so a far slower machine must stay well inside them.

/** For one thing to happen, such as a button appearing. */
export const STEP_PATIENCE = 120_000;

/** For a whole test. */
export const TEST_PATIENCE = 900_000;
