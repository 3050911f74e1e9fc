import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { shuffle } from '../../src/engine.js';
import { sample } from './sample.js';

export default { title: 'The element/Deals' } satisfies Meta;

/** The standard game needs no attribute: a draw turns three cards, and only the top one plays. */
export const Draw3: StoryObj = { render: sample('<canfield-game></canfield-game>') };

/** A draw turns one card, so every card of the stock comes within reach. */
export const Draw1: StoryObj = { render: sample('<canfield-game draw="1"></canfield-game>') };

/** Any text names a deck, and gives the same cards in every browser and every release. */
export const Seed: StoryObj = { render: sample('<canfield-game seed="rainy sunday"></canfield-game>') };

/** The seed `daily` is the day's deal, which can be won, and `controls="fixed"` keeps everyone on it. */
export const DailyDeal: StoryObj = {
  render: sample('<canfield-game seed="daily" controls="fixed"></canfield-game>'),
};

/** Every new game is one that the solver has already won. */
export const WinnableDeals: StoryObj = { render: sample('<canfield-game winnable></canfield-game>') };

/** All 52 cards in dealing order: 13 to the reserve, one to a foundation, four to the columns, and the stock. */
export const GivenDeal: StoryObj = {
  render: sample(`<canfield-game deal="${shuffle(21).join(' ')}"></canfield-game>`),
};
