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
