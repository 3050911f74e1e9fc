import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/In a page' } satisfies Meta;

const GAME = '<canfield-game seed="21"></canfield-game>';

/** The table lays itself out for the room that it has, whatever the size of the window. */
export const Phone: StoryObj = { render: sample(GAME, 'phone') };

/** With no height to spare, the bars stand at the side. */
export const PhoneSideways: StoryObj = { render: sample(GAME, 'phone sideways') };

/** `controls="none"` leaves the table alone. The methods and `canfield-change` are enough for a toolbar of your own. */
export const OwnButtons: StoryObj = {
  render: sample(`
    <p id="tools">
      <button name="newGame">Deal</button>
      <button name="undo">Take back</button>
      <button name="hint">Help me</button>
      <button name="finish">Finish</button>
      <output></output>
    </p>
    <canfield-game id="game" controls="none" seed="21"></canfield-game>
    <script type="module">
      const game = document.querySelector('#game');
      const tools = document.querySelector('#tools');
      const { undo, finish } = tools.children;

      function show({ canUndo, canFinish, moves }) {
        undo.disabled = !canUndo;
        finish.disabled = !canFinish;
        tools.querySelector('output').value = 'Moves: ' + moves;
      }

      for (const button of tools.querySelectorAll('button')) button.onclick = () => game[button.name]();
      game.addEventListener('canfield-change', ({ detail }) => show(detail.state));
      show(await game.getState());
    </script>`),
};

/** With a `storage-key`, the game, the settings and the statistics outlast the page. Make a move, and reload. */
export const KeptAcrossReloads: StoryObj = {
  render: sample('<canfield-game storage-key="storybook"></canfield-game>'),
};
