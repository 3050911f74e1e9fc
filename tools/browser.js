// Finds a Chrome or Chromium for the tests, or gets one. Run as a script, it does only that.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell is the same browser without its window, and opens a page in half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian packages, if this is Debian and we are root. */
export function installDebianPackages(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  return CHROME_PATH || findOnPath(NAMES) || [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function ensureChromium() {
  if (!findChromium()) installDebianPackages(['chromium-headless-shell', 'fonts-liberation']);
  if (!findChromium()) installDebianPackages(['chromium', 'fonts-liberation']);
  if (!findChromium()) {
    spawnSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], { stdio: 'inherit' });
  }
  const path = findChromium();
  if (path) return path;
  throw new Error('The tests need Chrome or Chromium. Install one, and put it on PATH or name it in CHROME_PATH.');
}

export const launchChromium = (options = {}) =>
  chromium.launch({ executablePath: ensureChromium(), args: ['--disable-gpu'], ...options });

if (process.argv[1] === import.meta.filename) ensureChromium();
