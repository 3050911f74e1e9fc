// What Stencil leaves undone for an element that can go anywhere.

type ReadsAttributes = { readAttribute: (attribute: string, text: string | null) => void };

/**
 * Stencil skips an attribute that loosely equals its property. But `""` is not `0`, a bad `deal` is not none, and a rule
 * that is given outranks a later `variant`. So the element reads its own attributes. Call this before it is defined.
 */
export function readAttributesPlainly({ prototype }: { prototype: object }): void {
  Object.assign(prototype, {
    attributeChangedCallback(this: ReadsAttributes, attribute: string, _: unknown, text: string | null): void {
      this.readAttribute(attribute, text);
    },
  });
}

/** A shadow root drops its adopted sheets when it moves to another document, and Stencil adopts them only once. */
export function restoreStyles(host: Element, root: ShadowRoot): void {
  const view = host.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  // Stencil compiles the component's style sheets into this.
  sheet.replaceSync(String(Reflect.get(host.constructor, 'style')));
  root.adoptedStyleSheets = [sheet];
}

/** Lets a method wait until the DOM shows what it did. Stencil has no such promise in this output target. */
export class RenderTracker {
  #pending?: Promise<void>;
  #resolve?: () => void;

  begin(): void {
    this.#pending ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  end(): void {
    this.#pending = undefined;
    this.#resolve?.();
  }

  /** One render can lead to another, as the first does once the table has been measured. */
  async settled(): Promise<void> {
    while (this.#pending) await this.#pending;
  }
}
