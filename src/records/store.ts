import { isObject } from '../engine/checks.js';
import { messageOf } from '../engine/errors.js';

// docs/seeds-and-saves.md specifies the format. Every version ever released must stay readable.
const VERSION = 1;

export interface StoreProblem {
  code: 'storage-unavailable' | 'storage-unreadable';
  message: string;
}

export interface StorePorts {
  /** May throw, as merely reading `localStorage` does in a sandboxed frame. */
  storage: () => Storage;
  report: (problem: StoreProblem) => void;
}

/** Makes a value of an item's fields. Gives nothing, or throws, if they are not sound. */
export type Parser<T> = (fields: Record<string, unknown>) => T | undefined;

/** Versioned JSON items under one storage key. With no key, or when storage fails, they are held in memory. */
export class Store {
  readonly #prefix?: string;
  readonly #ports: StorePorts;
  readonly #inMemory = new Map<string, string>();
  /** Unreadable items for which there was no room to make a copy. They must stay as they are. */
  readonly #untouchable = new Set<string>();
  #failed = false;

  constructor(key: string | null, ports: StorePorts) {
    this.#prefix = key === null ? undefined : `canfield-game:${encodeURIComponent(key)}:`;
    this.#ports = ports;
  }

  #attempt<T>(use: (storage: Storage, prefix: string) => T): T | undefined {
    try {
      return this.#prefix ? use(this.#ports.storage(), this.#prefix) : undefined;
    } catch (error) {
      const message = `The game cannot be stored (${messageOf(error)}).`;
      if (!this.#failed) this.#ports.report({ code: 'storage-unavailable', message });
      this.#failed = true;
      return undefined;
    }
  }

  #text(item: string): string | null | undefined {
    const kept = this.#inMemory.get(item);
    if (kept || this.#untouchable.has(item)) return kept;
    return this.#attempt((storage, prefix) => storage.getItem(prefix + item));
  }

  /** An item that the parser refuses, or has another version, is reported and set aside. */
  read<T>(item: string, parse: Parser<T>): T | undefined {
    const text = this.#text(item);
    if (typeof text !== 'string') return undefined;
    let fault = 'is damaged';
    try {
      const data: unknown = JSON.parse(text);
      if (isObject(data)) {
        const value = data.version === VERSION ? parse(data) : undefined;
        if (value) return value;
        if (Number(data.version) > VERSION) fault = `is from a newer version (${Number(data.version)})`;
      }
    } catch {
      // Text that is not JSON, or that the parser throws on, is damaged too.
    }
    this.setAside(item, fault);
    return undefined;
  }

  /** Read the item first, so that what cannot be read is set aside and not overwritten. */
  write(item: string, data: object): void {
    const text = JSON.stringify({ version: VERSION, ...data });
    this.#inMemory.set(item, text);
    if (this.#untouchable.has(item)) return;
    this.#attempt((storage, prefix) => {
      storage.setItem(prefix + item, text);
      this.#inMemory.delete(item);
    });
  }

  setAside(item: string, fault: string): void {
    this.#untouchable.add(item);
    const copy = this.#attempt((storage, prefix) => {
      const name = `${prefix}aside:${Date.now()}:${item}`;
      storage.setItem(name, storage.getItem(prefix + item) ?? '');
      storage.removeItem(prefix + item);
      this.#untouchable.delete(item);
      return name;
    });
    const message = `The stored ${item} ${fault}. It is ${copy ? `set aside as ${copy}` : 'left as it is'}.`;
    this.#ports.report({ code: 'storage-unreadable', message });
  }

  /** The names of the items that start so. */
  list(start: string): string[] {
    const stored = this.#attempt((storage, prefix) =>
      Object.keys(storage)
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length)),
    );
    return [...new Set([...(stored ?? []), ...this.#inMemory.keys()])].filter((item) => item.startsWith(start));
  }
}
