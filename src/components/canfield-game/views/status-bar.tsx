import { type FunctionalComponent, h } from '@stencil/core';
import { countHome } from '../../../engine/position.js';
import type { Words } from '../../../lang/words.js';
import type { GameState } from '../../../session/game.js';

const Figure: FunctionalComponent<{ name: string }> = ({ name }, value) => (
  <span class="figure">
    <small>{name}</small> <b dir="auto">{value}</b>
  </span>
);

interface FiguresProps {
  words: Words;
  state: GameState;
  onShowSeed: () => void;
}

/** What the status bar holds. The clock's text is written by `ClockFace`. */
export const Figures: FunctionalComponent<FiguresProps> = ({ words, state, onShowSeed }) => {
  const { position, moves, seed } = state;
  const { redeals } = position.rules;
  return [
    <Figure name={words.text('moves')}>{`${moves}`}</Figure>,
    <Figure name={words.text('home')}>{`${countHome(position)}/52`}</Figure>,
    <Figure name={words.text('time')}>
      <time />
    </Figure>,
    redeals !== 'unlimited' && <Figure name={words.text('redealsLeft')}>{`${redeals - position.redealsUsed}`}</Figure>,
    seed !== null && (
      <button class="seed-button" part="button" aria-haspopup="dialog" onClick={onShowSeed}>
        <Figure name={words.text('seed')}>{seed}</Figure>
      </button>
    ),
  ];
};
