import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { LOST_BY_A_MISTAKE } from '../../tests/support/positions.js';
import { sample } from './sample.js';

export default { title: 'The element/Coach' } satisfies Meta;

/** Press Hint. It uses only the cards that you have seen, and says why. */
export const FairHints: StoryObj = { render: sample('<canfield-game seed="21" hints="fair"></canfield-game>') };

/** `review()` lists this game's mistakes. Press one to see the better line on the table, or practise them in turn. */
export const Review: StoryObj = {
  render: sample(`
    <canfield-game id="reviewed" game="${LOST_BY_A_MISTAKE}"></canfield-game>
    <script type="module">
      document.querySelector('#reviewed').review();
    </script>`),
};

/** Every new game is proved winnable, and is `easy`, `medium` or `hard` for a player who cannot see the hidden cards. */
export const GradedDeals: StoryObj = { render: sample('<canfield-game difficulty="easy"></canfield-game>') };
