import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, transformWithOxc } from 'vite';

const SOURCE = 'src/app/shell/first-paint';
const POLICY = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'";

const allowing = text => `'self' 'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** What each language, and the solver, fetches for a first move. */
function filesIn(bundle) {
  const chunks = Object.values(bundle);
  const files = {
    solver: Object.keys(bundle).filter(name => /\/(flagstone-solver|dealing)-/.test(name)),
  };
  for (const { moduleIds = [], fileName } of chunks) {
    const [, code] = /translations\/([\w-]+)\/index\.ts$/m.exec(moduleIds.join('\n')) ?? [];
    if (code) files[code] = [fileName];
  }
  return files;
}

async function inlineScript(bundle) {
  const { code } = await transformWithOxc(readFileSync(`${SOURCE}/inline.ts`, 'utf8'), 'inline.ts');
  const body = `const FILES=${JSON.stringify(filesIn(bundle))};${code.replace(/^export \{\};?$/m, '')}`;
  return minifySync('inline.js', `(()=>{${body}})()`).code;
}

/** The sheets that load late go in the head, so the order of the layers must come before them. */
const layerOrder = () => /@layer [^{;]*;/.exec(readFileSync(`${SOURCE}/../base.css`, 'utf8'))[0];

const inlineStyle = colorOf =>
  layerOrder() +
  readFileSync(`${SOURCE}/first-paint.css`, 'utf8')
    .replace(/PALETTE_(\w+)/g, (_, name) => `light-dark(${colorOf(name, 'light')},${colorOf(name, 'dark')})`)
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');

/**
 * A Vite plugin that has the page paint from its first response, and gives it the policy that allows that code and no
 * other. Only in the build: the dev server needs inline styles and a socket.
 */
export const firstPaint = colorOf => ({
  name: 'first-paint',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { bundle }) {
      const [script, style] = [await inlineScript(bundle), inlineStyle(colorOf)];
      const policy = `${POLICY}; script-src ${allowing(script)}; style-src ${allowing(style)}`;
      // In the head, a style sheet would hold up the paint.
      const [sheet] = /<link rel="stylesheet"[^>]*>/.exec(html);
      return html
        .replace(sheet, '')
        .replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${policy}" /><style>${style}</style><title>`,
        )
        .replace('<flagstone-app>', () => `<script>${script}</script>${sheet}<flagstone-app>`);
    },
  },
});
