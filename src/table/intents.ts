// All that a player can do. Every button, key and gesture ends in an intent, which changes the screen or asks the game.
import { runFrom } from '../engine/position.js';
import { looksOver, offersFinish, type Snapshot } from '../game/snapshot.js';
import type { Request } from '../game/state.js';
import type { TextKey } from '../lang/words.js';
import { type Dialog, dialogFor, type PanelName } from './dialogs.js';
import { type Input, react } from './interaction.js';
import type { Offer } from './notices.js';
import type { Scene } from './placement.js';
import { showHint } from './reports.js';
import { clearMessage, closeDialog, dismiss, openDialog, putDown, say, type Screen, tell } from './screen.js';
import { previewOf, shareOf, type Sharing, type Subject } from './share.js';
import { describeBase, describeNowhere, describeTable } from './speech.js';
import { awaitsMove } from './teaching.js';

export type Intent =
  | Request
  | { type: 'input'; input: Input }
  /** Lets go of the held card without a word, as when the browser takes the pointer away. */
  | { type: 'letGo' }
  | { type: 'readTable' | 'readBase' | 'hintAnyway' }
  | { type: 'openPanel'; name: PanelName }
  /** Changes what the open panel shows, and nothing else. */
  | { type: 'editPanel'; dialog: Dialog }
  | { type: 'share'; subject: Subject }
  | { type: 'noteCopy'; note: 'copied' | 'notCopied' }
  /** Opens the pasted text in the way that is offered first, as soon as it has been read. */
  | { type: 'openPasted' }
  | { type: 'closePanel' | 'closeMessage' }
  /** Closes the message and the hint, and the standing notice with this id. */
  | { type: 'closeNotice'; id?: string }
  /** These two open a panel first, unless there is nothing to lose or to choose. */
  | { type: 'offerNewGame' | 'offerRestart' }
  /** Closes the panel, and shows the game after so many moves. */
  | { type: 'lookAt'; moves: number };

export type Send = (intent: Intent) => void;

export const OFFERS: Record<Offer, Intent> = {
  watch: { type: 'demonstrate' },
  stop: { type: 'stopDemonstrating' },
  goBack: { type: 'ask', question: 'wayBack' },
  hint: { type: 'ask', question: 'hint' },
  hintAnyway: { type: 'hintAnyway' },
  review: { type: 'review' },
  restart: { type: 'offerRestart' },
  newGame: { type: 'offerNewGame' },
  playDaily: { type: 'playDay' },
  tryDeal: { type: 'offerRestart' },
  solution: { type: 'ask', question: 'solution' },
};

interface Context extends Sharing {
  scene?: Scene;
}

export interface Response {
  screen: Screen;
  request?: Request;
}

function respondToInput(before: Screen, input: Input, { words, snapshot, scene }: Context): Response {
  const onlyMovesCursor = input.type === 'point' || input.type === 'arrow';
  const isShut = (snapshot.mode === 'watching' && !awaitsMove(snapshot)) || snapshot.mode === 'dealing';
  if (!scene || (isShut && !onlyMovesCursor)) return { screen: before };
  const { hint } = before;
  const { interaction, effect } = react(before.interaction, input, scene, {
    hint,
    tapMoves: snapshot.settings.tap === 'move',
  });
  // A hint stays while its card is picked up.
  const screen = { ...before, interaction, message: onlyMovesCursor || hint ? before.message : undefined };
  switch (effect?.type) {
    case 'move':
      return { screen, request: { type: 'play', move: effect.move, aim: effect.aim } };
    case 'pickedUp':
      return { screen: say(screen, words.text('pickedUp', { card: words.run(runFrom(scene.position, effect.card)) })) };
    case 'putBack':
      return { screen: say(screen, words.text('putDown')) };
    case 'nowhere':
      return { screen: tell(screen, describeNowhere(words, scene.position, effect.card)) };
    default:
      return { screen };
  }
}

function openPanel(screen: Screen, name: PanelName, context: Context): Response {
  if (name === 'newGame' && context.snapshot.settings.replay) return { screen };
  const dialog = dialogFor(name, context);
  const requests: Partial<Record<Dialog['type'], Request>> = {
    pause: { type: 'cancelQuestion' },
    games: { type: 'listGames', count: 5 },
  };
  return { screen: openDialog(screen, dialog), request: requests[dialog.type] };
}

/** Little is lost with a puzzle that is over, short, or set from a given position. */
const isCheapToRetry = ({ puzzle, origin }: Snapshot): boolean =>
  puzzle !== undefined && (puzzle.status !== 'open' || puzzle.maxMoves < Infinity || !origin.deck);

const markOpening = (screen: Screen, opensPasted: boolean): Screen =>
  screen.dialog?.type === 'share' ? { ...screen, dialog: { ...screen.dialog, opensPasted } } : screen;

export const isReadyToOpen = ({ dialog }: Screen, { pasted }: Snapshot): boolean =>
  dialog?.type === 'share' && dialog.opensPasted === true && pasted !== undefined;

function openPasted(screen: Screen, context: Context): Response {
  const { pasted } = context.snapshot;
  if (!pasted?.readings.length) return { screen: markOpening(screen, !pasted) };
  return respond(screen, previewOf(context.words, pasted.readings[0]).buttons[0].request, context);
}

export function respond(screen: Screen, intent: Intent, context: Context): Response {
  const { words, snapshot } = context;
  const { state } = snapshot;
  const unless = (isPossible: boolean, excuse: TextKey, request: Request): Response =>
    isPossible ? { screen, request } : { screen: tell(screen, words.text(excuse)) };
  switch (intent.type) {
    case 'input':
      return respondToInput(screen, intent.input, context);
    case 'letGo':
      return { screen: putDown(screen) };
    case 'play':
      return { screen: putDown(screen), request: intent };
    case 'undo':
      return unless(state.canUndo, 'nothingToUndo', intent);
    case 'redo':
      return unless(state.canRedo, 'nothingToRedo', intent);
    case 'finish':
      return unless(offersFinish(snapshot), 'cannotFinish', intent);
    case 'readTable':
      return { screen: say(screen, describeTable(words, state.position)) };
    case 'readBase':
      return { screen: tell(screen, words.sentence([describeBase(words, state.position)])) };
    case 'hintAnyway':
      return { screen: screen.hint ? showHint(screen, words, snapshot, { move: screen.hint }) : screen };
    case 'openPanel':
      return openPanel(screen, intent.name, context);
    case 'editPanel':
      return {
        screen: { ...screen, dialog: screen.dialog && intent.dialog },
        request: intent.dialog.type === 'games' ? { type: 'listGames', count: intent.dialog.listed } : undefined,
      };
    case 'share':
      return { screen: { ...screen, dialog: { type: 'share', ...shareOf(context, intent.subject) } } };
    case 'noteCopy':
      if (screen.dialog?.type !== 'share') return { screen };
      return { screen: say({ ...screen, dialog: { ...screen.dialog, note: intent.note } }, words.text(intent.note)) };
    case 'paste':
      return { screen: markOpening(screen, false), request: intent };
    case 'openPasted':
      return openPasted(screen, context);
    case 'closePanel':
      return { screen: closeDialog(screen) };
    case 'closeMessage':
      return { screen: { ...screen, message: undefined } };
    case 'closeNotice':
      return {
        screen: clearMessage(intent.id ? dismiss(screen, intent.id) : screen),
        request: { type: 'cancelQuestion' },
      };
    case 'offerNewGame':
      return looksOver(snapshot)
        ? respond(screen, { type: 'newGame' }, context)
        : openPanel(screen, 'newGame', context);
    case 'offerRestart':
      return snapshot.inProgress && !isCheapToRetry(snapshot)
        ? openPanel(screen, 'restart', context)
        : respond(screen, { type: 'restart' }, context);
    case 'newGame':
    case 'restart':
    case 'deal':
    case 'playDay':
    case 'takeUp':
    case 'takeUpStored':
      return { screen: closeDialog(screen), request: intent };
    case 'lookAt':
      return { screen: closeDialog(screen), request: { type: 'seek', moves: intent.moves } };
    default:
      return { screen, request: intent };
  }
}
