import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inBookNotation, proseWithCards, withCards } from './cards.js';
import type { Figure, Line } from './content.js';
import type { Reading, Status } from './reading.js';

/** What the view shows of an example, and what its buttons do. */
export interface FigureState {
  content: Figure;
  number: string;
  place: HTMLElement;
  readings: Reading[];
  reading: Reading;
  status: Status;
  isBusy: boolean;
  show(reading: Reading): unknown;
  step(): unknown;
  run(): unknown;
}

function textView(text: string): TemplateResult {
  if (!/[♣♦♥♠]/.test(text) || text.startsWith('<')) return html`<pre>${text}</pre>`;
  const deck = text.split('\n').map((line) => html`<p class="deck">${withCards(line)}</p>`);
  return html`<details>
    <summary>Show the 52 cards</summary>
    ${deck}
  </details>`;
}

function argumentView({ docString, table }: Line): TemplateResult | undefined {
  if (docString) return textView(docString);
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

function verdictOf({ status, strayed, done }: Reading): string {
  if (strayed) return `The cards are yours. ${status === 'ready' ? 'The next step' : 'Reset'} puts them back.`;
  if (status === 'failed') return `This example fails at step ${done + 1}.`;
  return status === 'passed' ? 'This example passes.' : '';
}

/** On a phone the list of steps is out of sight, so the last step and the next are repeated beside the table. */
function presentView({ content: { steps }, done }: Reading): TemplateResult {
  const lineOf = (label: string, line?: Line): unknown =>
    line
      ? html`<p><span class="label">${label}</span> <span>${withCards(line.text.replace(/:$/, '…'))}</span></p>`
      : nothing;
  const said = steps.slice(0, done).filter(({ kind, isBackground }) => kind !== 'Context' && !isBackground);
  const last = said.at(-1);
  // An example that has ended has no next step, which leaves room for its last move.
  const move =
    done === steps.length && last?.kind === 'Outcome' ? said.findLast(({ kind }) => kind === 'Action') : undefined;
  return html`<div class="present" aria-hidden="true">
    ${lineOf('Done', move)} ${lineOf(last?.kind === 'Outcome' ? 'True' : 'Done', last)}
    ${lineOf(steps[done]?.kind === 'Outcome' ? 'Check' : 'Next', steps[done])}
  </div>`;
}

function casesView(figure: FigureState): TemplateResult {
  const rowView = (reading: Reading): TemplateResult =>
    html`<tr>
      ${guard([reading], () => reading.content.row!.map((cell) => html`<td>${withCards(cell)}</td>`))}
      <td>
        <button
          data-status=${reading.status}
          aria-label="Show: ${reading.content.row!.join(', ')}"
          aria-pressed=${reading === figure.reading}
          @click=${() => figure.show(reading)}
        >
          Show
        </button>
      </td>
    </tr>`;
  return html`<details class="cases">
    <summary>All ${figure.readings.length} cases</summary>
    <table>
      <tr>
        ${figure.content.heading!.map((name) => html`<th scope="col">${name}</th>`)}
        <td></td>
      </tr>
      ${figure.readings.map(rowView)}
    </table>
  </details>`;
}

export function figureView(figure: FigureState): TemplateResult {
  const { reading, content, number } = figure;
  const { name, steps } = reading.content;
  const isOver = reading.status !== 'ready';
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const button = (label: string, act: () => unknown, isOff: boolean): TemplateResult =>
    html`<button aria-disabled=${isOff} @click=${() => isOff || act()}>${label}</button>`;
  const bringIntoView = ({ currentTarget }: Event): void =>
    (currentTarget as Element).closest('.console')!.scrollIntoView({ block: 'nearest' });
  return html`<article class="example" data-status=${figure.status} aria-busy=${figure.isBusy}>
    <div class="words">
      <h3><span class="label">Example ${number}</span> ${guard([name], () => withCards(name))}</h3>
      ${guard([content], () => proseWithCards(content.prose))}
      <ol class="steps">
        ${steps.map((line, index) => lineView(reading, line, index))}
      </ol>
      ${figure.readings.length > 1 ? casesView(figure) : nothing}
    </div>
    <div class="console">
      ${figure.place} ${presentView(reading)}
      <div class="actions" @click=${bringIntoView}>
        ${button('Next step', () => figure.step(), isOver)} ${button('Play all', () => figure.run(), false)}
        ${button('Reset', () => figure.show(reading), reading.isAtStart)}
        <p class="verdict" role="status" data-status=${reading.strayed ? nothing : reading.status}>
          ${verdictOf(reading)}
        </p>
      </div>
    </div>
  </article>`;
}
