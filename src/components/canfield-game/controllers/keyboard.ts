import type { Settings } from '../../../session/settings.js';
import { targetOf } from '../../../table/cursor.js';
import { actionFor, type Shortcut } from '../../../table/keys.js';
import type { Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';
import type { Actions } from '../actions/index.js';

export interface KeyContext {
  actions: Actions;
  settings: Settings;
  scene: Scene;
  screen: Screen;
  /** Has focus follow the cursor, once that is drawn. */
  followCursor: () => void;
}

/** Gives nothing where the key has nothing to do, so that the page may have it. */
function commandFor(shortcut: Shortcut, { actions, settings, scene, screen }: KeyContext): (() => unknown) | undefined {
  const { grip, cursor } = screen.interaction;
  switch (shortcut) {
    case 'draw':
      return actions.draw;
    case 'undo':
      return actions.undo;
    case 'redo':
      return actions.redo;
    case 'finish':
      return actions.finish;
    case 'readTable':
      return actions.readTable;
    case 'readBase':
      return actions.readBase;
    case 'help':
      return () => actions.openPanel('help');
    case 'pause':
      return () => actions.openPanel('pause');
    case 'hint':
      return settings.hints === 'off' ? undefined : actions.hint;
    case 'send':
      return grip || targetOf(scene.position, cursor).card ? () => actions.input({ type: 'send' }) : undefined;
    case 'escape':
      if (grip) return () => actions.input({ type: 'release' });
      return screen.message || screen.hint ? () => actions.closeNotice() : undefined;
  }
}

export const comesFrom = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(selector));

/** Does what a key stands for, and tells whether it was the game's. */
export function handleKey(event: KeyboardEvent, context: KeyContext): boolean {
  const { actions, screen, followCursor } = context;
  if (actions.stopWatching()) {
    // The Stop button is about to go, and its key must not land on the card that gets focus next.
    const pressesStop = comesFrom(event, '.message') && ['Enter', ' '].includes(event.key);
    if (pressesStop || event.key === 'Escape') return true;
  }
  if (screen.dialog) {
    const action = actionFor(event);
    const resumes = screen.dialog.type === 'pause' && action?.type === 'shortcut' && action.shortcut === 'pause';
    if (!resumes && (event.key !== 'Escape' || event.isComposing)) return false;
    actions.closePanel();
    return true;
  }
  const action = actionFor(event);
  switch (action?.type) {
    case 'shortcut': {
      const command = commandFor(action.shortcut, context);
      command?.();
      return command !== undefined;
    }
    case 'jump':
      actions.input({ type: 'point', cursor: { pile: action.pile, depth: 0 } });
      followCursor();
      return true;
    case 'arrow':
      if (comesFrom(event, '.bar, .messages, .notice')) return false;
      actions.input(action);
      followCursor();
      return true;
    default:
      return false;
  }
}
