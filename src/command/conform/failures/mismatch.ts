import { isList, isOneOf } from '../../../base/checks.js';
import { isCard, RANKS } from '../../../engine/cards.js';
import type { KnownSketch } from '../../../notation/sketch.js';
import type { Difference } from '../compare.js';
import type { Received, Reply, Request } from '../protocol.js';

/** A wrong reply. */
export interface Mismatch {
  request: Request;
  expected: Reply;
  received: Received;
  differences: Difference[];
  /** The cards that matter in a play request, once shrinking has found them. */
  sketch?: KnownSketch;
}

/** Gives nothing once the engine has broken down. */
export type AskAgain = (request: Request) => Promise<Received | undefined>;

/** What a reply tells besides its position. */
export const BESIDE_POSITION = ['won', 'reason', 'steps', 'stuck'];

/** Whether a field of the position is missing, or a pile holds something that is not a card. */
export function isMalformed({ field, expected, received }: Difference): boolean {
  if (BESIDE_POSITION.includes(field)) return false;
  if (field === 'base') return !isOneOf(RANKS, received);
  return isList(expected) ? !isList(received) || !received.flat().every(isCard) : typeof received !== typeof expected;
}

/** The kind of fault. A smaller case with another symptom would be of another cause. */
export function symptomOf({ request, expected, differences }: Mismatch): string {
  const [{ field }] = differences;
  if (differences.some(isMalformed)) return 'form';
  if (field === 'refused') return 'refused' in expected ? `allows ${expected.reason}` : 'refuses';
  return BESIDE_POSITION.includes(field) ? field : `${request.type} position`;
}
