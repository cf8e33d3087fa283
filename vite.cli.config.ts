import { defineConfig } from 'vite';

// The CLI is bundled with its libraries, because loading them file by file takes longer than most commands do.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  // tinypool starts its workers from files of its own, so it must stay where npm put it.
  ssr: { noExternal: true, external: ['tinypool'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'simulation-worker': 'src/threads/simulation-worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
