const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort()) : value;

const show = (value: unknown): string =>
  Array.isArray(value) && !value.length ? 'nothing' : JSON.stringify(value, withSortedKeys);

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (show(actual) !== show(expected))
    throw new Error(`Expected ${what} to be ${show(expected)}, not ${show(actual)}.`);
}
