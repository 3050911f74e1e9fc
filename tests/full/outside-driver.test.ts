// Cucumber with someone else's driver, in a folder outside the project.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { snippets } from '../support/snippets.js';

const folder = mkdtempSync(join(tmpdir(), 'canfield-driver-'));
const [example] = snippets('docs/engine.md', 'Run the rule book with Cucumber');
afterAll(() => rmSync(folder, { recursive: true }));

function runWith(source, chapters, env = {}) {
  const driver = join(folder, 'driver.mjs');
  writeFileSync(driver, source.replace('canfield-game/engine', pathToFileURL('dist/engine.js').href));
  const cucumber = 'node_modules/@cucumber/cucumber/bin/cucumber.js';
  const args = [cucumber, '--world-parameters', JSON.stringify({ driver }), `features/rules/${chapters}-*.feature`];
  return spawnSync(process.execPath, args, { encoding: 'utf8', env: { ...process.env, ...env } });
}

test('the manual’s driver passes its chapters', () => {
  const { stdout, status } = runWith(example, '0[2-8]');
  expect(stdout).toMatch(/([1-9]\d+) scenarios \(.*?\1 passed/);
  expect(status).toBe(0);
});

test('it fails if its game always draws one card', () => {
  const wrong = example.replace('play(positions.at(-1),', 'play({ ...positions.at(-1), rules: { draw: 1 } },');
  const { stdout, status } = runWith(wrong, '07');
  expect(stdout).toContain('The last card turned lies on top');
  expect(status).toBe(1);
});

test('a driver is closed when a step times out, and the next example gets another', () => {
  const hangsOnce = `${example.replace('export default ', '')}
      let made = 0;
      export default function () {
        const number = ++made;
        const driver = { ...createDriver(), close: () => console.error('closed', number) };
        if (number === 1) driver.open = () => new Promise(() => {});
        return driver;
      }`;
  const { stdout, stderr } = runWith(hangsOnce, '05', { STEP_TIMEOUT_MS: '10000' });
  expect(stdout).toMatch(/scenarios \(\D*1 failed.* passed/);
  expect(stderr.match(/closed \d/g)).toEqual(['closed 1', 'closed 2']);
});
