import type { PlayerIntent } from '../../game/intents.js';

/** The buttons of notices, by the key of their label. */
export const OFFERS = {
  watch: { type: 'demonstrate' },
  stop: { type: 'stopDemonstrating' },
  goBack: { type: 'ask', question: 'wayBack' },
  hint: { type: 'ask', question: 'hint' },
  hintAnyway: { type: 'hintAnyway' },
  review: { type: 'review' },
  watchFriend: { type: 'watchFriend' },
  restart: { type: 'offerRestart' },
  newGame: { type: 'offerNewGame' },
  withoutAutoPlay: { type: 'dealWithoutAutoPlay' },
  playDaily: { type: 'playDay' },
  tryDeal: { type: 'offerRestart' },
  solution: { type: 'ask', question: 'solution' },
} satisfies Record<string, PlayerIntent>;

export type Offer = keyof typeof OFFERS;
