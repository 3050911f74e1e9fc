import { isCard } from '../../../engine/cards.js';
import type { DeckError } from '../../../engine/deck.js';
import { DAILY } from '../../../game/seeds.js';
import type { Scene } from '../../../table/placement.js';
import { describeFinish, describeWin, formatTime } from '../../../table/speech.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';
import { newGame } from './bars.js';
import { button } from './button.js';

interface Notice {
  /** A standing notice's name, under which the player can close it. */
  name?: string;
  text: string;
  buttons?: (View | false)[];
  isWaiting?: boolean;
}

function messageNotice({ message, words, counsel }: Presenter): Notice | undefined {
  const offer = message?.offer;
  const take = (): unknown => (offer === 'stop' ? counsel.cancel() : counsel[offer!]());
  return message && { ...message, buttons: offer && [button(words.text(offer), take, { kind: 'primary' })] };
}

function badDealNotice({ controller, words }: Presenter): Notice | undefined {
  const error = controller.unreadable.deal;
  if (!error) return undefined;
  const fault = (error.cause as DeckError | undefined)?.fault;
  const card = isCard(fault?.card) ? words.card(fault.card) : fault?.card;
  const text = fault ? words.text(`${fault.kind}Card`, { card, place: fault.place }) : error.message;
  return { name: error.message, text, buttons: [] };
}

/** Those that follow from the state of the game, most pressing first. */
function standingNotices(presenter: Presenter): (Notice | false | undefined)[] {
  const { words, settings, state, controller } = presenter;
  const { keeper, game } = controller;
  const fresh =
    settings.controls === 'full' && button(words.text('newGame'), () => newGame(presenter), { kind: 'primary' });
  const daily =
    keeper.dailyIsDue && button(words.text('playDaily'), () => newGame(presenter, DAILY), { kind: 'primary' });
  const canGoBack = state.canUndo && settings.hints === 'on';
  return [
    badDealNotice(presenter),
    state.status === 'won' && { name: 'won', text: describeWin(words, game.history), buttons: [daily || fresh] },
    state.status === 'stuck' && {
      name: 'stuck',
      text: words.text('stuck'),
      buttons: [canGoBack && button(words.text('goBack'), () => presenter.counsel.goBack()), daily || fresh],
    },
    daily && { name: `daily ${keeper.entry.day}`, text: words.text('dailyDue'), buttons: [daily] },
  ];
}

function cardOf(presenter: Presenter, { name, text, buttons, isWaiting }: Notice): View {
  const { words, state } = presenter;
  const isWin = name === 'won';
  // With the table alone there are no buttons, except the one that closes the notice.
  const offered = presenter.settings.controls === 'none' ? [] : buttons;
  return (
    <div key={name} class={['notice', isWin && 'won', isWaiting && 'waiting', buttons && 'offers']} part="notice">
      <p>{text}</p>
      {isWin && (
        <div>
          {words.text('moves')} <b>{state.moves}</b> · {words.text('time')} <b>{formatTime(state.elapsedMs)}</b>
        </div>
      )}
      {offered?.some(Boolean) && <div class="buttons">{offered}</div>}
      {buttons && button(words.text('close'), () => presenter.dismiss(name), { kind: 'bare', icon: 'close' })}
    </div>
  );
}

export function noticeView(presenter: Presenter, { layout, position }: Scene): View {
  const { words, state, settings, dismissed, panel } = presenter;
  const standing = standingNotices(presenter).find((each) => each && !dismissed.has(each.name!));
  const notice = (!panel && messageNotice(presenter)) || standing;
  const { x, width } = layout.notices;
  const style = `inset:0 auto ${layout.table.height - layout.floor}px ${x}px;width:${width}px`;
  const offersFinish = state.canFinish && settings.controls !== 'none';
  const isWin = notice && notice.name === 'won';
  return (
    <div key={isWin ? 'won' : 'low'} class="notices" style={isWin ? undefined : style}>
      {notice && cardOf(presenter, notice)}
      {offersFinish &&
        button(words.text('finish'), () => presenter.step('finish'), {
          kind: 'primary',
          title: describeFinish(words, position),
        })}
    </div>
  );
}
