import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { type ListedMove, movesAround } from '../../../table/move-list.js';
import { offersReview } from '../../../table/review-texts.js';
import { describeProgress } from '../../../table/speech.js';
import type { Send } from '../../../table/intents.js';
import { Button } from './button';

interface ReplayProps {
  words: Words;
  snapshot: Snapshot;
}

const movesOf = ({ words, snapshot: { origin, replay = [], state } }: ReplayProps): ListedMove[] =>
  movesAround(words, origin.start, replay, state.moves);

interface ToolsProps extends ReplayProps {
  send: Send;
}

/** What the toolbar holds during a replay. */
export const ReplayTools: FunctionalComponent<ToolsProps> = ({ words, snapshot, send }) => {
  const { state, replay = [], isPlaying } = snapshot;
  const seek = (moves: number): void => send({ type: 'seek', moves });
  return [
    <Button
      kind="icon-only"
      icon="previous"
      label={words.text('previousMove')}
      onPress={() => seek(state.moves - 1)}
      disabled={state.moves === 0}
    />,
    <Button
      kind="icon-only"
      icon={isPlaying ? 'pause' : 'play'}
      label={words.text(isPlaying ? 'pauseGame' : 'playReplay')}
      onPress={() => send({ type: 'togglePlaying' })}
      disabled={replay.length === 0}
    />,
    <Button
      kind="icon-only"
      icon="next"
      label={words.text('nextMove')}
      onPress={() => seek(state.moves + 1)}
      disabled={!state.canRedo}
    />,
    <input
      class="scrubber"
      part="scrubber"
      type="range"
      max={replay.length}
      value={state.moves}
      aria-label={words.text('moves')}
      aria-valuetext={describeProgress(words, snapshot)}
      onInput={({ target }) => seek((target as HTMLInputElement).valueAsNumber)}
    />,
    <span class="opens-moves">
      <Button
        kind="icon-only"
        icon="list"
        label={words.text('moveList')}
        onPress={() => send({ type: 'openPanel', name: 'moveList' })}
      />
    </span>,
    offersReview(snapshot) && (
      <Button kind="icon-only" icon="graph" label={words.text('review')} onPress={() => send({ type: 'review' })} />
    ),
  ];
};

/** Only the present move is a tab stop, and the arrow keys move it. */
export const MoveList: FunctionalComponent<ReplayProps & { onPick: (moves: number) => void }> = (props) => (
  <ol class="move-list" part="moves" aria-label={props.words.text('moveList')}>
    {movesOf(props).map(({ number, text }) => {
      const isCurrent = number === props.snapshot.state.moves;
      return (
        <li key={number}>
          <button
            class="listed-move"
            tabindex={isCurrent ? 0 : -1}
            aria-current={isCurrent ? 'step' : undefined}
            onClick={() => props.onPick(number)}
          >
            <b>{number || ''}</b> <span key={text}>{text}</span>
          </button>
        </li>
      );
    })}
  </ol>
);

/** The last move in words, for where there is no room for the list. */
export const LastMove: FunctionalComponent<ReplayProps> = (props) => {
  const move = movesOf(props).find(({ number }) => number > 0 && number === props.snapshot.state.moves);
  if (!move) return null;
  return (
    <div key={move.number} class="message last-move">
      <b dir="ltr">
        {move.number} / {props.snapshot.replay?.length}
      </b>
      <p>{move.text}</p>
    </div>
  );
};
