import type { Preview } from '@storybook/web-components-vite';
import { followPageLinks } from '../links.js';
import '../paper.css';

export default {
  async beforeAll() {
    await import(/* @vite-ignore */ new URL('package/canfield-game.js', location.href).href);
    return followPageLinks();
  },
  parameters: {
    layout: 'fullscreen',
    controls: { disable: true },
    options: {
      storySort: {
        order: [
          'Rule book',
          'The element',
          ['Playground', 'Deals', 'House rules', 'Looks', 'Languages', 'In a page', 'Positions'],
          'Manual',
          ['Start here'],
        ],
      },
    },
  },
} satisfies Preview;
