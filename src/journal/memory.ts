import { type Entry, merge } from './entries.js';

/** The entries that this page knows of, by their group. */
export class Memory {
  readonly #groups = new Map<string, Entry[]>();
  readonly #damagedSaves = new Set<string | null>();

  get(group: string): Entry[] {
    return this.#groups.get(group) ?? [];
  }

  all(): Entry[] {
    return [...this.#groups.values()].flat();
  }

  /** Returns true if any of the entries is news. */
  add(group: string, entries: Entry[]): boolean {
    const known = new Set(this.get(group));
    const withoutDamage = (entry: Entry): Entry =>
      entry.kind === 'attempt' && this.#damagedSaves.has(entry.save) ? { ...entry, save: null } : entry;
    const merged = merge([...known, ...entries].map(withoutDamage));
    this.#groups.set(group, merged);
    return merged.some((entry) => !known.has(entry));
  }

  /** Forgets this save, and will not learn it again. */
  discardSave(group: string, save: string | null): void {
    if (save) this.#damagedSaves.add(save);
    this.add(group, []);
  }

  clear(): void {
    this.#groups.clear();
  }
}
