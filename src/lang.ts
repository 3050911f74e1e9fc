// canfield-game/lang: for adding a language without loading the element.
export type { Catalogue } from './lang/en.js';
export { registerLanguage } from './lang/registry.js';
