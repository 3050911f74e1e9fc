import { Component, Element, Event, type EventEmitter, h, Prop, State, type VNode } from '@stencil/core';
import type { ErrorDetail } from '../../game/events.js';
import { Words } from '../../lang/words.js';
import { faultOf } from '../../settings/page.js';
import { describeBadAttribute } from '../../table/text/standing.js';
import type { Look } from '../cards/face';
import { type LookSettings, watchGameLook } from '../cards/game-looks.js';
import { CardImages } from '../cards/images.js';
import { restoreStyles } from '../host/stencil-gaps.js';
import { watchClosingTag, watchLanguage } from '../host/watchers.js';
import { Picture } from './picture';
import { type ReadDiagram, readDiagram } from './reading.js';

/**
 * A still picture of a few piles, for a lesson or an article.
 *
 * @part diagram - The whole picture, with its felt.
 * @part pile - The mark on the felt under each pile.
 * @part caption - The name above a pile.
 * @part card - Every card.
 * @part card-face - A card that lies face up.
 * @part card-back - A card that lies face down.
 * @part mark - Every arrow and ring.
 * @part arrow - An arrow.
 * @part ring - A ring.
 * @part notice - What is wrong with an attribute.
 */
@Component({ tag: 'canfield-diagram', styleUrl: 'canfield-diagram.css', shadow: true })
export class CanfieldDiagram {
  @Element() private host!: HTMLElement;

  /** The piles to show, such as `reserve: 7H; columns: 8S / QC`. They are drawn as written, whatever the rules. */
  @Prop() position?: string | null;
  /** Arrows and rings, such as `7H>1 reserve`. */
  @Prop() marks?: string | null;
  /** Any of `reserve`, `stock` and `waste`: every card that is named in those piles is shown face up. */
  @Prop() reveal?: string | null;
  /** As on the game. Without it, as the first game in the page has it. */
  @Prop() theme?: 'auto' | 'light' | 'dark' | null;
  /** As on the game. Without it, as the first game in the page has it. */
  @Prop() cards?: 'standard' | 'large' | null;
  /** As on the game. Without it, as the first game in the page has it. */
  @Prop() suitColors?: 2 | 4 | '2' | '4' | null;
  /** As on the game. Without it, as the first game in the page has it. */
  @Prop() cardImages?: string | null;

  @State() private words = new Words('en');
  @State() private gameLook?: LookSettings;
  @State() private images: Look['images'] = new Map();

  /** An attribute or a card's image could not be read. */
  @Event({ eventName: 'canfield-error', cancelable: false }) private errorEvent!: EventEmitter<ErrorDetail>;

  readonly #cardImages = new CardImages({
    onLoad: (images) => {
      this.images = images;
    },
    onMissing: (detail) => this.#report(detail),
  });
  #reading?: ReadDiagram;
  #connection?: AbortController;

  protected connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const setWords = (words: Words): void => {
      this.words = words;
    };
    const setLook = (look?: LookSettings): void => {
      this.gameLook = look;
    };
    watchLanguage(this.host, setWords, signal);
    watchClosingTag(this.host, (detail) => this.#report(detail), signal);
    watchGameLook(this.host, setLook, signal);
    if (this.#reading) restoreStyles(this.host, this.host.shadowRoot as ShadowRoot);
  }

  protected disconnectedCallback(): void {
    this.#connection?.abort();
  }

  /** Waits for the running script, so that attributes that are set together are read together. */
  protected async componentWillRender(): Promise<void> {
    await Promise.resolve();
    const known = this.#reading?.faults.map(({ message }) => message) ?? [];
    const { position, marks, reveal, theme, cards, suitColors, cardImages } = this;
    this.#reading = readDiagram({ position, marks, reveal, theme, cards, suitColors, cardImages }, this.gameLook);
    const { settings, picture, faults } = this.#reading;
    const drawn = picture?.diagram.piles.flatMap((pile) => pile.cards) ?? [];
    const shown = drawn.flatMap(({ card }) => card ?? []);
    this.#cardImages.use(settings.cardImages, shown);
    for (const fault of faults.filter(({ message }) => !known.includes(message))) {
      this.#report({ code: 'bad-attribute', ...faultOf(fault) });
    }
  }

  /** @internal */
  protected render(): VNode {
    const { words, images } = this;
    const { settings, picture, faults } = this.#reading as ReadDiagram;
    return (
      <div
        class={`diagram theme-${settings.theme} suit-colors-${settings.suitColors}`}
        part="diagram"
        lang={words.lang}
      >
        {picture && <Picture {...picture} look={{ words, print: settings.cards, images }} />}
        {faults.map((fault) => (
          <p key={fault.message} class="fault" part="notice" dir="auto">
            {describeBadAttribute(words, fault)}
          </p>
        ))}
      </div>
    );
  }

  #report(detail: ErrorDetail): void {
    console.warn(`<canfield-diagram> ${detail.message}`);
    this.errorEvent.emit(detail);
  }
}
