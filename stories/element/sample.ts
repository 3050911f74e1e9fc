import type { StoryContext, StoryObj } from '@storybook/web-components-vite';
import highlighter from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import javascript from 'highlight.js/lib/languages/javascript';
import xml from 'highlight.js/lib/languages/xml';
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import './element.css';

for (const [name, language] of Object.entries({ css, javascript, xml })) highlighter.registerLanguage(name, language);

const withCode = (text: string): unknown[] =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** A story's name, and its doc comment. */
export const headingView = ({ name, parameters }: StoryContext): TemplateResult =>
  html`<h1>${name}</h1>
    <p>${withCode(parameters.docs?.description?.story ?? '')}</p>`;

export function sourceView(source: string): TemplateResult {
  const code = unsafeHTML(highlighter.highlight(source, { language: 'xml' }).value);
  return html`<pre tabindex="0"><code>${code}</code></pre>`;
}

function dedent(text: string): string {
  const indent = /^\n( *)/.exec(text)?.[1] ?? '';
  return text.replaceAll(`\n${indent}`, '\n').trim();
}

/** A story that runs a piece of HTML, scripts and all, and prints it underneath: what is read is what runs. */
export function sample(markup: string, frame: 'page' | 'phone' | 'phone sideways' = 'page'): StoryObj['render'] {
  const source = dedent(markup);
  return (_, context) =>
    html`<main class="paper story">
      ${headingView(context)}
      <div class="stage ${frame}">${document.createRange().createContextualFragment(source)}</div>
      ${sourceView(source)}
    </main>`;
}
