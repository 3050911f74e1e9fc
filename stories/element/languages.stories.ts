import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/Languages' } satisfies Meta;

const inLanguage = (tag: string): StoryObj['render'] =>
  sample(`
    <script type="module" src="package/lang/${tag}.js"></script>
    <canfield-game lang="${tag}" seed="21"></canfield-game>`);

/** Load a language's file, and the game follows its own `lang` or the page's. The files are machine-translated. */
export const German: StoryObj = { render: inLanguage('de') };

/** Machine-translated. */
export const French: StoryObj = { render: inLanguage('fr') };

/** Machine-translated. */
export const Spanish: StoryObj = { render: inLanguage('es') };

/** Machine-translated. */
export const Japanese: StoryObj = { render: inLanguage('ja') };

/** Machine-translated, and written from right to left. */
export const Arabic: StoryObj = { render: inLanguage('ar') };

/** A page can add a language, or change a few words of one. What it leaves out falls back, here to English. */
export const OwnWords: StoryObj = {
  render: sample(`
    <canfield-game lang="en-GB" seed="21"></canfield-game>
    <script type="module">
      import { registerLanguage } from './package/canfield-game.js';

      registerLanguage('en-GB', { title: 'Demon patience', reserve: 'Demon', newGame: 'Deal again' });
    </script>`),
};
