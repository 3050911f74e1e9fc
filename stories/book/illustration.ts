// The pictures that open a rule. They are worked out from its examples' own steps, so they cannot drift from them.
import { html, nothing, type TemplateResult } from 'lit';
import { withCards } from './cards.js';
import type { Chapter, Section } from './content.js';
import { type Drawing, layOut, type Picture, pictureOf, TAGS, wholeTableOf } from './picture.js';

/** In pixels. Cards are this wide, unless a long pile would make the diagram taller than that. */
const [CARD_WIDTH, FRONTISPIECE_CARD_WIDTH, TALLEST] = [58, 76, 460];

const diagramView = (drawing: Drawing, scale: number): TemplateResult =>
  html`<canfield-diagram
    lang="en"
    position=${drawing.position}
    marks=${drawing.marks}
    reveal=${drawing.reveal.join(' ')}
    style="width: ${layOut(drawing).width * scale}px"
  ></canfield-diagram>`;

const captionView = ({ label, caption }: Drawing, number: string): TemplateResult =>
  html`<p>
    <span class="label">${number}${label}</span> ${withCards(caption.replace(/(?<=column|foundation) /g, '\u00a0'))}
  </p>`;

function pictureView({ title, drawings, notes }: Picture): TemplateResult {
  const scale = Math.min(CARD_WIDTH / 100, ...drawings.map((drawing) => TALLEST / layOut(drawing).height));
  const frameView = (drawing: Drawing, index: number): TemplateResult =>
    html`<li class=${drawing.label === 'Refused' ? 'refused' : nothing}>
      ${diagramView(drawing, scale)}
      ${drawings.length > 1 || drawing.caption ? captionView(drawing, drawings.length > 2 ? `${index + 1}. ` : '') : nothing}
    </li>`;
  return html`<div class="panel">
    <p>${withCards(title)}</p>
    <ol class="frames">
      ${drawings.map(frameView)}
    </ol>
    ${notes.length ? html`<p class="note">${notes.join(' ')}</p>` : nothing}
  </div>`;
}

/** Gives nothing for a rule that names no example to draw. */
export async function illustrate({ figures }: Section): Promise<TemplateResult | undefined> {
  const pictures = await Promise.all(figures.filter(({ tags }) => tags.includes(TAGS.picture)).map(pictureOf));
  return pictures.length ? html`<figure>${pictures.map(pictureView)}</figure>` : undefined;
}

export async function frontispiece({ rules }: Chapter): Promise<TemplateResult | undefined> {
  const figure = rules.flatMap(({ figures }) => figures).find(({ tags }) => tags.includes(TAGS.frontispiece));
  if (!figure) return undefined;
  const drawing = await wholeTableOf(figure);
  return html`<figure class="frontispiece">
    ${diagramView(drawing, FRONTISPIECE_CARD_WIDTH / 100)}
    <figcaption>${drawing.caption}</figcaption>
  </figure>`;
}
