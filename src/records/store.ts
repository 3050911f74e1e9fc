import { isObject } from '../engine/checks.js';
import { messageOf } from '../engine/errors.js';

export interface StoreProblem {
  code: 'storage-unavailable' | 'storage-unreadable';
  message: string;
}

export interface StorePorts {
  /** May throw, as merely reading `localStorage` does in a sandboxed frame. */
  storage: () => Storage;
  report: (problem: StoreProblem) => void;
}

/** One kind of item. The manual specifies each, and every version ever released must stay readable. */
export interface Format<T> {
  version: number;
  /** Makes a value of an item's fields. Gives nothing, or throws, if they are not sound. */
  parse: (fields: Record<string, unknown>) => T | undefined;
}

const textOf = <T>({ version }: Format<T>, data: T): string => JSON.stringify({ version, ...data });

/** Versioned JSON items under one storage key. With no key, or while storage fails, they are held in memory. */
export class Store {
  readonly #prefix?: string;
  readonly #ports: StorePorts;
  readonly #unwritten = new Map<string, string>();
  /** Unreadable items for which there was no room to make a copy. They must stay as they are. */
  readonly #untouchable = new Set<string>();
  #hasFailed = false;

  constructor(key: string | null, ports: StorePorts) {
    this.#prefix = key === null ? undefined : `canfield-game:${encodeURIComponent(key)}:`;
    this.#ports = ports;
  }

  /** The names of the items that start so. */
  list(start: string): string[] {
    const stored = this.#attempt((storage, prefix) =>
      Object.keys(storage)
        .filter((name) => name.startsWith(prefix + start))
        .map((name) => name.slice(prefix.length)),
    );
    const held = [...this.#unwritten.keys()].filter((item) => item.startsWith(start));
    return [...new Set([...(stored ?? []), ...held])];
  }

  /** An item that its format refuses, or that has another version, is reported and set aside. */
  read<T>(item: string, { version, parse }: Format<T>): T | undefined {
    const text = this.#text(item);
    if (typeof text !== 'string') return undefined;
    let fault = 'is damaged';
    try {
      const data: unknown = JSON.parse(text);
      if (isObject(data)) {
        const value = data.version === version ? parse(data) : undefined;
        if (value) return value;
        if (Number(data.version) > version) fault = `is from a newer version (${Number(data.version)})`;
      }
    } catch {
      // Text that is not JSON, or that the parser throws on, is damaged too.
    }
    this.setAside(item, fault);
    return undefined;
  }

  /** Every item whose name starts so, by the rest of its name. */
  readAll<T>(start: string, format: Format<T>): Map<string, T> {
    const found = new Map<string, T>();
    for (const item of this.list(start)) {
      const value = this.read(item, format);
      if (value) found.set(item.slice(start.length), value);
    }
    return found;
  }

  /** Read the item first, so that what cannot be read is set aside and not overwritten. */
  write<T>(item: string, format: Format<T>, data: T): void {
    this.#unwritten.set(item, textOf(format, data));
    this.retry();
  }

  isUnwritten(item: string): boolean {
    return this.#unwritten.has(item);
  }

  /** Gives up an item that is waiting for room, so that it reads as it is stored, and gives what was waiting. */
  withdraw<T>(item: string, format: Format<T>): T | undefined {
    if (!this.#prefix || !this.isUnwritten(item)) return undefined;
    const waiting = this.read(item, format);
    this.#unwritten.delete(item);
    return waiting;
  }

  /** Writes whatever storage had no room for. */
  retry(): void {
    if (!this.#prefix) return;
    for (const [item, text] of this.#unwritten) {
      if (!this.#untouchable.has(item) && this.#set(item, text)) this.#unwritten.delete(item);
    }
  }

  remove(item: string): void {
    this.#unwritten.delete(item);
    if (!this.#untouchable.has(item)) this.#attempt((storage, prefix) => storage.removeItem(prefix + item));
  }

  /** Writes an item and removes those that it stands for, or does neither. In full storage, their room is used. */
  replace<T>(obsolete: string[], item: string, format: Format<T>, data: T): void {
    const text = textOf(format, data);
    if (!this.#prefix) this.#unwritten.set(item, text);
    else if (this.#untouchable.has(item) || !this.#swap(obsolete, item, text)) return;
    for (const each of obsolete) this.remove(each);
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

  /** Only the first failure is reported. */
  reportFailure(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#ports.report({ code: 'storage-unavailable', message: `The game cannot be stored (${messageOf(error)}).` });
  }

  #swap(obsolete: string[], item: string, text: string): boolean {
    const swapped = this.#attempt((storage, prefix) => {
      try {
        storage.setItem(prefix + item, text);
      } catch {
        const originals = obsolete.map((each) => [prefix + each, storage.getItem(prefix + each)] as const);
        for (const [name] of originals) storage.removeItem(name);
        try {
          storage.setItem(prefix + item, text);
        } catch (error) {
          for (const [name, original] of originals) if (original !== null) storage.setItem(name, original);
          throw error;
        }
      }
      return true;
    });
    return swapped ?? false;
  }

  #set(item: string, text: string): boolean {
    const isSet = this.#attempt((storage, prefix) => {
      storage.setItem(prefix + item, text);
      return true;
    });
    return isSet ?? false;
  }

  #text(item: string): string | null | undefined {
    const held = this.#unwritten.get(item);
    if (held || this.#untouchable.has(item)) return held;
    return this.#attempt((storage, prefix) => storage.getItem(prefix + item));
  }

  #attempt<T>(use: (storage: Storage, prefix: string) => T): T | undefined {
    try {
      return this.#prefix ? use(this.#ports.storage(), this.#prefix) : undefined;
    } catch (error) {
      this.reportFailure(error);
      return undefined;
    }
  }
}
