import { attributeOf } from '../../../engine/options.js';
import { DEFAULT_SETTINGS } from '../../../settings/settings.js';

/**
 * The properties that a page set before the element was defined, where the tag has the attribute too. They are newer,
 * but Stencil lets the attribute overwrite them. Call it in the constructor, before that happens.
 */
export function earlyProperties(host: HTMLElement): object {
  const isContested = (name: string): boolean => name in DEFAULT_SETTINGS && host.hasAttribute(attributeOf(name));
  return Object.fromEntries(Object.entries(host).filter(([name]) => isContested(name)));
}
