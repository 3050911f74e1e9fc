// The engine sees every card. The table tells only what the player could know.
import type { Snapshot } from '../game/snapshot.js';

export const offersFinish = ({ state, unseen }: Snapshot): boolean => state.canFinish && unseen.length === 0;

export const looksStuck = ({ state, hasSeenStock }: Snapshot): boolean => state.status === 'stuck' && hasSeenStock;

export const looksOver = (snapshot: Snapshot): boolean => snapshot.state.status === 'won' || looksStuck(snapshot);
