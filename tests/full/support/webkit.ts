// WebKitGTK on a display of its own, spoken to in plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { vi } from 'vitest';
import { serve } from '../../../tools/server.js';
import { pathTo } from './programs.js';
import { Project } from './project.js';

/** WebDriver's codes for the keys that have names. */
const KEYS = {
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = await serve([]);
  server.close();
  return new URL(server.url).port;
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

function pageOf(session: string) {
  const post = (path: string, body: object) => send('POST', session + path, body);
  const evaluate = (script: string) => post('/execute/sync', { script: `return ${script}`, args: [] });
  const point = (...actions: object[]) => post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const moveTo = (x: number, y: number) => ({ type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    async goto(url: string) {
      await post('/url', { url });
      // The driver sometimes answers before the page's scripts have run.
      const isLoaded = `location.href === ${JSON.stringify(url)} && document.readyState === 'complete'`;
      await vi.waitUntil(() => evaluate(isLoaded), { timeout: 30_000 });
    },
    evaluate,
    mouse: {
      move: (x: number, y: number) => point(moveTo(x, y)),
      down: () => point(down),
      up: () => point(up),
      click: (x: number, y: number) => point(moveTo(x, y), down, up),
    },
    keyboard: {
      press(key: string) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
        return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
    },
    screenshot: async ({ path }) => writeFileSync(path, await send('GET', `${session}/screenshot`), 'base64'),
  };
}

export async function startWebKit({ width, height }) {
  const home = new Project();
  const children = [];
  const stop = async () => {
    for (const child of children.reverse()) if (child.kill()) await once(child, 'exit');
    home.remove();
  };
  try {
    // Xvfb picks a free display, and prints its number once it is ready.
    const display = spawn(pathTo('display'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.push(display);
    const DISPLAY = `:${parseInt((await once(display.stdout, 'data'))[0])}`;
    const port = await freePort();
    // That display has no GPU, and painting as if it had is three times as slow.
    const env = { PATH: process.env.PATH, HOME: home.folder, DISPLAY, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
    children.push(spawn(pathTo('webKitDriver'), [`--port=${port}`], { env, stdio: 'ignore' }));
    const driver = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => send('GET', `${driver}/status`), { timeout: 30_000 });
    const { sessionId } = await send('POST', `${driver}/session`, { capabilities: {} });
    const session = `${driver}/session/${sessionId}`;
    const page = pageOf(session);
    // The window's height includes its toolbar.
    const toolbar = (await send('GET', `${session}/window/rect`)).height - (await page.evaluate('innerHeight'));
    await send('POST', `${session}/window/rect`, { x: 0, y: 0, width, height: height + toolbar });
    return { page, close: () => send('DELETE', session).finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
