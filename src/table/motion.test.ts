import { expect, test } from 'vitest';
import { deal, shuffle, variants } from '../engine.js';
import { dealStory, timeline } from './motion.js';

test.each(Object.entries(variants))(
  'the deal of %s is shown card by card, and ends at its first position',
  (_, rules) => {
    const deck = shuffle(21);
    const story = dealStory(deck, rules);
    expect(story.from.stock).toHaveLength(52);
    expect(timeline(story).at(-1).position).toEqual(deal(deck, rules));
  },
);
