import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/Variants' } satisfies Meta;

/** The rules of most books: only whole columns move, and no column's card fills a space. */
export const Traditional: StoryObj = { render: sample('<canfield-game variant="traditional"></canfield-game>') };

/** The reserve is open, and lies like a fifth column. */
export const Superior: StoryObj = { render: sample('<canfield-game variant="superior"></canfield-game>', 'phone') };

/** The 2s start the foundations, and columns build in suit. */
export const Storehouse: StoryObj = { render: sample('<canfield-game variant="storehouse"></canfield-game>') };

/** Once through the stock, for play money. With a `storage-key` the balance lasts. */
export const Casino: StoryObj = { render: sample('<canfield-game variant="casino"></canfield-game>') };

/** A single rule outranks the variant's, and any game can be scored. */
export const YourOwnMix: StoryObj = {
  render: sample('<canfield-game variant="rainbow" redeals="1" scoring="casino"></canfield-game>'),
};
