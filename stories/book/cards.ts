import { html, type TemplateResult } from 'lit';

const CARD = /(10|[2-9AJQK])([♣♦♥♠])/g;
const SUITS: Record<string, string> = { '♣': 'clubs', '♦': 'diamonds', '♥': 'hearts', '♠': 'spades' };
const RANKS: Record<string, string> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };

function cardNode(rank: string, suit: string): HTMLElement {
  const card = Object.assign(document.createElement('span'), {
    className: `card ${SUITS[suit]}`,
    role: 'img',
    ariaLabel: `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
  });
  card.append(rank, Object.assign(document.createElement('span'), { textContent: suit }));
  return card;
}

/** The text, with each card that it names drawn as a small card. */
export function withCards(text: string): (string | HTMLElement)[] {
  const parts = text.split(CARD);
  return parts.flatMap<string | HTMLElement>(
    (part, index) => [[part], [cardNode(part, parts[index + 1])], []][index % 3],
  );
}

/** The same for prose, which is HTML. */
export function proseWithCards(markup: string): TemplateResult {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: markup });
  const texts = [...content.querySelectorAll('*')].flatMap(({ childNodes }) => [...childNodes]);
  for (const node of texts) if (node instanceof Text) node.replaceWith(...withCards(node.data));
  return html`${content}`;
}

/** A failed check names cards as the engine does, as in `["TS","9H"]`. The book names them `10♠ 9♥`. */
export const inBookNotation = (message: string): string =>
  message.replace(/\[?"?\b([2-9TJQKA])([CDHS])\b(?:"[,\]]?)?/g, (whole, rank: string, suit: string) => {
    const gap = whole.endsWith(',') ? ' ' : '';
    return rank.replace('T', '10') + '♣♦♥♠'['CDHS'.indexOf(suit)] + gap;
  });
