import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { useMemo } from 'storybook/preview-api';
import { logEvents } from './event-log.js';
import { ARG_TYPES, DEFAULT_ARGS, ELEMENT } from './reference.js';
import { headingView, sourceView } from './sample.js';

export default {
  id: 'the-element-playground',
  title: 'The element/Playground and reference',
  tags: ['autodocs'],
  argTypes: ARG_TYPES,
  args: DEFAULT_ARGS,
  parameters: {
    docs: { description: { component: ELEMENT.description } },
    controls: { disable: false, disableSaveFromUI: true },
  },
} satisfies Meta;

/** Gives the game the attributes that differ from their defaults, and no others. */
function apply(game: HTMLElement, args: Args): void {
  for (const [name, absent] of Object.entries(DEFAULT_ARGS)) {
    const value = args[name] ?? absent;
    if (value === absent) game.removeAttribute(name);
    else game.setAttribute(name, value === true ? '' : value);
  }
  for (const { name } of ELEMENT.cssProperties) game.style.setProperty(name, args[name] ?? '');
  if (!game.style.length) game.removeAttribute('style');
}

function createGame(): { game: HTMLElement; log: HTMLElement } {
  const [game, log] = [document.createElement('canfield-game'), document.createElement('div')];
  logEvents(
    game,
    ELEMENT.events.map(({ name }) => name),
    log,
  );
  return { game, log };
}

/** Change any attribute or CSS property in the controls, and see what the game tells the page. */
export const Playground: StoryObj = {
  render(args, context) {
    // One game outlasts the renders, so that a control changes a game in progress as a page would.
    const { game, log } = useMemo(createGame, []);
    apply(game, args);
    if (context.viewMode === 'docs') return html`<div class="stage">${game}</div>`;
    return html`<main class="paper story playground">
      ${headingView(context)}
      <div class="columns">
        <div class="stage">${game}</div>
        <section class="log" aria-label="Events" tabindex="0">
          <h2 class="label">Events, newest first</h2>
          ${log}
        </section>
      </div>
      ${sourceView(game.outerHTML)}
    </main>`;
  },
};
