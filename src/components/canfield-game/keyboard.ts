import { targetOf } from '../../table/cursor.js';
import { actionFor, type Shortcut } from '../../table/keys.js';
import { describeBase, describeTable } from '../../table/speech.js';
import type { Presenter } from './presenter.js';

/** Does what the key stands for. Gives `false` if there is nothing to do, so that the page may have the key. */
function perform(presenter: Presenter, shortcut: Shortcut): unknown {
  const { words, position, held } = presenter;
  switch (shortcut) {
    case 'draw':
      return presenter.play({ type: 'draw' });
    case 'hint':
      return presenter.settings.hints === 'on' && presenter.counsel.hint();
    case 'send': {
      const card = held ?? targetOf(position, presenter.cursor).card;
      return !!card && presenter.send(card);
    }
    case 'readTable':
      return presenter.say(describeTable(words, position));
    case 'readBase':
      return presenter.tell(words.sentence([describeBase(words, position)]));
    case 'help':
      return presenter.open('help');
    case 'escape':
      return held ? presenter.act({ type: 'release' }) : !!(presenter.message || presenter.hint) && presenter.dismiss();
    default:
      return presenter.step(shortcut);
  }
}

function handle(presenter: Presenter, event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const action = actionFor(event);
  if (presenter.counsel.stopPlayOut()) {
    // The Stop button is about to go, and its key must not land on the card that gets focus next.
    if (event.key === 'Escape' || (target.closest('.notice') && /^(Enter| )$/.test(event.key))) return true;
  }
  if (!action || !presenter.scene) return false;
  if (presenter.panel) return event.key === 'Escape' && !event.isComposing && (presenter.open(), true);
  if ('shortcut' in action) return perform(presenter, action.shortcut) !== false;
  if ('pile' in action) presenter.goTo(action.pile);
  else if (target.closest('.bar, .notice')) return false;
  else presenter.goToward(action.direction);
  return true;
}

/** Keys reach this only while focus is inside the game. */
export function listenToKeys(root: ShadowRoot, presenter: Presenter, signal: AbortSignal): void {
  root.addEventListener('keydown', (event) => handle(presenter, event as KeyboardEvent) && event.preventDefault(), {
    signal,
  });
}
