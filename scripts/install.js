// Installs the dependencies, unless node_modules already matches the lockfile.
import { existsSync, readFileSync } from 'node:fs';
import { ROOT, run } from './run.js';

const readJson = path => JSON.parse(readFileSync(ROOT + path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (!folder || optional) return true;
  return existsSync(`${ROOT}${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies…');
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund']);
}
