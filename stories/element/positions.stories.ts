import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { createSave, type Position } from '../../src/engine.js';
import { longColumn, NEARLY_STUCK, NEARLY_WON } from '../../tests/support/positions.js';
import { sample } from './sample.js';

export default { title: 'The element/Positions' } satisfies Meta;

const loading = (position: Position, ...after: string[]): StoryObj['render'] =>
  sample(`
    <canfield-game id="puzzle"></canfield-game>
    <script type="module">
      const game = document.querySelector('#puzzle');
      // createSave(position), from canfield-game/engine, writes this text.
      ${[`await game.load('${createSave(position)}');`, ...after].join('\n      ')}
    </script>`);

/** A King goes on an Ace, so a column can grow past 13 cards. Each of these 20 still shows its rank and suit. */
export const LongColumn: StoryObj = { render: loading(longColumn(20)) };

/** When nothing is left to decide, the game offers to play the rest. */
export const AutoFinish: StoryObj = { render: loading(NEARLY_WON) };

/** When no useful move is left the game says so, and fires `canfield-stuck`. */
export const Stuck: StoryObj = {
  render: loading(NEARLY_STUCK, "await game.play({ type: 'play', card: '8S', to: 'foundation' });"),
};

/** All 52 cards are home, and the game fires `canfield-win`. */
export const Won: StoryObj = { render: loading(NEARLY_WON, 'await game.finish();') };
