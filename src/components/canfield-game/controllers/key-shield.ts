import { comesFrom } from './keyboard.js';

const PRESSING = /^(Enter| )$/;
const SCROLLING_OR_CHOOSING = /^(Arrow|Page|Home$|End$| $)/;
const EDITING = /^([acvxyz]$|Arrow|Backspace|Delete|Home|End)/i;

/** Whether the browser does something with this key for the control that has focus. */
function worksControl(event: KeyboardEvent): boolean {
  const { key } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (comesFrom(event, '.text-field')) return isCommand ? EDITING.test(key) : !/^(Tab|F\d+)$/.test(key);
  if (isCommand || event.altKey) return false;
  if (comesFrom(event, '.panel, .review, .scrubber, .move-list') && SCROLLING_OR_CHOOSING.test(key)) return true;
  return comesFrom(event, 'button, summary') && PRESSING.test(key);
}

/** Keeps the game's keys from the page's shortcuts, from going down until they come up. All other keys get through. */
export class KeyShield {
  readonly #down = new Set<string>();

  press(event: KeyboardEvent, wasHandled: boolean): void {
    if (wasHandled) event.preventDefault();
    if (wasHandled || worksControl(event)) this.#down.add(event.code);
    else this.#down.delete(event.code);
    this.follow(event);
  }

  follow(event: KeyboardEvent): void {
    if (this.#down.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') this.#down.delete(event.code);
  }
}
