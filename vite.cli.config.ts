import { defineConfig } from 'vite';

// The CLI is bundled with its libraries, because loading them file by file takes longer than most commands do.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [
    {
      name: 'mark-as-commonjs',
      generateBundle(): void {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
      },
    },
  ],
  // tinypool starts its workers from files of its own, so it must stay where npm put it.
  ssr: { noExternal: true, external: ['tinypool'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'simulation-worker': 'src/threads/simulation-worker.ts',
        'playtest-worker': 'src/cli/playtest-worker.ts',
      },
      // V8 treats functions in one CommonJS file as constants, and those in ES modules as variables that it must check
      // at every call. That is a tenth of a simulation's time.
      output: {
        format: 'cjs',
        // Reading the script is a quarter of a small command's time. Functions keep their names, for stack traces.
        minify: { mangle: { toplevel: false }, compress: false },
        // For the same reason constants must stay `const`.
        topLevelVar: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'engine', test: /src[\\/](rules|lab)[\\/]/ }] },
      },
    },
  },
});
