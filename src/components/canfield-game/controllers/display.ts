import type { Send } from '../../../game/intents.js';
import type { Screen } from '../../../game/screen.js';
import type { Point } from '../../../table/geometry/layout.js';
import type { Scene } from '../../../table/geometry/placement.js';

/** What the controllers may see of the component's state, and their one way to change it. */
export interface Display {
  /** Absent until there is a game, and a table to lay it on. */
  scene: () => Scene | undefined;
  screen: () => Screen;
  send: Send;
}

/**
 * Where the pointer is in the table's own pixels. The page may scale or turn the table, and may scroll or shift under a
 * drag, so three of its corners are measured each time.
 */
export function pointOn(table: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { offsetWidth: width, offsetHeight: height } = table;
  const [start, right, down] = Array.from(table.querySelectorAll('.corner'), (each) => each.getBoundingClientRect());
  const across = [(right.x - start.x) / width, (right.y - start.y) / width];
  const downward = [(down.x - start.x) / height, (down.y - start.y) / height];
  return new DOMMatrix([...across, ...downward, start.x, start.y]).inverse().transformPoint({ x: clientX, y: clientY });
}
