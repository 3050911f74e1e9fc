import { CanfieldError } from '../errors.js';

/** What the reader gives, or nothing if it throws a short `CanfieldError`. Any other error fails the test. */
export function readsOrRefuses(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CanfieldError && /^.{10,400}$/s.test(error.message))) throw error;
  }
}
