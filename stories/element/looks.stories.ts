import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/Looks' } satisfies Meta;

/** Without `theme`, the game follows the player's system. */
export const Light: StoryObj = { render: sample('<canfield-game theme="light" seed="21"></canfield-game>') };

/** A darker felt, and cards that do not glare. */
export const Dark: StoryObj = { render: sample('<canfield-game theme="dark" seed="21"></canfield-game>') };

/** The table is mirrored, which puts the stock under the other thumb. */
export const LeftHand: StoryObj = { render: sample('<canfield-game hand="left" seed="21"></canfield-game>') };

/** A rank and suit that fill the card, and wider strips on covered cards. The player can choose this too. */
export const LargePrint: StoryObj = {
  render: sample('<canfield-game cards="large" seed="21"></canfield-game>', 'phone'),
};

/** A colour for each suit. A warm one still goes on a cool one. The player can choose this too. */
export const FourColours: StoryObj = { render: sample('<canfield-game suit-colors="4" seed="21"></canfield-game>') };

/** The game puts each card's name, such as `TD`, in place of `{card}`. This deck is 52 views of one SVG file. */
export const YourOwnDeck: StoryObj = {
  render: sample(`
    <canfield-game
      card-images="poster-deck.svg#{card}"
      seed="21"
      style="--canfield-felt: #3d4a44; --canfield-back: #17415f"
    ></canfield-game>`),
};

/** A few custom properties give the game a site's own colours and type. */
export const Restyled: StoryObj = {
  render: sample(`
    <style>
      .midnight {
        --canfield-felt: #1b2a4e;
        --canfield-back: #0f6470;
        --canfield-accent: #f0c987;
        --canfield-accent-text: #1b2a4e;
        --canfield-font: Georgia, serif;
        --canfield-radius: 24px;
      }
    </style>
    <canfield-game class="midnight" seed="21"></canfield-game>`),
};

/** What the properties do not reach, `::part()` does. */
export const Parts: StoryObj = {
  render: sample(`
    <style>
      .newsprint {
        --canfield-felt: #efe9da;
        --canfield-felt-image: none;
        --canfield-text: #26221b;
        --canfield-focus: #26221b;
        --canfield-highlight: #a51c30;
        --canfield-back: #26221b;
        --canfield-radius: 0;
      }
      .newsprint::part(game) {
        border: 4px double #26221b;
      }
      .newsprint::part(status),
      .newsprint::part(toolbar) {
        background: none;
        border-block: 1px solid #26221b;
      }
      .newsprint::part(caption) {
        font-family: Georgia, serif;
        font-style: italic;
      }
    </style>
    <canfield-game class="newsprint" theme="light" seed="21"></canfield-game>`),
};
