import type { Notice } from '../../../table/notices.js';
import type { Display } from './display.js';

/** Takes a message off the table once some work is done, unless another has replaced it by then. */
export async function withdrawAfter<T>({ update }: Display, message: Notice, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } finally {
    update((screen) => (screen.message === message ? { ...screen, message: undefined } : screen));
  }
}

/** Shows that the solver is at work, until it is done. It is not spoken, because most answers come at once. */
export function whileThinking<T>(display: Display, work: Promise<T>): Promise<T> {
  const message: Notice = { type: 'thinking', text: display.words().text('thinking') };
  display.update((screen) => ({ ...screen, message }));
  return withdrawAfter(display, message, work);
}
