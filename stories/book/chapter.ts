import { html, nothing, render as renderInto, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { addressOf, scrollToAnchor } from '../links.js';
import { proseWithCards, withCards } from './cards.js';
import type { Chapter, Section } from './content.js';
import { LiveFigure } from './figure.js';
import { frontispiece, illustrate } from './illustration.js';
import './book.css';

/** The button that runs a chapter's examples, and their tally. */
class Proof {
  readonly node = Object.assign(document.createElement('div'), { className: 'proof' });
  readonly figures: LiveFigure[] = [];
  #isRunning = false;
  /** Examples also pass as they are read, which is no reason to start counting. */
  #hasRun = false;

  update(): void {
    const statuses = this.figures.flatMap(({ readings }) => readings.map(({ status }) => status));
    const count = (status: string): number => statuses.filter((each) => each === status).length;
    const tally =
      !this.#hasRun && !count('failed')
        ? 'Every example in this book is also a test of the game.'
        : `${count('passed')} of ${statuses.length} pass${count('failed') ? `, ${count('failed')} failed:` : '.'}`;
    const failed = this.figures.filter(({ status }) => status === 'failed');
    renderInto(
      html`<button aria-disabled=${this.#isRunning} @click=${() => this.#runAll()}>
          Run all ${statuses.length} examples
        </button>
        <p role="status" aria-busy=${this.#isRunning}>
          ${tally}
          ${failed.map(({ number, node }) => html`<button @click=${() => node.scrollIntoView()}>${number}</button>`)}
        </p>`,
      this.node,
    );
  }

  async #runAll(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#hasRun = true;
    for (const figure of this.figures) {
      if (this.node.isConnected) await figure.check();
      // Lets the page paint and take input between examples.
      await new Promise((resume) => setTimeout(resume));
    }
    this.#isRunning = false;
    this.update();
  }
}

/** A table is laid only as it nears the screen, so that a long chapter opens as quickly as a short one. */
function wakeWhenNear(figures: LiveFigure[]): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) figures.find(({ node }) => node === target)!.wake();
      }
    },
    { root: document, rootMargin: '600px 0px' },
  );
  for (const { node } of figures) observer.observe(node);
}

function contentsView({ rules }: Chapter): TemplateResult {
  const follow = (event: Event, anchor: string): void => {
    event.preventDefault();
    scrollToAnchor(anchor);
  };
  return html`<nav class="contents" aria-label="The rules of this chapter">
    <ol>
      ${rules.map(({ name }, index) => {
        const anchor = `rule-${index + 1}`;
        return html`<li>
          <a href="#${anchor}" target="_self" @click=${(event: Event) => follow(event, anchor)}>${withCards(name)}</a>
        </li>`;
      })}
    </ol>
  </nav>`;
}

function turnView(label: string, rel: string, chapter: Chapter['next']): unknown {
  if (!chapter) return nothing;
  return html`<a rel=${rel} href=${addressOf(chapter.id)}><span class="label">${label}</span> ${chapter.name}</a>`;
}

/** Shows one feature file as a chapter of the book. */
export function render(chapter: Chapter): HTMLElement {
  const proof = new Proof();
  const examplesView = ({ figures }: Section): TemplateResult => {
    const [first, ...others] = figures.map((content) => {
      const figure = new LiveFigure(content, `${chapter.number}.${proof.figures.length + 1}`, () => proof.update());
      proof.figures.push(figure);
      return figure;
    });
    const foldedView = ({ content, node }: LiveFigure): TemplateResult =>
      html`<details>
        <summary>${withCards(content.cases[0].name)}</summary>
        ${node}
      </details>`;
    return html`${first?.node}
    ${
      others.length
        ? html`<div class="more">
            <p class="label">More examples</p>
            ${others.map(foldedView)}
          </div>`
        : nothing
    }`;
  };
  // What a site owner needs comes last, out of a player's way.
  const [prose, forOwners] = chapter.prose.split(/(?=<p>On your own page)/);
  const page = Object.assign(document.createElement('main'), { className: 'paper chapter' });
  renderInto(
    html`<header>
        <a class="way-back" href="../" target="_top">← Back to the game</a>
        <p class="label">${chapter.part} · Chapter ${chapter.number}</p>
        <h1>${chapter.name}</h1>
        <p class="ornament" aria-hidden="true">♠<span>♥</span>♣<span>♦</span></p>
      </header>
      ${until(frontispiece(chapter))}
      <div class="prose opening">${proseWithCards(prose)}</div>
      ${chapter.rules.length > 2 ? contentsView(chapter) : nothing}
      ${chapter.figures.length ? html`<h2>Examples</h2>` : nothing} ${examplesView(chapter)}
      ${chapter.rules.map(
        (rule, index) =>
          html`<section id="rule-${index + 1}">
            <h2><span class="label">Rule ${index + 1}</span> ${withCards(rule.name)}</h2>
            <div class="prose">${proseWithCards(rule.prose)}</div>
            ${until(illustrate(rule))} ${examplesView(rule)}
          </section>`,
      )}
      ${forOwners ? html`<aside class="prose for-owners">${proseWithCards(forOwners)}</aside>` : nothing}
      <nav class="turn" aria-label="Chapters">
        ${turnView('Previous', 'prev', chapter.previous)} ${turnView('Next', 'next', chapter.next)}
      </nav>
      ${proof.node}`,
    page,
  );
  proof.update();
  wakeWhenNear(proof.figures);
  return page;
}
