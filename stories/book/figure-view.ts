import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inBookNotation, proseWithCards, withCards } from './cards.js';
import type { Line } from './content.js';
import type { LiveFigure } from './figure.js';
import type { Reading } from './reading.js';

function argumentView({ docString, table }: Line): TemplateResult | undefined {
  if (docString) return html`${docString.split('\n').map((line) => html`<p class="deck">${withCards(line)}</p>`)}`;
  return (
    table &&
    html`<table>
      <tr>
        ${table.heading.map((name) => html`<th>${name}</th>`)}
      </tr>
      ${table.rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${withCards(cell)}</td>`)}
          </tr>`,
      )}
    </table>`
  );
}

function stateOf({ done, failure }: Reading, line: Line, index: number): string {
  if (index < done) return line.kind === 'Outcome' ? 'checked' : 'done';
  if (index > done) return 'waiting';
  return failure ? 'failed' : 'next';
}

function lineView(reading: Reading, line: Line, index: number): TemplateResult {
  const { failure, content } = reading;
  // Where an example carries on from its Background, it need not say Given again.
  const carriesOn = line.kind === content.steps[index - 1]?.kind && line.keyword !== 'But';
  const state = stateOf(reading, line, index);
  return html`<li data-state=${state} aria-current=${state === 'next' ? 'step' : nothing}>
    <span class="keyword">${carriesOn ? 'And' : line.keyword}</span>
    <div>
      ${guard([line], () => [withCards(line.text), argumentView(line)])}
      ${state === 'failed' ? html`<p class="failure">${withCards(inBookNotation(failure!))}</p>` : nothing}
    </div>
    <span class="mark" role="img" aria-label=${state}></span>
  </li>`;
}

function verdictOf({ status, strayed, done, start, content }: Reading): string {
  if (strayed) return `The cards are yours. ${status === 'ready' ? 'The next step' : 'Reset'} puts them back.`;
  if (status === 'failed') return `This example fails at step ${done + 1}.`;
  if (status === 'passed') return 'This example passes.';
  return done > start ? `Step ${done} of ${content.steps.length} is done.` : '';
}

function rowsView(figure: LiveFigure): TemplateResult {
  const label = figure.content.heading!.join(', ');
  return html`<div class="rows" role="group" aria-label=${label}>
    <span class="label">${label}</span>
    ${figure.readings.map(
      (reading) =>
        html`<button
          data-status=${reading.status}
          aria-pressed=${reading === figure.reading}
          @click=${() => figure.show(reading)}
        >
          ${guard([reading], () => withCards(reading.content.row!.join(', ')))}
        </button>`,
    )}
  </div>`;
}

export function figureView(figure: LiveFigure): TemplateResult {
  const { reading, content, number } = figure;
  const { name, steps } = reading.content;
  const isOver = reading.status !== 'ready';
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const button = (label: string, act: () => unknown, isOff: boolean): TemplateResult =>
    html`<button aria-disabled=${isOff} @click=${() => isOff || act()}>${label}</button>`;
  return html`<article class="example" data-status=${figure.status} aria-busy=${figure.isBusy}>
    <div class="words">
      <h3><span class="label">Example ${number}</span> ${guard([name], () => withCards(name))}</h3>
      ${guard([content], () => proseWithCards(content.prose))} ${content.heading ? rowsView(figure) : nothing}
      <ol class="steps">
        ${steps.map((line, index) => lineView(reading, line, index))}
      </ol>
      <div class="actions">
        ${button('Next step', () => figure.step(), isOver)} ${button('Run', () => figure.run(), false)}
        ${button('Reset', () => figure.show(reading), reading.done <= reading.start && !reading.strayed)}
      </div>
      <p class="verdict" role="status" data-status=${reading.strayed ? nothing : reading.status}>
        ${verdictOf(reading)}
      </p>
    </div>
    ${figure.place}
  </article>`;
}
