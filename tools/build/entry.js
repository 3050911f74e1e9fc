// What the element's one file holds: Stencil's output, which defines the tag, and the way to add a language.
import '../../.build/element/canfield-game.js';

export { registerLanguage } from '../../src/lang.ts';
