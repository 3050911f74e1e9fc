// The rows of My games.
import { MAX_REVIEWED_MOVES } from '../../coach/review/review.js';
import { parseRules } from '../../engine/rules.js';
import type { PlayerIntent } from '../../game/intents.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Use } from '../../game/state.js';
import { type Attempt, isStuck } from '../../journal/attempt.js';
import type { Calendar } from '../../journal/calendar.js';
import { compareGames } from '../../journal/challenge.js';
import type { WholeAttempt } from '../../journal/history.js';
import type { TextKey, Words } from '../../lang/words.js';
import { mayDeal } from '../../settings/choices.js';
import { DOT, nameDeal, nameRules } from './names.js';
import { describeLead, describePlayed } from './share.js';
import { formatTime } from './speech.js';

export const OUTCOME_TEXTS: Record<Calendar['days'][number]['outcome'], TextKey> = {
  playing: 'outcomePlaying',
  won: 'outcomeWon',
  lost: 'outcomeLost',
};

const USE_TEXTS: Record<Use, TextKey> = { playOn: 'resume', deal: 'tryDeal', review: 'reviewGame', watch: 'watchGame' };

export interface GameRow {
  title: string;
  outcome: keyof typeof OUTCOME_TEXTS;
  detail: string;
  /** How it compares with a friend's game. */
  rivalry?: string;
  buttons: { label: string; intent: PlayerIntent }[];
}

function usesOf({ stage, save, moves, seed, cards, day }: Attempt, { settings }: Snapshot): Use[] {
  if (settings.replay) return [];
  // A daily deal is kept when New game leaves it.
  const isOpen = stage === 'started' || (stage === 'given up' && day !== null && save !== null);
  const hasMoves = save !== null && moves > 0;
  // A game that was given up can still be played, so its review is help too.
  const mayReview = (settings.hints !== 'off' || stage === 'won') && moves <= MAX_REVIEWED_MOVES;
  const uses: (Use | false)[] = [
    mayDeal(settings) && isOpen && save !== null && 'playOn',
    mayDeal(settings) && !isOpen && (save ?? seed ?? cards) !== null && 'deal',
    hasMoves && mayReview && 'review',
    hasMoves && 'watch',
  ];
  return uses.filter((use) => use !== false);
}

export function rowOf(words: Words, snapshot: Snapshot, { attempt, challenge }: WholeAttempt): GameRow {
  const { stage, moves, elapsedMs, playedAt } = attempt;
  const ended = attempt.outcome === 'won' ? 'won' : 'lost';
  const outcome = stage === 'started' && attempt.outcome !== 'won' && !isStuck(attempt) ? 'playing' : ended;
  const when = words.moment(playedAt);
  return {
    title: [nameDeal(words, attempt), nameRules(words, parseRules(attempt.rules))].join(DOT),
    outcome,
    detail: [words.text('moveCount', { count: moves }), formatTime(elapsedMs), when].join(DOT),
    rivalry:
      challenge &&
      [
        outcome !== 'playing' && describeLead(words, compareGames(attempt, challenge)),
        describePlayed(words, 'friendsResult', challenge),
      ]
        .filter(Boolean)
        .join(' '),
    buttons: [
      ...usesOf(attempt, snapshot).map((use) => ({
        label: words.text(USE_TEXTS[use]),
        intent: { type: 'takeUpStored', use, attempt } as const,
      })),
      ...((attempt.save ?? attempt.seed ?? attempt.cards) === null
        ? []
        : [{ label: words.text('share'), intent: { type: 'shareStored', attempt } as const }]),
    ],
  };
}
