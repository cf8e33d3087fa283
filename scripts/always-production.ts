import type { Plugin } from 'vite';

/** Under any other NODE_ENV, such as a test runner's, Vite would build a slower app that keeps no offline copy. */
export const alwaysProduction: Plugin = {
  name: 'always-production',
  apply: 'build',
  config(): void {
    process.env.NODE_ENV = 'production';
  },
};
