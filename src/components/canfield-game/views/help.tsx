import type { TextKey } from '../../../lang/words.js';
import { describeRules } from '../../../table/rule-texts.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';

export function helpView({ words, position, settings }: Presenter): (View | false)[] {
  const hasHints = settings.hints === 'on';
  const keys: [string, TextKey][] = [
    ['← → ↑ ↓', 'keyArrows'],
    [words.text('enterKey'), 'keyEnter'],
    [words.text('escapeKey'), 'keyEscape'],
    ['1–4, R, W', 'keyJump'],
    ['D', 'draw'],
    ['F', 'keyBest'],
    ['Z', 'undo'],
    ['Y', 'redo'],
    ['H', 'hint'],
    ['A', 'finish'],
    ['T', 'keyTable'],
    ['B', 'keyBase'],
  ];
  return [
    ...describeRules(words, position).map((text) => <p>{text}</p>),
    <p>
      {words.text('helpPointer')} {hasHints && words.text('helpHints')}
    </p>,
    <h3>{words.text('tips')}</h3>,
    <ul>
      {words.list('tipList').map((tip) => (
        <li>{`${tip}`}</li>
      ))}
    </ul>,
    <h3>{words.text('keys')}</h3>,
    <dl class="keys">
      {keys
        .filter(([, meaning]) => hasHints || meaning !== 'hint')
        .flatMap(([key, meaning]) => [<dt>{key}</dt>, <dd>{words.text(meaning)}</dd>])}
    </dl>,
  ];
}
