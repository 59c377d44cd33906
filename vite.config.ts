import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { minifyTemplates } from './scripts/build/minify.js';
import { singleFileWorker } from './scripts/build/worker.js';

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

const manifest: Partial<ManifestOptions> = {
  name: 'Flagstone',
  short_name: 'Flagstone',
  description: 'Minesweeper that never needs a guess, and Peg Reversal. Works offline.',
  lang: 'en',
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: '#f5f1e8',
  background_color: '#f5f1e8',
  categories: ['games'],
  icons: [icon('icon-192', 192, 'any'), icon('icon-512', 512, 'any'), icon('maskable-512', 512, 'maskable')],
  shortcuts: [shortcut('Daily board', 'daily'), shortcut('Peg Reversal', 'pegs'), shortcut('History', 'history')],
  screenshots: [
    screenshot('phone', '390x844', 'narrow', 'A hint explains why a cell is safe'),
    screenshot('desktop', '1280x800', 'wide', 'An Expert game'),
  ],
};

/** Only in the build: the dev server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: html =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; object-src 'none'; base-uri 'none'" />\n    <title>`,
    ),
};

export default defineConfig({
  base: './',
  server: { host: '127.0.0.1' },

  build: {
    outDir: 'dist/app',
    target: 'es2022',
    // An older target would rewrite light-dark() into something that ignores the chosen theme.
    cssTarget: ['chrome123', 'firefox126', 'safari17.5'],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
  },
  plugins: [
    minifyTemplates(),
    singleFileWorker(),
    contentSecurityPolicy,
    VitePWA({
      manifest,
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/app/install/service-worker',
      filename: 'sw.ts',
      injectManifest: { globPatterns: ['index.html', 'assets/*', 'icons/*'], rollupFormat: 'iife' },
    }),
  ],
});
