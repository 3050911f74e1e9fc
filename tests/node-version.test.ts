import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSupportedNode } from '../tools/node-version.js';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

test('the range leaves out the versions that the dependencies do', () => {
  const supported = ['20.19.0', '20.20.2', '22.13.0', '22.100.0', '24.0.0', '25.1.0', '100.0.0'];
  const others = ['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.12.0', '23.11.0'];
  expect([...supported, ...others].filter(isSupportedNode)).toEqual(supported);
});

test.each(['start', 'test', 'test-full'])('tools/%s.js stops on another version before it runs anything', (script) => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '23.1.0' })";
  const args = ['--import', `data:text/javascript,${pretend}`, `tools/${script}.js`];
  // With no PATH, a script that went on could not start npm.
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: { PATH: '' } });
  expect([status, stdout, stderr]).toEqual([1, '', `canfield-game needs Node ${engines.node}, and this is 23.1.0.\n`]);
});
