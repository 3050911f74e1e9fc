// The player's results. Each is an item of its own that is never rewritten, so two tabs cannot lose each other's.
// `canfield-puzzles:k3f9a2:1798711200000` holds how the puzzle k3f9a2 went at that time.

const PREFIX = 'canfield-puzzles:';
const KEY = new RegExp(`^${PREFIX}(\\w+):(\\d{1,15})$`);
/** `solved` is at the first try and with no help. `late` follows a miss, a hint or the solution. */
const OUTCOMES = ['solved', 'late', 'missed', 'skipped'];

export class Results {
  /** All that this page has seen, so that it plays on if storage is blocked. */
  #items = new Map();
  #unsaved = new Set();
  #isBlocked = false;
  #hasUnreadable = false;

  /** Merely reading `localStorage` can throw, so it comes from a function. */
  constructor(storage) {
    this.storage = storage;
  }

  /** Every result, the oldest first. */
  read() {
    this.#sync();
    const results = [...this.#items].flatMap(([key, outcome]) => {
      const [, id, time] = KEY.exec(key) ?? [];
      return id && OUTCOMES.includes(outcome) ? { id, outcome, time: Number(time) } : [];
    });
    this.#hasUnreadable = results.length < this.#items.size;
    return results.sort((one, other) => one.time - other.time);
  }

  add(id, outcome, now) {
    // The order must hold even if the device's clock is put back.
    const key = `${PREFIX}${id}:${Math.max(now, (this.read().at(-1)?.time ?? 0) + 1)}`;
    this.#items.set(key, outcome);
    this.#unsaved.add(key);
    this.#sync();
  }

  /** What the player should know of their storage, as of the last `read`. */
  get trouble() {
    if (this.#isBlocked) return 'This browser is not saving your results. They last until you leave the page.';
    return this.#hasUnreadable ? 'Some of your stored results cannot be read. They are left as they are.' : '';
  }

  #sync() {
    try {
      const storage = this.storage();
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) this.#items.set(key, storage.getItem(key));
      for (const key of this.#unsaved) {
        storage.setItem(key, this.#items.get(key));
        this.#unsaved.delete(key);
      }
      this.#isBlocked = false;
    } catch {
      this.#isBlocked = true;
    }
  }
}
