import type { Page } from 'playwright-core';

/** Puts a game in the page, moves in it and takes it out, so many times; then counts what is still alive. */
export async function afterCycles(page: Page, count: number) {
  await page.evaluate(async (count) => {
    for (let cycle = 0; cycle < count; cycle++) {
      const game = document.body.appendChild(document.createElement('canfield-game'));
      await game.play({ type: 'draw' });
      game.remove();
      globalThis.heard.length = 0;
    }
    await new Promise(requestAnimationFrame);
  }, count);
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { bytes: (await devtools.send('Runtime.getHeapUsage')).usedSize, nodes, listeners: jsEventListeners };
}
