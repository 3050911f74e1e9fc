// One browser profile with no browser: its IndexedDB, its localStorage and the channel between its tabs.
import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { openDB, unwrap } from 'idb';

const noRoom = () => new DOMException('', 'QuotaExceededError');

/** As in a browser, the items are its only enumerable properties. */
class FakeStorage {
  #device;

  constructor(device, items) {
    this.#device = device;
    Object.assign(this, items);
  }

  getItem(name) {
    return Object.hasOwn(this, name) ? this[name] : null;
  }

  setItem(name, text) {
    if (this.#device.isFull) throw noRoom();
    this[name] = `${text}`;
  }

  removeItem(name) {
    delete this[name];
  }
}

export class FakeDevice {
  isFull = false;
  /** As in a sandboxed frame. */
  isBlocked = false;
  /** While this is set, tabs hear nothing of each other. */
  holdsMessages = false;
  #factory = new IDBFactory();
  #channels = new Set();
  #messages = [];
  #pending = 0;

  constructor(items = {}) {
    this.items = new FakeStorage(this, items);
  }

  localStorage = () => {
    this.#checkAccess();
    return this.items;
  };

  openDB = async (...request) => {
    this.#checkAccess();
    globalThis.indexedDB = this.#factory;
    const database = await this.#track(openDB(...request));
    const begin = unwrap(database).transaction.bind(unwrap(database));
    unwrap(database).transaction = (stores, mode) => {
      if (this.isFull && mode === 'readwrite') throw noRoom();
      const transaction = begin(stores, mode);
      const ends = (type) => new Promise((resolve) => transaction.addEventListener(type, resolve));
      void this.#track(Promise.race([ends('complete'), ends('abort')]));
      return transaction;
    };
    return database;
  };

  openChannel = (name) => {
    const channel = {
      name,
      close: () => this.#channels.delete(channel),
      postMessage: (data) => {
        const others = [...this.#channels].filter((other) => other !== channel && other.name === name);
        this.#messages.push(...others.map((other) => [other, structuredClone(data)]));
      },
    };
    this.#channels.add(channel);
    return channel;
  };

  /** Waits until storage is idle and every message has been heard. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet++) {
      await setImmediate();
      const messages = this.holdsMessages ? [] : this.#messages.splice(0);
      for (const [channel, data] of messages) if (this.#channels.has(channel)) channel.onmessage({ data });
      if (this.#pending || messages.length) quiet = -1;
    }
  }

  /** Gives the rows of one of a storage key's stores. */
  async rows(key, store = 'entries') {
    const database = await this.openDB(`canfield-game:${encodeURIComponent(key)}`);
    return database.getAll(store).finally(() => database.close());
  }

  async putRow(key, row) {
    const database = await this.openDB(`canfield-game:${encodeURIComponent(key)}`);
    await database.put('entries', row).finally(() => database.close());
  }

  #checkAccess() {
    if (this.isBlocked) throw new DOMException('Access is denied.', 'SecurityError');
  }

  #track(promise) {
    this.#pending++;
    return promise.finally(() => this.#pending--);
  }
}
