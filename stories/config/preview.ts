import type { Preview } from '@storybook/web-components-vite';
import { followPageLinks } from '../links.js';
import '../paper.css';
import { THEME } from './theme.js';

export default {
  async beforeAll() {
    await import(/* @vite-ignore */ new URL('package/canfield-game.js', location.href).href);
    return followPageLinks();
  },
  parameters: {
    layout: 'fullscreen',
    // To print a story's source Storybook would render it a second time, which takes its live nodes away.
    docs: { source: { type: 'code' }, canvas: { sourceState: 'none' }, theme: THEME },
    controls: { disable: true },
    options: {
      storySort: {
        order: [
          'Rule book',
          'The element',
          [
            'Playground and reference',
            'Deals',
            'House rules',
            'Variants',
            'Coach',
            'Feel',
            'Looks',
            'Languages',
            'In a page',
            'Panels and sharing',
            'A games page',
            'Lessons',
            'Positions',
          ],
          'Manual',
          [
            'Start here',
            'Put the game on a page',
            'Change its look and language',
            'Run a daily game',
            'Write a lesson',
            'Offer puzzles',
            'Choose the rules',
            'Give hints and reviews',
            'Keep and share players’ games',
            'Use the engine and the solver',
            'Test your own engine',
            'Reference',
            '*',
            'Changelog',
            'Contributing',
            'Architecture',
          ],
        ],
      },
    },
  },
} satisfies Preview;
