import { defineConfig } from 'vite';

// The web app. Relative addresses and hash routes let it run from any folder of any static host.
export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
  },
});
