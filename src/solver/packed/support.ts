import { DEFAULT_RULES, type Rules } from '../../engine/rules.js';

/**
 * The rules, and their values, for which the packed search's moves and shortcuts are known to be sound. The values are
 * spelled out, and not read from the engine, so that a new one is unsupported until it is added here.
 */
const SUPPORTED = new Map<string, (value: unknown) => boolean>([
  ['draw', (value) => value === 1 || value === 3],
  ['redeals', (value) => value === 'unlimited' || typeof value === 'number'],
  ['autoPlay', (value) => value === 'base' || value === 'all' || value === 'off'],
  ['buildOnBase', (value) => value === 'allow' || value === 'forbid'],
  ['build', (value) => value === 'alternate' || value === 'suit' || value === 'any'],
  ['runs', (value) => value === 'any' || value === 'top-or-whole' || value === 'whole'],
  ['spaces', (value) => value === 'any' || value === 'waste'],
  ['reserve', (value) => value === 'closed' || value === 'open'],
  ['start', (value) => value === 'dealt' || value === 'twos'],
]);

/** Whether the packed search may be trusted with these rules. Any that it does not know must be at their defaults. */
export function canPack(rules: Partial<Rules>): boolean {
  const defaults: Record<string, unknown> = { ...DEFAULT_RULES };
  return Object.entries<unknown>(rules).every(([name, value]) => {
    if (value === undefined) return true;
    const isSupported = SUPPORTED.get(name);
    return isSupported ? isSupported(value) : value === defaults[name];
  });
}
