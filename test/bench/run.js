// Runs every benchmark against the build, or only the named ones: npm run bench -- solver pegs
import { cpus } from 'node:os';

const ALL = ['solver', 'pegs', 'browser', 'wins'];
const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. A ± is a 95% confidence interval.`);
for (const name of asked.length ? asked : ALL) {
  if (!ALL.includes(name)) throw new Error(`"${name}" is not one of ${ALL.join(', ')}.`);
  console.log(`\n== ${name}`);
  await import(`./${name}.js`);
}
