import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves a folder on loopback, as a plain static host would. `site.folder` may be changed while it runs.
 * `pages` maps further paths to their text, and `site.sent` lists the paths that were served.
 */
export async function serve(folder, { port = 0, base = '/', headers = {}, pages = {}, encode = body => body } = {}) {
  const site = { folder, pages, sent: [] };
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, 'http://host');
      if (!pathname.startsWith(base)) throw new Error('Outside the site');
      const path = normalize(`/${decodeURIComponent(pathname.slice(base.length))}`).replace(/[/\\]$/, '/index.html');
      const body = site.pages[path] ?? (await readFile(join(site.folder, path)));
      site.sent.push(path);
      response
        .writeHead(200, {
          'content-type': TYPES[extname(path)] ?? 'text/plain',
          'cache-control': 'no-cache',
          ...headers,
        })
        .end(encode(body));
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.stop = () =>
    new Promise(resolve => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return site;
}
