// What `conform` asks of an engine, and what ours answers.
import { type Played, settle } from '../../engine/automatic.js';
import type { Card } from '../../engine/cards.js';
import { layOut } from '../../engine/deal.js';
import { type Move, play, type Refusal } from '../../engine/moves.js';
import { isWon, type Position, type Step } from '../../engine/position.js';
import { isStuck } from '../../engine/progress.js';
import { pickRules, type Rules } from '../../engine/rules.js';

export interface DealRequest {
  type: 'deal';
  rules: Rules;
  deck: Card[];
}

export interface PlayRequest {
  type: 'play';
  position: Position;
  move: Move;
}

export type Request = DealRequest | PlayRequest;

export type Reply =
  { position: Position; won: boolean; steps: Step[]; stuck?: boolean } | { refused: true; reason: Refusal };

/** What another engine sent. It has a `position` or is `refused`; nothing more is known of it. */
export type Received = Record<string, unknown>;

export type Ask = (request: Request) => Promise<Received>;

/** An entry of cases.json: one deal or move of one example. */
export interface Case {
  chapter: string;
  rule: string;
  example: string;
  request: Request;
  reply: Reply;
}

export const dealRequest = (deck: Card[], rules: Partial<Rules>): DealRequest => ({
  type: 'deal',
  rules: pickRules(rules),
  deck,
});

export const playRequest = (position: Position, move: Move, rules: Rules = position.rules): PlayRequest => ({
  type: 'play',
  position: { ...position, rules: pickRules(rules) },
  move,
});

export const rulesOf = (request: Request): Required<Rules> =>
  pickRules(request.type === 'deal' ? request.rules : request.position.rules);

/** The table before the request's first step. */
export const startOf = (request: Request): Position =>
  request.type === 'deal' ? layOut(request.deck, request.rules) : request.position;

const allowed = ({ position, steps }: Played): Reply => ({ position, won: isWon(position), steps });

/** Our engine's reply. It leaves out `stuck`, which takes a search. */
export function answer(request: Request): Reply {
  if (request.type === 'deal') return allowed(settle(startOf(request)));
  const result = play(request.position, request.move);
  return result.ok ? allowed(result) : { refused: true, reason: result.reason };
}

export function answerInFull(request: Request): Reply {
  const reply = answer(request);
  return 'refused' in reply ? reply : { ...reply, stuck: isStuck(reply.position) };
}
