import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { createSave, deal, shuffle } from '../../src/engine.js';
import { formatTurn } from '../../src/saves/turns.js';
import { solve } from '../../src/solver.js';
import { NEARLY_WON } from '../../tests/support/positions.js';
import { sample } from './sample.js';

export default { title: 'The element/A games page' } satisfies Meta;

function wonGame(): string {
  const solution = solve(deal(shuffle(172)));
  const turns = solution.verdict === 'winnable' ? solution.moves.map(formatTurn) : [];
  const fields = `seed=172;rules=3,unlimited,base,allow;deck=${shuffle(172).join('')};moves=${turns.join('')}`;
  return `canfield=1;${fields};at=${turns.length};ms=0;assisted=1;end`;
}

/** A newspaper's daily game, with an archive and a result to share. It has no server here, so a win is not checked. */
export const DailyPage: StoryObj = {
  render: sample('<iframe src="daily-page/index.html" title="The Daily Demon" width="100%" height="640"></iframe>'),
};

/** `game` opens any save, in place of the first deal. A player gets one from Share. */
export const Puzzle: StoryObj = {
  render: sample(`<canfield-game controls="fixed" game="${createSave(NEARLY_WON)}"></canfield-game>`),
};

/** With `replay` it is watched from its start, and nothing that the reader does can spoil it. */
export const Replay: StoryObj = {
  render: (args, context) => sample(`<canfield-game replay game="${wonGame()}"></canfield-game>`)!(args, context),
};

/** `date` gives any day's deal. `dailySeed` gives a server the same seed. */
export const ArchiveDay: StoryObj = {
  render: sample('<canfield-game seed="daily" date="2026-12-01" controls="fixed"></canfield-game>'),
};

/** `undos` limits a contest. `counts`, `kind` and `first` say what happened, and `readSave` checks the game. */
export const CountedUndos: StoryObj = {
  render: sample(`
    <p><output id="counted">Two undos, and every step is counted.</output></p>
    <canfield-game id="contest" seed="21" undos="2"></canfield-game>
    <script type="module">
      import { readSave } from './package/engine.js';

      const [game, output] = [document.querySelector('#contest'), document.querySelector('#counted')];
      game.addEventListener('canfield-change', async ({ detail: { kind, state } }) => {
        const { at, status } = readSave(await game.save());
        output.value = kind + ': ' + JSON.stringify(state.counts) + '. Checked: ' + at + ' moves, ' + status;
      });
      game.addEventListener('canfield-win', ({ detail }) => detail.first && alert('Send this one in.'));
    </script>`),
};

/** `paused` hides the cards and rests the clock, as for an advert. */
export const Paused: StoryObj = {
  render: sample(`
    <p><label><input id="advert" type="checkbox" checked /> An advert is showing</label></p>
    <canfield-game id="waiting" seed="21" paused></canfield-game>
    <script type="module">
      const [advert, game] = [document.querySelector('#advert'), document.querySelector('#waiting')];
      advert.addEventListener('change', () => (game.paused = advert.checked));
    </script>`),
};

/** The `toolbar` and `win` slots take buttons of the page's own. */
export const Slots: StoryObj = {
  render: sample(`
    <canfield-game game="${createSave(NEARLY_WON)}">
      <button slot="toolbar">Share</button>
      <button slot="win">Tell a friend</button>
    </canfield-game>`),
};

/** `showPanel` opens any of the menu's panels, so a page can have buttons of its own for them. */
export const Panels: StoryObj = {
  render: sample(`
    <p id="panels">
      <button value="new-game">New game</button>
      <button value="games">My games</button>
      <button value="share">Share</button>
      <button value="settings">Settings</button>
    </p>
    <canfield-game id="panelled" seed="21"></canfield-game>
    <script type="module">
      const game = document.querySelector('#panelled');
      for (const button of document.querySelectorAll('#panels button')) {
        button.addEventListener('click', () => game.showPanel(button.value));
      }
    </script>`),
};

/** With `share-url`, Share gives a link in place of text. Press the deal's name, at the top, to see it. */
export const SharingByLink: StoryObj = {
  render: sample('<canfield-game seed="21" share-url="https://example.com/play?game={game}"></canfield-game>'),
};

/** `exportRecords` and `importRecords` carry games, choices and statistics. Play above, and send it below. */
export const TwoDevices: StoryObj = {
  render: sample(`
    <canfield-game id="phone" seed="21" style="height: 420px"></canfield-game>
    <p><button id="send">Send the records</button></p>
    <canfield-game id="desktop" seed="21" style="height: 420px"></canfield-game>
    <script type="module">
      const [phone, send, desktop] = ['#phone', '#send', '#desktop'].map((id) => document.querySelector(id));
      send.addEventListener('click', async () => desktop.importRecords(await phone.exportRecords()));
    </script>`),
};
