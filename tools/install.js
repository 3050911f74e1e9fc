import { existsSync, statSync } from 'node:fs';
import { requireSupportedNode } from './node-version.js';
import { run } from './run.js';

const RECEIPT = 'node_modules/.package-lock.json';

/** Installs the dependencies if they are missing or out of date, and builds. It needs nothing but Node. */
export async function installAndBuild() {
  requireSupportedNode();
  const isInstalled = existsSync(RECEIPT) && statSync(RECEIPT).mtimeMs >= statSync('package-lock.json').mtimeMs;
  if (!isInstalled) await run('npm', ['ci', '--include=dev', '--ignore-scripts']);
  await run('npm', ['run', 'build']);
}
