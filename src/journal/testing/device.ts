// One browser profile with no browser: its IndexedDB, its localStorage and the channel between its tabs.
import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB, openDB, unwrap } from 'idb';

const nameOf = (key) => `canfield-game:${encodeURIComponent(key)}`;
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
  /** While this is set, opening a database gives no answer. `answer` ends it. */
  isStalled = false;
  #stalled = [];
  #connections = new Set();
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

  /** What one window keeps over a reload. */
  newSession = () => new FakeStorage(this, {});

  openDB = async (...request) => {
    this.#checkAccess();
    if (this.isStalled) await new Promise((resolve) => this.#stalled.push(resolve));
    globalThis.indexedDB = this.#factory;
    const database = await this.#track(openDB(...request));
    this.#connections.add(database);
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
    this.#checkAccess();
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

  answer() {
    this.isStalled = false;
    for (const resolve of this.#stalled.splice(0)) resolve();
    return this.settle();
  }

  /** Every connection dies, with no event. */
  killConnections() {
    for (const database of this.#connections) database.close();
    this.#connections.clear();
  }

  /** As when the player clears the site's data. */
  async erase(key) {
    this.killConnections();
    globalThis.indexedDB = this.#factory;
    await deleteDB(nameOf(key));
  }

  /** Gives the rows of one of a storage key's stores. */
  async rows(key, store = 'entries') {
    const database = await this.#openAsRelease3(key);
    return database.getAll(store).finally(() => database.close());
  }

  async putRows(key, rows, store = 'entries') {
    const database = await this.#openAsRelease3(key);
    await Promise.all(rows.map((row) => database.put(store, row))).finally(() => database.close());
  }

  #openAsRelease3(key) {
    return this.openDB(nameOf(key), 1, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'key' });
        database.createObjectStore('aside', { autoIncrement: true });
      },
    });
  }

  #checkAccess() {
    if (this.isBlocked) throw new DOMException('Access is denied.', 'SecurityError');
  }

  #track(promise) {
    this.#pending++;
    return promise.finally(() => this.#pending--);
  }
}
