import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { useApp } from '../e2e/support/app.js';

/** Gives a function that opens a release's host.html beside the built embed files. `folder` is the URL of anything there. */
export function useHostPage(folder) {
  const app = useApp();
  let site;
  before(async () => {
    site = await serve(`${ROOT}dist`, {
      pages: { '/index.html': readFileSync(new URL('host.html', folder)) },
    });
  });
  after(() => site.stop());
  return async () => {
    const page = await (await app.context()).newPage();
    await page.goto(site.url);
    return page;
  };
}
