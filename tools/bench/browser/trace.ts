import type { Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's processor time, in microseconds. */
  tdur?: number;
  args: { name?: string };
}

export interface Work {
  /** Processor time on the page's main thread. It varies far less with the machine's load than the clock does. */
  mainMs: number;
  /** Processor time spent drawing pixels, on other threads. */
  rasterMs: number;
  /** The main thread's time by the name of the event. Nested events are counted in both. */
  parts: Record<string, number>;
}

/** Traces the browser while the page does something. */
export async function traceWork(page: Page, act: () => Promise<unknown>): Promise<Work> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await act();
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const mainThreads = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const parts: Work['parts'] = {};
  let rasterMs = 0;
  for (const { name, pid, tid, tdur = 0 } of events) {
    if (mainThreads.some((main) => main.pid === pid && main.tid === tid))
      parts[name] = (parts[name] ?? 0) + tdur / 1000;
    else if (name === 'RasterTask') rasterMs += tdur / 1000;
  }
  return { mainMs: parts.RunTask, rasterMs, parts };
}
