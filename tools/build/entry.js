// What the element's one file holds: Stencil's output, the two tags' definitions, and the way to add a language.
import { defineCustomElement as defineDiagram } from '../../.build/element/canfield-diagram.js';
import { CanfieldGame, defineCustomElement as defineGame } from '../../.build/element/canfield-game.js';
import { readAttributesPlainly } from '../../src/components/host/stencil-gaps.ts';

export { registerLanguage } from '../../src/lang.ts';

/** The newest things that the game needs: color-mix() came last to Chrome and Firefox, and adopted sheets to Safari. */
function isBrowserTooOld() {
  if (!globalThis.CSS?.supports || !globalThis.Document) return false;
  const { CSS, document } = globalThis;
  return !CSS.supports('color', 'color-mix(in srgb, red, red)') || !('adoptedStyleSheets' in document);
}

// A tag that is never defined goes on showing its fallback content.
if (!isBrowserTooOld()) {
  readAttributesPlainly(CanfieldGame);
  defineGame();
  defineDiagram();
}
