// A first visit on a weak signal: 400 kbit/s, with a round trip of 400 ms, gzipped, on a phone's screen.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { quickLaunchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { DIST, figure, percentile, report } from './measure.js';

const [BYTES_PER_MS, ROUND_TRIP_MS, PACKET_BYTES] = [400 / 8, 400, 1400];

const headers = { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' };
const site = await serve(`${DIST}/app`, { headers, encode: gzipSync });

// The link is a relay in front of the server, since the browser's own throttling leaves a worker's requests out.
let freeAt = 0;
const link = createServer(client => {
  const server = connect(new URL(site.url).port, '127.0.0.1');
  const send = data => {
    const packet = data.subarray(0, PACKET_BYTES);
    if (data.length > PACKET_BYTES) server.unshift(data.subarray(PACKET_BYTES));
    freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
    setTimeout(() => (client.write(packet), server.resume()), freeAt - performance.now());
  };
  server.on('data', data => (server.pause(), send(data)));
  client.on('data', data => setTimeout(() => server.write(data), ROUND_TRIP_MS));
  for (const socket of [client, server])
    socket.on('error', () => {}).on('close', () => [client, server].map(each => each.destroy()));
});
await once(link.listen(0, '127.0.0.1'), 'listening');

const browser = await chromium.launch(quickLaunchOptions());

/** The player taps the middle of the board as soon as there is one. */
async function visit(locale) {
  const page = await browser.newPage({
    locale,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.addInitScript(() =>
    addEventListener('game-move', () => requestAnimationFrame(() => (window.movedAt ??= performance.now()))),
  );
  await page.goto(`http://127.0.0.1:${link.address().port}/`, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.waitForFunction(
    () =>
      document.querySelector('#first-paint i') ??
      document.querySelector('mine-board')?.shadowRoot.querySelector('[part~=cell]'),
  );
  await page.touchscreen.tap(195, 390);
  await page.waitForFunction(() => window.movedAt);
  return page
    .evaluate(() => [performance.getEntriesByName('first-contentful-paint')[0].startTime, window.movedAt])
    .finally(() => page.close());
}

for (const locale of ['en', 'de']) {
  const visits = [await visit(locale), await visit(locale), await visit(locale)];
  ['First paint', 'First move shown'].forEach((label, index) =>
    report(
      `${label}, in "${locale}"`,
      `${figure(
        percentile(
          visits.map(times => times[index]),
          0.5,
        ) / 1000,
      )} s`,
    ),
  );
}
await Promise.all([browser.close(), site.stop()]);
link.close();
