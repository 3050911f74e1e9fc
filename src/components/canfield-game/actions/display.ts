import type { Words } from '../../../lang/words.js';
import type { Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';

/** What the actions and the controllers may see of the component's state, and their one way to change it. */
export interface Display {
  words: () => Words;
  /** Absent until there is a game, and a table to lay it on. */
  scene: () => Scene | undefined;
  screen: () => Screen;
  update: (next: (screen: Screen) => Screen) => void;
}
