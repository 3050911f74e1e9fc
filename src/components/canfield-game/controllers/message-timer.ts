import type { Notice } from '../../../game/screen.js';
import { readingTimeOf } from '../../../table/text/notices.js';

/** Ends a passing message once there has been time to read it, since it hides the status row. */
export class MessageTimer {
  #message?: Notice;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onEnd: () => void) {}

  /** `text` is present if the message is a passing one. */
  follow(message?: Notice, text?: string | null): void {
    if (message === this.#message) return;
    this.#message = message;
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(this.onEnd, readingTimeOf(text));
  }
}
