import type { Send } from '../../../table/intents.js';
import type { Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';

/** What the controllers may see of the component's state, and their one way to change it. */
export interface Display {
  /** Absent until there is a game, and a table to lay it on. */
  scene: () => Scene | undefined;
  screen: () => Screen;
  send: Send;
}
