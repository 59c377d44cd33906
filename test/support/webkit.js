import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { webKitDriverPath } from '../../scripts/browsers.js';

/** Starts WebKit's driver on loopback. `display` is an X display's name, unless the environment has one. */
export async function startWebKitDriver(display = process.env.DISPLAY) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  // With no GPU, WebKit composites through Mesa's software driver, which now and then crashes it.
  const flags = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISABLE_DMABUF_RENDERER: '1' };
  const env = { ...process.env, ...flags, DISPLAY: display };
  const driver = spawn(webKitDriverPath(), [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  while (!(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false))) {
    if (driver.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
    await new Promise(resolve => setTimeout(resolve, 50));
  }
  return { port, stop: () => driver.kill() };
}
