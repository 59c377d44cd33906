import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { CHUNKS } from './scripts/build/chunks.js';
import { firstPaint } from './scripts/build/first-paint.js';
import { startUpList } from './scripts/build/start-up.js';
import { minifyTemplates } from './scripts/build/minify.js';
import { workerAsEntry } from './scripts/build/worker.js';
import { themeColor, paletteCss } from './src/page/palette.js';

const icon = (name: string, size: number, purpose: string) => ({
  src: `icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (name: string, sizes: string, form_factor: 'narrow' | 'wide', label: string) => ({
  src: `screenshots/${name}.png`,
  type: 'image/png',
  sizes,
  form_factor,
  label,
});

const shortcut = (name: string, route: string) => ({
  name,
  url: `./#/${route}`,
  icons: [icon('icon-192', 192, 'any')],
});

const REPLAYS = ['.avf', '.evf', '.rmv', '.mvf', '.rawvf'];

const manifest: Partial<ManifestOptions> = {
  name: 'Flagstone',
  short_name: 'Flagstone',
  description: 'Minesweeper that never needs a guess, and Peg Reversal. Works offline.',
  lang: 'en',
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: themeColor('page'),
  background_color: themeColor('page'),
  categories: ['games'],
  icons: [icon('icon-192', 192, 'any'), icon('icon-512', 512, 'any'), icon('maskable-512', 512, 'maskable')],
  shortcuts: [shortcut('Daily mines', 'daily'), shortcut('Peg Reversal', 'pegs'), shortcut('History', 'history')],
  // Types of their own, since a system that goes by type would otherwise offer the app for any file.
  file_handlers: [
    {
      action: './',
      accept: {
        'application/x-minesweeper-replay': REPLAYS,
        'application/x-minesweeper-board': ['.mbf', '.mine'],
      },
    },
  ],
  share_target: {
    action: './share',
    method: 'POST',
    enctype: 'multipart/form-data',
    // A replay has no type that a phone knows.
    params: {
      text: 'text',
      url: 'url',
      files: [{ name: 'files', accept: ['image/*', 'application/octet-stream', 'application/zip', ...REPLAYS] }],
    },
  },
  screenshots: [
    screenshot('home', '390x844', 'narrow', 'Home, with the daily boards and the levels'),
    screenshot('phone', '390x844', 'narrow', 'A hint explains why a cell is safe'),
    screenshot('desktop', '1280x800', 'wide', 'An Expert game'),
  ],
};

/** Gives the page the palette as a style sheet, which is there before any script has run. */
const palette: Plugin = {
  name: 'palette',
  resolveId: id => (id === 'virtual:palette.css' ? `\0${id}` : undefined),
  load: id => (id === '\0virtual:palette.css' ? `@layer base{${paletteCss(':root')}}` : undefined),
  transformIndexHtml: html => html.replace('PAGE_COLOR', themeColor('page')),
};

/** Adds the hash that a file must have for the service worker to keep it. */
const withIntegrity = <Entry extends { url: string }>(entry: Entry) => ({
  ...entry,
  revision: null,
  integrity: `sha256-${createHash('sha256')
    .update(readFileSync(`dist/app/${entry.url}`))
    .digest('base64')}`,
});

export default defineConfig({
  base: './',
  server: { host: '127.0.0.1' },

  build: {
    outDir: 'dist/app',
    target: 'es2022',
    // An older target would rewrite light-dark() into something that ignores the chosen theme.
    cssTarget: ['chrome123', 'firefox126', 'safari17.5'],
    // A worker has no document to preload with.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostId }) => (hostId.includes('flagstone-solver') ? [] : files),
    },
    assetsInlineLimit: 0,
    // Terser's rewriting and then Rolldown's naming come to 1% less than either alone.
    minify: 'terser',
    terserOptions: { compress: { passes: 2 }, mangle: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        // The service worker knows a language's file by this name.
        chunkFileNames: ({ name, moduleIds }) => {
          if (name === 'english') return 'assets/language.en.[hash].js';
          const [, code] = /(?:translations|elements\/locales)\/([\w-]+)\//.exec(moduleIds.at(-1) ?? '') ?? [];
          return code ? `assets/language.${code}.[hash].js` : 'assets/[name]-[hash].js';
        },
        codeSplitting: { groups: CHUNKS },
        minify: true,
      },
    },
  },
  plugins: [
    minifyTemplates(),
    workerAsEntry(),
    palette,
    firstPaint(themeColor),
    startUpList(`${import.meta.dirname}/src`),
    VitePWA({
      manifest,
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/app/install/service-worker',
      filename: 'sw.ts',
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['index.html', 'manifest.webmanifest', 'assets/*', 'icons/*'],
        manifestTransforms: [entries => ({ manifest: entries.map(withIntegrity) })],
        rollupFormat: 'iife',
      },
    }),
  ],
});
