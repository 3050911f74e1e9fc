import { type FunctionalComponent, h } from '@stencil/core';
import type { Send } from '../../../game/intents.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Words } from '../../../lang/words.js';
import { type ListedMove, movesAround } from '../../../table/text/move-list.js';
import { offersReview } from '../../../table/text/review.js';
import { placeIn, stepOf } from '../../../table/text/teaching.js';
import { Button } from './button';
import { Icon } from './icons';

interface ReplayProps {
  words: Words;
  snapshot: Snapshot;
}

const movesOf = ({ words, snapshot }: ReplayProps): ListedMove[] =>
  movesAround(words, snapshot.origin.start, snapshot.replay ?? [], placeIn(snapshot));

interface ToolsProps extends ReplayProps {
  send: Send;
}

/** What the toolbar holds during a replay. */
export const ReplayTools: FunctionalComponent<ToolsProps> = ({ words, snapshot, send }) => {
  const { replay = [], isPlaying } = snapshot;
  const [back, on] = [stepOf(words, snapshot, -1), stepOf(words, snapshot, 1)];
  const seek = (moves: number): void => send({ type: 'seek', moves });
  return [
    <Button
      kind="icon-only"
      icon="previous"
      label={words.text('previousMove')}
      onPress={() => back && send(back)}
      disabled={!back}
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
      onPress={() => on && send(on)}
      disabled={!on}
    />,
    <input
      class="scrubber"
      part="scrubber"
      type="range"
      max={replay.length}
      value={placeIn(snapshot)}
      aria-label={words.text('moves')}
      aria-valuetext={words.text('progress', { count: placeIn(snapshot), total: replay.length })}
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
    !snapshot.review && offersReview(snapshot) && (
      <Button kind="icon-only" icon="graph" label={words.text('review')} onPress={() => send({ type: 'review' })} />
    ),
  ];
};

/** Only the present move is a tab stop, and the arrow keys move it. */
export const MoveList: FunctionalComponent<ReplayProps & { onPick: (moves: number) => void }> = (props) => (
  <ol class="move-list" part="moves" aria-label={props.words.text('moveList')}>
    {movesOf(props).map(({ number, text }) => {
      const isCurrent = number === placeIn(props.snapshot);
      const isMistake = props.snapshot.review?.mistakes.some(({ move }) => move === number);
      return (
        <li key={number}>
          <button
            class="listed-move"
            tabindex={isCurrent ? 0 : -1}
            aria-current={isCurrent ? 'step' : undefined}
            onClick={() => props.onPick(isMistake ? number - 1 : number)}
          >
            <b>{number || ''}</b>{' '}
            <span key={`${text} ${isMistake}`} class={{ sign: isMistake === true }}>
              {isMistake && <Icon name="close" />}
              {props.words.join([text, isMistake && props.words.text('mistake')])}
            </span>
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
