import { type Card, ORDERED_DECK } from '../../engine/cards.js';
import type { ErrorDetail } from '../../game/events.js';

interface Listeners {
  onLoad: (loaded: ReadonlyMap<Card, string>) => void;
  onMissing: (error: ErrorDetail) => void;
}

function missingImages(template: string, addresses: string[]): ErrorDetail {
  const others = addresses.length > 1 ? ` and ${addresses.length - 1} more` : '';
  const message = `card-images: ${addresses[0]}${others} did not load. The built-in face is shown instead.`;
  return { code: 'card-image-missing', message, attribute: 'card-images', value: template };
}

/** Fetches a site's own faces. */
export class CardImages {
  #asked = '';
  /** While these are held, the browser shows a card's image without asking for it again. */
  #held: HTMLImageElement[] = [];

  constructor(private readonly listeners: Listeners) {}

  /** A game asks for all 52 at once and in one order, so that the requests give no hidden card away. */
  use(template: string | null, cards: readonly Card[] = ORDERED_DECK): void {
    const asked = template ? `${template} ${cards.join()}` : '';
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#held = [];
    this.listeners.onLoad(new Map());
    if (template) void this.#fetch(template, cards, this.#held);
  }

  async #fetch(template: string, cards: readonly Card[], held: HTMLImageElement[]): Promise<void> {
    const addressOf = (card: Card): string => template.replaceAll('{card}', card);
    const loaded = new Map<Card, string>();
    const load = async (card: Card): Promise<void> => {
      const image = Object.assign(new Image(), { src: addressOf(card) });
      held.push(image);
      await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
      if (held === this.#held) this.listeners.onLoad(new Map(loaded.set(card, image.src)));
    };
    await Promise.allSettled(cards.map(load));
    const missing = cards.filter((card) => !loaded.has(card)).map(addressOf);
    if (missing.length && held === this.#held) this.listeners.onMissing(missingImages(template, missing));
  }
}
