import { type Notice, readingTimeOf } from '../../../table/notices.js';

/** Ends a passing message once there has been time to read it, since it hides the status row. */
export class MessageTimer {
  #message?: Notice;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onEnd: () => void) {}

  follow(message?: Notice): void {
    if (message === this.#message) return;
    this.#message = message;
    clearTimeout(this.#timer);
    if (message?.type === 'passing') this.#timer = setTimeout(this.onEnd, readingTimeOf(message));
  }
}
