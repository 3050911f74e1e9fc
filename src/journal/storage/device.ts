import type { openDB } from 'idb';

/** What a journal needs of the browser. Each may throw, as in a sandboxed frame or where cookies are blocked. */
export interface Device {
  openDB: typeof openDB;
  openChannel: (name: string) => BroadcastChannel;
  localStorage: () => Storage;
  sessionStorage: () => Storage;
}

/** For what the game can do without. It gives nothing if the browser refuses. */
export function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
