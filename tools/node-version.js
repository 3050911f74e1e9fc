import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** Reads `^20.19.0` or `>=24.0.0`. It runs before anything is installed, so it cannot use a library. */
function allows(range, version) {
  const [, sign, lowest] = /^(\^|>=)(\d+\.\d+\.\d+)$/.exec(range);
  const isRecentEnough = version.localeCompare(lowest, 'en', { numeric: true }) >= 0;
  return isRecentEnough && (sign === '>=' || parseInt(version) === parseInt(lowest));
}

export const isSupportedNode = (version) => engines.node.split(' || ').some((range) => allows(range, version));

/** Ends the process with one plain line if the tools do not run on this Node. */
export function requireSupportedNode() {
  if (isSupportedNode(process.versions.node)) return;
  console.error(`canfield-game needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
}
