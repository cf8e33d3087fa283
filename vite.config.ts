import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alwaysProduction } from './scripts/always-production.ts';

// The web app. Relative addresses and hash routes let it run from any folder of any static host.
export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  plugins: [
    alwaysProduction,
    VitePWA({
      injectRegister: false,
      // It takes over a first visit at once. There is no skipWaiting, so an update never takes over an open tab.
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg}'],
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/^/],
      },
      manifest: {
        name: 'Ironwill',
        short_name: 'Ironwill',
        description: 'Run the psionics rules of Microlite75 at the table.',
        theme_color: '#5b3a9b',
        background_color: '#f5efe2',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
    }),
  ],
  worker: { format: 'es' },
  build: {
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      // What every visit loads would otherwise be cut into dozens of files, by which screens share each part.
      output: {
        codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'], test: /^(?!.*(main\.tsx|\.html|\.css)$)/ }] },
      },
    },
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
  },
});
