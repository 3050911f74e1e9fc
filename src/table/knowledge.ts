// The engine sees every card. The table tells only what the player could know.
import type { Snapshot } from '../session/snapshot.js';

export const offersFinish = ({ state }: Snapshot): boolean => state.canFinish;

export const looksStuck = ({ state, hasSeenStock }: Snapshot): boolean => state.status === 'stuck' && hasSeenStock;
