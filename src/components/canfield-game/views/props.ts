import type { Send } from '../../../game/intents.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Words } from '../../../lang/words.js';

/** What a view needs to show the game and to act on it. */
export interface ViewProps {
  words: Words;
  snapshot: Snapshot;
  send: Send;
}
