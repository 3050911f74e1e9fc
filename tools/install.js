import { existsSync, statSync } from 'node:fs';
import { run } from './run.js';

const RECEIPT = 'node_modules/.package-lock.json';

/** Installs the dependencies if they are missing or out of date, and builds. It needs nothing but Node. */
export async function installAndBuild() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  }
  const isInstalled = existsSync(RECEIPT) && statSync(RECEIPT).mtimeMs >= statSync('package-lock.json').mtimeMs;
  if (!isInstalled) await run('npm', ['ci', '--include=dev', '--ignore-scripts']);
  await run('npm', ['run', 'build']);
}
