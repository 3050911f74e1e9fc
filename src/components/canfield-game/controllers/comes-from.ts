export const comesFrom = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(selector));
