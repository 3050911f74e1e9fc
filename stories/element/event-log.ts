import { html, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ErrorDetail, MoveDetail, RefuseDetail } from '../../src/game/events.js';

type Detail = Partial<ErrorDetail & MoveDetail & RefuseDetail>;

const MOST_ENTRIES = 100;

const summaryOf = ({ cause, move, reason, message }: Detail): string =>
  [cause, move && Object.values(move).join(' '), reason, message].filter(Boolean).join(' · ');

/** Lists a game's events in `place`, the newest first, each with its whole detail. */
export function logEvents(game: HTMLElement, names: string[], place: HTMLElement): void {
  let events: CustomEvent<Detail>[] = [];
  const entryView = ({ type, detail }: CustomEvent<Detail>): unknown =>
    html`<details>
      <summary><b>${type}</b> ${summaryOf(detail)}</summary>
      <pre>${JSON.stringify(detail, null, 1).replace(/\n +("\w\w",?)(?=\n)/g, ' $1')}</pre>
    </details>`;
  for (const name of names) {
    game.addEventListener(name, (event) => {
      events = [event as CustomEvent, ...events].slice(0, MOST_ENTRIES);
      render(
        repeat(events, (each) => each, entryView),
        place,
      );
    });
  }
}
