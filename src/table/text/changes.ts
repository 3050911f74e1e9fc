// What a screen reader says of a change of the cards.
import { COLUMNS, type Pile, topOf } from '../../engine/position.js';
import type { GameState } from '../../game/game.js';
import type { Change } from '../../game/screen.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { parseTurn } from '../../saves/turns.js';
import { speakCommentary } from './puzzle.js';
import { describeProgress, describeStep, describeTable, describeTop, describeTurn } from './speech.js';
import { speakLesson } from './teaching.js';

function describeLead(words: Words, { kind, from }: Change, { position, moves }: GameState): string | undefined {
  if (kind === 'undo' && from?.history.cursor === moves + 1) {
    return words.text('undoneMove', { move: describeTurn(words, position, from.history.codes[moves]).text });
  }
  const leads = { deal: 'dealt', follow: 'followed', undo: 'undone', redo: 'redone', finish: 'finish' } as const;
  return kind === 'move' ? undefined : words.text(leads[kind], { rank: words.rank(position.base) });
}

/** One sentence for a change and all that it set off, ending with the cards that it brought to light. */
function describeSteps(words: Words, change: Change, state: GameState): string {
  const { kind, steps } = change;
  const [before, after] = [change.from?.history.position, state.position];
  const lead = describeLead(words, change, state);
  if (kind === 'finish') return words.sentence([lead]);
  const landedOn = (pile: Pile): boolean =>
    pile !== 'waste' && steps.findLast(({ from, to }) => from === pile || to === pile)?.to === pile;
  const changed = (['reserve', ...COLUMNS, 'waste'] as const).filter((pile) =>
    kind === 'deal' || !before ? topOf(after, pile) : topOf(before, pile) !== topOf(after, pile) && !landedOn(pile),
  );
  return words.sentence([
    lead,
    ...steps.map((step) => describeStep(words, step)),
    ...changed
      .filter((pile) => pile !== 'waste' || steps[0]?.to !== 'stock')
      .map((pile) => describeTop(words, after, pile)),
  ]);
}

/** A step through a replay, told as the move was when it was made. */
function describeReplayed(words: Words, change: Change, snapshot: Snapshot): string[] {
  const { state, replay } = snapshot;
  const progress = words.sentence([describeProgress(words, snapshot)]);
  if (change.isJump) return [progress];
  const made = parseTurn(replay?.[state.moves - 1] ?? 'd').type === 'finish' ? 'finish' : 'move';
  const told = describeSteps(words, { ...change, kind: change.kind === 'redo' ? made : change.kind }, state);
  return [progress, told, state.status === 'won' ? words.text('replayWon') : ''];
}

export function describeChange(words: Words, change: Change, snapshot: Snapshot): string {
  const { state, replay, lesson } = snapshot;
  // Practice begins with the whole table, since the player is to choose a move.
  const told = lesson?.type === 'practice' && !lesson.tried.length ? describeTable(words, state.position) : undefined;
  const first =
    replay && !lesson ? describeReplayed(words, change, snapshot) : [told ?? describeSteps(words, change, state)];
  return [...first, ...speakCommentary(words, snapshot), speakLesson(words, snapshot)].filter(Boolean).join(' ');
}
