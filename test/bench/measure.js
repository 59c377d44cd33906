import { pathToFileURL } from 'node:url';

/** The CPU milliseconds that `work` takes, on all of the process's threads. */
export function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const sum = values => values.reduce((total, value) => total + value, 0);

export const mean = values => sum(values) / values.length;

export const percentile = (values, share) => Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];

export const figure = value => Number(value.toPrecision(3));

export function withInterval(values) {
  const middle = mean(values);
  return `${figure(middle)} ± ${Number((1.96 * Math.sqrt(mean(values.map(value => (value - middle) ** 2)) / (values.length - 1))).toPrecision(2))}`;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Two builds are compared by the first number in `result`, so they must give it the same `label`. */
export const report = (label, result) => process.send({ label, text: String(result) });

/** The dist/ folder of the build that is being measured. */
export const DIST = process.env.FLAGSTONE_DIST;

export const importBuilt = path => import(pathToFileURL(`${DIST}/lib/${path}`));
