// Lets a diagram look like the game on its page, the player's own choices included.
import type { Settings } from '../../settings/settings.js';

export const LOOK_SETTINGS = ['theme', 'cards', 'suitColors', 'cardImages'] as const;
export type LookSettings = Pick<Settings, (typeof LOOK_SETTINGS)[number]>;

const looks = new WeakMap<Element, LookSettings>();
const changes = new Set<() => void>();

/** A game calls this whenever it shows something, and without settings when it leaves the page. */
export function shareLook(game: Element, settings?: LookSettings): void {
  const known = looks.get(game);
  if (settings) looks.set(game, settings);
  else looks.delete(game);
  if (LOOK_SETTINGS.some((name) => known?.[name] !== settings?.[name])) for (const report of changes) report();
}

/** Reports the look of the first game in the element's page, at once and whenever it may have changed. */
export function watchGameLook(element: Element, report: (look?: LookSettings) => void, signal: AbortSignal): void {
  const update = (): void => {
    const game = (element.getRootNode() as ParentNode).querySelector('canfield-game');
    report(game ? looks.get(game) : undefined);
  };
  changes.add(update);
  signal.addEventListener('abort', () => changes.delete(update));
  update();
}
