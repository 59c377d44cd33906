import { ROOT } from './run.js';
import { serve } from './serve.js';

// A browser keeps saved games by port, so the port is the same every time if it can be.
const port = Number(process.env.PORT ?? 4173);
const options = { headers: { 'access-control-allow-origin': '*' } };
const site = await serve(`${ROOT}dist/app`, { ...options, port }).catch(error => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.log(`Port ${port} is taken. Games saved there will not show at another port.`);
  return serve(`${ROOT}dist/app`, options);
});
console.log(`Flagstone is at ${site.url} (Ctrl+C stops it)`);
