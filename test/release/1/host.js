import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { ROOT } from '../../../scripts/run.js';
import { serve } from '../../../scripts/serve.js';
import { useApp } from '../../e2e/support/app.js';

/** Gives a function that opens host.html beside the built embed files. */
export function useHostPage() {
  const app = useApp();
  let site;
  before(async () => {
    site = await serve(`${ROOT}dist`, {
      pages: { '/index.html': readFileSync(new URL('host.html', import.meta.url)) },
    });
  });
  after(() => site.stop());
  return async () => {
    const page = await (await app.context()).newPage();
    await page.goto(site.url);
    return page;
  };
}
