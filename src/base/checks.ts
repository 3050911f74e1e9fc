// Guards for values that come from outside.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** A whole number from 0. */
export const isCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;

export const isOneOf = <Item>(items: readonly Item[], value: unknown): value is Item =>
  (items as readonly unknown[]).includes(value);
