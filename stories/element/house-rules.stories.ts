import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/House rules' } satisfies Meta;

/** The waste may be turned over twice, and the table counts down. */
export const LimitedRedeals: StoryObj = { render: sample('<canfield-game redeals="2"></canfield-game>') };

/** One card at a time, and once through the stock. */
export const OnePass: StoryObj = { render: sample('<canfield-game draw="1" redeals="0"></canfield-game>') };

/** Every card that can go home does, even one that you would rather have built on. */
export const AutoPlayAll: StoryObj = {
  name: 'Auto-play takes all',
  render: sample('<canfield-game auto-play="all"></canfield-game>'),
};

/** No card goes home by itself, and nothing may be built on a card of the base rank that waits in a column. */
export const AutoPlayOff: StoryObj = {
  name: 'Auto-play off',
  render: sample('<canfield-game auto-play="off" build-on-base="forbid"></canfield-game>'),
};

/** For a contest: the player can change neither deal nor rules, and gets no help from the solver. */
export const Contest: StoryObj = {
  render: sample('<canfield-game seed="round 1" controls="fixed" hints="off"></canfield-game>'),
};
