import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/Feel' } satisfies Meta;

/** One tap plays a card to its best place. Dragging still chooses any other. */
export const OneTap: StoryObj = { render: sample('<canfield-game seed="21" tap="move"></canfield-game>') };

/** Quiet sounds, which are synthesised and so cost no download. The player can turn them off in Settings. */
export const Sound: StoryObj = { render: sample('<canfield-game seed="21" sound="on"></canfield-game>') };

/** While `paused` is set the clock rests, the cards are hidden and the player's input is ignored. */
export const Paused: StoryObj = {
  render: sample(`
    <label><input id="pause" type="checkbox"> Paused</label>
    <canfield-game id="pausable" seed="21"></canfield-game>
    <script type="module">
      const box = document.querySelector('#pause');
      box.addEventListener('change', () => (document.querySelector('#pausable').paused = box.checked));
    </script>`),
};
