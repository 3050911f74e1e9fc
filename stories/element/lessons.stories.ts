import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { sample } from './sample.js';

export default { title: 'The element/Lessons' } satisfies Meta;

/** `position` names the cards that matter, and `marks` draws arrows and rings on them. */
export const PositionAndMarks: StoryObj = {
  render: sample(`
    <canfield-game
      position="base: 5; reserve: 9C 7H; columns: AS KH / 8S / QC; waste: 7D; home: 6C"
      marks="7H-2 7D"
    ></canfield-game>`),
};

/** `moves` with `replay` is an annotated game. It opens `at` a move, and a script can `seek` another. */
export const AnnotatedGame: StoryObj = {
  render: sample(`
    <canfield-game
      id="annotated"
      replay
      at="1"
      position="base: 5; reserve: 7C 7H; columns: 9H / KD; waste: 8S; home: 6C"
      moves="8S-1 {The 8 makes a place for the reserve’s 7. [7H-1]}
             7H-1 {That turns up the next club. [7C-home]}
             7C-home {The reserve is empty. [reserve]}"
    ></canfield-game>
    <p><button onclick="document.querySelector('#annotated').seek(3)">Go to the last move</button></p>`),
};

/** `goal` and `max-moves` make a puzzle, and `canfield-goal` tells the page how it went. */
export const Goal: StoryObj = {
  render: sample(`
    <canfield-game
      id="which-seven"
      position="base: A; reserve: 6S 7H; columns: 8S / QD / 3C / JS; waste: 7D"
      goal="reserve"
      max-moves="2"
    ></canfield-game>
    <p id="verdict" role="status"></p>
    <script type="module">
      document.querySelector('#which-seven').addEventListener('canfield-goal', ({ detail }) => {
        document.querySelector('#verdict').textContent = detail.reached ? 'Well done.' : 'Which 7 matters more?';
      });
    </script>`),
};

/** `<canfield-diagram>` is a still picture of only the piles that are named. */
export const Diagram: StoryObj = {
  render: sample(`
    <canfield-diagram position="reserve: 9C 7H; columns: 8D / 9H 8S" marks="7H-2"></canfield-diagram>
    <p>With <code>reveal</code>, the cards that would be hidden are shown:</p>
    <canfield-diagram
      position="base: 5; reserve: 7C 9D 7H; home: 6C -"
      reveal="reserve"
      marks="7C"
      theme="dark"
      suit-colors="4"
    ></canfield-diagram>`),
};

/** A mistake is shown in place, with where it is and why. */
export const Mistake: StoryObj = {
  render: sample(`
    <canfield-game position="reserve: 9C 7H; columns: 8D" moves="draw 7H-1"></canfield-game>`),
};
