// All that a player can do. Every button, key and gesture ends in an intent, which changes the screen or asks the game.
import { runFrom } from '../engine/position.js';
import type { Snapshot } from '../game/snapshot.js';
import type { Request } from '../game/state.js';
import type { TextKey, Words } from '../lang/words.js';
import { formatSave } from '../saves/write.js';
import { changesRules } from '../settings/choices.js';
import { DAILY } from '../settings/settings.js';
import type { Departure, PanelName } from './dialogs.js';
import { type Input, react } from './interaction.js';
import { offersFinish } from './knowledge.js';
import type { Offer } from './notices.js';
import type { Scene } from './placement.js';
import { showHint } from './reports.js';
import { clearMessage, closeDialog, dismiss, openDialog, putDown, say, type Screen, tell } from './screen.js';
import { describeBase, describeNowhere, describeTable } from './speech.js';
import { cleanTypedSeed } from './typed-seed.js';

export type Intent =
  | Request
  | { type: 'input'; input: Input }
  /** Lets go of the held card without a word, as when the browser takes the pointer away. */
  | { type: 'letGo' }
  | { type: 'readTable' | 'readBase' | 'hintAnyway' }
  | { type: 'openPanel'; name: PanelName }
  | { type: 'closePanel' | 'closeMessage' | 'copied' }
  /** Closes the message and the hint, and the standing notice with this id. */
  | { type: 'closeNotice'; id?: string }
  /** Ends the game in progress, asking first if there is one. */
  | { type: 'leave'; departure: Departure }
  | { type: 'playSeed'; typed: string }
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
  restart: { type: 'leave', departure: { type: 'restart' } },
  newGame: { type: 'leave', departure: { type: 'newGame' } },
  playDaily: { type: 'leave', departure: { type: 'newGame', seed: DAILY } },
};

interface Context {
  words: Words;
  snapshot: Snapshot;
  scene?: Scene;
}

export interface Response {
  screen: Screen;
  request?: Request;
}

function respondToInput(before: Screen, input: Input, { words, snapshot, scene }: Context): Response {
  const onlyMovesCursor = input.type === 'point' || input.type === 'arrow';
  const isShut = snapshot.mode === 'watching' || snapshot.mode === 'dealing';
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

function openPanel(screen: Screen, type: PanelName, { game }: Snapshot): Response {
  const dialog = type === 'copyGame' ? { type, save: formatSave(game) } : { type };
  return { screen: openDialog(screen, dialog), request: type === 'pause' ? { type: 'cancelQuestion' } : undefined };
}

function noteUnderField(screen: Screen, note: string): Screen {
  const { dialog } = screen;
  return dialog?.type === 'seed' || dialog?.type === 'copyGame'
    ? say(openDialog(screen, { ...dialog, note }), note)
    : screen;
}

function playSeed(screen: Screen, typed: string, context: Context): Response {
  try {
    const seed = cleanTypedSeed(typed, context.snapshot.state.seed);
    return seed ? respond(screen, { type: 'leave', departure: { type: 'newGame', seed } }, context) : { screen };
  } catch {
    return { screen: noteUnderField(screen, context.words.text('seedTooLong')) };
  }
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
      return openPanel(screen, intent.name, snapshot);
    case 'closePanel':
      return { screen: closeDialog(screen) };
    case 'closeMessage':
      return { screen: { ...screen, message: undefined } };
    case 'closeNotice':
      return {
        screen: clearMessage(intent.id ? dismiss(screen, intent.id) : screen),
        request: { type: 'cancelQuestion' },
      };
    case 'leave': {
      const { departure } = intent;
      return !snapshot.inProgress
        ? respond(screen, departure, context)
        : { screen: openDialog(screen, { type: 'leave', departure }) };
    }
    case 'newGame':
    case 'restart':
      return { screen: closeDialog(screen), request: intent };
    case 'choose':
      return { screen: changesRules(intent.choice) ? closeDialog(screen) : screen, request: intent };
    case 'playSeed':
      return playSeed(screen, intent.typed, context);
    case 'copied':
      return { screen: noteUnderField(screen, words.text('copied')) };
    case 'lookAt':
      return { screen: closeDialog(screen), request: { type: 'seek', moves: intent.moves } };
    default:
      return { screen, request: intent };
  }
}
