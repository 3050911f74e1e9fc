import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { pathTo } from './support/programs.js';

test('the example engine passes under all rules', async () => {
  const args = ['dist/command.js', 'conform', '--all-rules', '--', pathTo('python'), 'docs/engine.py'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toMatch(/✓ Storehouse.*The engine passes/s);
});
