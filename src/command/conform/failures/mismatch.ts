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

/** The kind of fault. A smaller case with another symptom would be of another cause. */
export function symptomOf({ request, expected, differences: [{ field }] }: Mismatch): string {
  if (field === 'refused') return 'refused' in expected ? `allows ${expected.reason}` : 'refuses';
  return ['won', 'reason', 'steps', 'stuck'].includes(field) ? field : `${request.type} position`;
}
