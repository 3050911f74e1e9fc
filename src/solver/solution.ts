import type { Move } from '../engine/moves.js';

/** `unwinnable` is a proof; `unknown` means that the search reached a limit first. */
export type Solution = { verdict: 'winnable'; moves: Move[] } | { verdict: 'unwinnable' } | { verdict: 'unknown' };

export type Verdict = Solution['verdict'];
