import { type FunctionalComponent, h } from '@stencil/core';
import type { PanelOf } from '../../../game/panels/panel.js';
import { mayDeal } from '../../../settings/choices.js';
import { DOT, nameDeal, nameRules } from '../../../table/text/names.js';
import { describePasted, previewOf, sharedIn, shareOf, subjectsOf, textOf } from '../../../table/text/share.js';
import { Button } from './button';
import type { ViewProps } from './props.js';
import { Radios } from './radios';

const IME_KEY_CODE = 229;

type ShareProps = ViewProps & { panel: PanelOf<'share'>; baseUrl: string };

const Outgoing: FunctionalComponent<ShareProps> = ({ words, snapshot, panel, baseUrl, send }) => {
  const { settings } = snapshot;
  const shared = sharedIn(snapshot, panel);
  const subjects = subjectsOf(shared);
  const [subject, { note }] = [subjects.includes(panel.subject) ? panel.subject : subjects[0], panel];
  const { seed, start } = shared.game.origin;
  const share = shareOf(words, shared, subject, settings.shareUrl, baseUrl);
  const { message } = share;
  const text = textOf(share);
  let field: HTMLTextAreaElement | undefined;
  const keepField = (node?: HTMLTextAreaElement): void => {
    field = node;
  };
  const leaveToPlayer = (): void => {
    field?.focus();
    send({ type: 'noteCopy', note: 'notCopied' });
  };
  // Frames and plain-HTTP pages may have no clipboard, and a player may cancel the device's share sheet.
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    send({ type: 'noteCopy', note: 'copied' });
  };
  const passOn = (): Promise<void> =>
    navigator.share({ text }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : leaveToPlayer()));
  return [
    <Radios
      name="subject"
      title={[nameDeal(words, { day: shared.listed.day, proof: 'none', seed }), nameRules(words, start.rules)].join(
        DOT,
      )}
      options={subjects.map((value) => ({
        value,
        label: words.text(value),
        line: words.text(`${value}Line`),
      }))}
      chosen={subject}
      onChoose={(value) => send({ type: 'editPanel', changes: { subject: value, note: undefined } })}
    />,
    <textarea
      ref={keepField}
      class="text-field shared-text"
      aria-label={words.text(subject)}
      rows={message.length + 2}
      readOnly
      value={text}
      onFocus={() => field?.select()}
    />,
    <div class="buttons">
      <Button
        kind="primary"
        label={words.text(settings.shareUrl && !message.length ? 'copyLink' : 'copy')}
        onPress={() => copy().catch(leaveToPlayer)}
      />
      {'share' in navigator && <Button icon="share" label={words.text('send')} onPress={passOn} />}
    </div>,
    <p class="copy-note">
      <span key={note}>{note ? words.text(note) : !settings.shareUrl && words.text('pasteElsewhere')}</span>
    </p>,
  ];
};

/** It is not a form, since a sandboxed frame may forbid submitting one. */
const Incoming: FunctionalComponent<ShareProps> = ({ words, panel: { text, read: pasted }, send }) => {
  const previews = pasted?.readings.map((reading) => previewOf(words, reading)) ?? [];
  const openOnEnter = (event: KeyboardEvent): void => {
    // Safari ends a composition before it reports the Enter that ended it, and only the key code tells.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    send({ type: 'openPasted' });
  };
  return (
    <section key="incoming" class="incoming">
      <h3 id="paste-title">{words.text('openShared')}</h3>
      <small id="paste-help">{words.text('pasteHere')}</small>
      <input
        class="text-field"
        aria-labelledby="paste-title"
        aria-describedby="paste-help"
        dir="auto"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="go"
        value={text}
        onInput={({ target }) => send({ type: 'paste', text: (target as HTMLInputElement).value })}
        onKeyDown={openOnEnter}
      />
      {pasted?.fault && (
        <p key={pasted.fault} class="fault">
          {describePasted(words, pasted)}
        </p>
      )}
      {previews.map(({ title, detail, buttons }, place) => (
        <div key={title} class="listed-game" role="group" aria-label={title}>
          <b>{title}</b>
          {detail && <small>{detail}</small>}
          <div class="buttons">
            {buttons.map(({ label, intent }, index) => (
              <Button kind={place + index ? 'plain' : 'primary'} label={label} onPress={() => send(intent)} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
};

export const Share: FunctionalComponent<ShareProps> = (props) => [
  <section key="outgoing" class="outgoing">
    {(!props.panel.stored || props.panel.game) && <Outgoing {...props} />}
  </section>,
  mayDeal(props.snapshot.settings) && !props.panel.stored && <Incoming {...props} />,
];
