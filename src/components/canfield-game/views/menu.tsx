import type { Choosable } from '../../../game/choices.js';
import type { Settings } from '../../../game/settings.js';
import type { TextKey } from '../../../lang/words.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';
import { restart } from './bars.js';
import { button } from './button.js';

function choiceView<Name extends Choosable>(
  presenter: Presenter,
  name: Name,
  title: TextKey,
  options: [Settings[Name], TextKey][],
): View {
  const { words, controller } = presenter;
  // A loaded game has rules of its own.
  const current = { ...presenter.settings, ...presenter.position.rules }[name];
  return (
    <div class="choice" role="group" aria-label={words.text(title)}>
      <span aria-hidden="true">{words.text(title)}</span>
      <div>
        {options.map(([value, key]) => {
          const label = words.text(key, { count: value as number });
          const choose = (): unknown => controller.choose(name, value);
          const pick = (): void => (name === 'draw' ? presenter.leave(label, choose) : presenter.catchUp(choose));
          return button(label, () => value === current || pick(), { pressed: value === current });
        })}
      </div>
    </div>
  );
}

export function menuView(presenter: Presenter): (View | false)[] {
  const { words, settings, state } = presenter;
  const isFull = settings.controls === 'full';
  const ask = (): void => {
    presenter.open();
    void presenter.counsel.canBeWon();
  };
  const opening = (panel: 'help' | 'statistics' | 'seed'): View =>
    button(words.text(panel), () => presenter.open(panel));
  return [
    <div class="buttons">
      {opening('help')}
      {opening('statistics')}
      {button(words.text('restart'), () => restart(presenter))}
      {(isFull || state.seed !== null) && opening('seed')}
      {settings.hints === 'on' && button(words.text('canBeWon'), ask, { disabled: state.status === 'won' })}
    </div>,
    isFull &&
      choiceView(presenter, 'draw', 'cardsDrawn', [
        [1, 'drawCount'],
        [3, 'drawCount'],
      ]),
    isFull &&
      choiceView(presenter, 'winnable', 'deals', [
        [false, 'anyDeal'],
        [true, 'winnableDeal'],
      ]),
    choiceView(presenter, 'hand', 'hand', [
      ['left', 'left'],
      ['right', 'right'],
    ]),
    choiceView(presenter, 'theme', 'theme', [
      ['auto', 'auto'],
      ['light', 'light'],
      ['dark', 'dark'],
    ]),
  ];
}
