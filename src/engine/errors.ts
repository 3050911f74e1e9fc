/** Input that cannot be used. The message names the cause. */
export class CanfieldError extends Error {
  override name = 'CanfieldError';
}

/** Shows any value in a message, briefly, however large or odd it is. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  return Object(value) === value ? (Array.isArray(value) ? 'a list' : 'an object') : String(value);
}
