import { awaitsMove } from '../../../game/help/lessons.js';
import type { PlayerIntent } from '../../../game/intents.js';
import { targetOf } from '../../../game/play/places.js';
import type { Screen } from '../../../game/screen.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Words } from '../../../lang/words.js';
import type { Scene } from '../../../table/geometry/placement.js';
import { moveCursor } from '../../../table/input/cursor.js';
import { actionFor, type Shortcut } from '../../../table/input/keys.js';
import { OFFERS } from '../../../table/input/offers.js';
import { standingWording } from '../../../table/text/standing.js';
import { placeIn, stepOf } from '../../../table/text/teaching.js';

export const comesFrom = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(selector));

export interface KeyContext {
  words: Words;
  snapshot: Snapshot;
  scene: Scene;
  screen: Screen;
}

/** The shortcuts that keep their meaning in a replay. */
const READING: Shortcut[] = ['readTable', 'readBase', 'escape'];

function escape({ words, snapshot, screen }: KeyContext): PlayerIntent | undefined {
  if (screen.interaction.grip) return { type: 'input', input: { type: 'release' } };
  if (snapshot.lesson) return { type: 'seek', moves: placeIn(snapshot) };
  if (snapshot.lookBack ?? snapshot.review) return { type: 'stopLookingBack' };
  if (snapshot.mayStopDealing) return { type: 'stopDealing' };
  if (screen.message || screen.hint || snapshot.isThinking) return { type: 'closeNotice' };
  const standing = standingWording(words, snapshot, screen.dismissed);
  return standing && { type: 'closeNotice', id: standing.id };
}

function shortcutIntent(shortcut: Shortcut, context: KeyContext): PlayerIntent | undefined {
  const { snapshot, scene, screen } = context;
  const { grip, cursor } = screen.interaction;
  const isMove = awaitsMove(snapshot) && (shortcut === 'draw' || shortcut === 'send');
  if (snapshot.replay && !READING.includes(shortcut) && !isMove) return undefined;
  switch (shortcut) {
    case 'draw':
      return { type: 'play', move: { type: 'draw' } };
    case 'help':
    case 'pause':
      return { type: 'openPanel', name: shortcut };
    case 'hint':
      return snapshot.settings.hints === 'off' ? undefined : OFFERS.hint;
    case 'send':
      return grip || targetOf(scene.position, cursor).card ? { type: 'input', input: { type: 'send' } } : undefined;
    case 'escape':
      return escape(context);
    default:
      return { type: shortcut };
  }
}

function replayIntent(event: KeyboardEvent, { words, snapshot }: KeyContext): PlayerIntent | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || comesFrom(event, '.scrubber')) return undefined;
  if (snapshot.lesson?.type === 'practice') return undefined;
  if (event.key === ' ' && comesFrom(event, '.table')) return { type: 'togglePlaying' };
  const step = event.key === 'ArrowLeft' ? -1 : 1;
  // At either end of a line the key still belongs to the game.
  if (/^Arrow(Left|Right)$/.test(event.key)) return stepOf(words, snapshot, step) ?? { type: 'letGo' };
  const at = placeIn(snapshot);
  const stops: Record<string, number | undefined> = {
    Home: 0,
    End: snapshot.replay?.length,
    ...(comesFrom(event, '.move-list') && { ArrowUp: at - 1, ArrowDown: at + 1 }),
  };
  const moves = stops[event.key];
  return moves === undefined ? undefined : { type: 'seek', moves };
}

/** What a key stands for. It gives nothing where the key has nothing to do, so that the page may have it. */
export function intentOfKey(event: KeyboardEvent, context: KeyContext): PlayerIntent | undefined {
  const { snapshot, screen } = context;
  const { replay } = snapshot;
  const stepping = replay && (!screen.panel || screen.panel.type === 'moveList') && replayIntent(event, context);
  if (stepping) return stepping;
  // The Stop button is about to go, and its key must not land on the card that gets focus next.
  const pressesStop = event.key === 'Escape' || (comesFrom(event, '.message') && ['Enter', ' '].includes(event.key));
  if (snapshot.mode === 'demonstrating' && pressesStop) return OFFERS.stop;
  const action = actionFor(event);
  if (screen.panel) {
    const resumes = screen.panel.type === 'pause' && action?.type === 'shortcut' && action.shortcut === 'pause';
    return resumes || (event.key === 'Escape' && !event.isComposing) ? { type: 'closePanel' } : undefined;
  }
  switch (action?.type) {
    case 'shortcut':
      return shortcutIntent(action.shortcut, context);
    case 'jump':
      return { type: 'input', input: { type: 'point', cursor: { pile: action.pile, depth: 0 } } };
    case 'arrow': {
      if (comesFrom(event, '.bar, .messages, .notice, .move-list, .review')) return undefined;
      const { layout, position } = context.scene;
      const { cursor, grip } = screen.interaction;
      const next = moveCursor(layout, position, cursor, action.direction, grip !== undefined);
      return { type: 'input', input: { type: 'point', cursor: next } };
    }
    default:
      return undefined;
  }
}
