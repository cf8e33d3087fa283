import { defineConfig } from 'vite';
import { alwaysProduction } from './scripts/always-production.ts';

// The players' page, built apart so that the listener that serves it has nothing of the GM's app to give.
export default defineConfig({
  root: 'src/web/phone',
  base: './',
  logLevel: 'warn',
  plugins: [alwaysProduction],
  // It shares the app's components, but React and the fonts together would pass the 120 kB that a phone may be sent.
  resolve: {
    alias: { 'react-dom/client': 'preact/compat/client', 'react-dom': 'preact/compat', react: 'preact/compat' },
  },
  build: {
    target: ['safari16', 'firefox115', 'chrome111'],
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    outDir: '../../../dist/phone',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
  },
});
