// `--variant` and `--rules`, which every command takes.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { messageOf, quote } from '../base/errors.js';
import { parseRules, pickRules, type RuleName, type Rules } from '../engine/rules.js';
import { VARIANT_NAMES, type VariantName, variants } from '../engine/variants.js';

export interface RuleOptions {
  variant?: VariantName;
  rules?: Partial<Rules>;
}

/** Only the rules that the text names, so that `draw:3` can outrank a variant's draw. */
function parseNamedRules(text: string, earlier: Partial<Rules> = {}): Partial<Rules> {
  const pairs = text.replace(/\s*:\s*/g, ':').match(/[^,\s]+/g) ?? [];
  const malformed = pairs.find((pair) => pair.split(':').length !== 2);
  if (malformed) {
    throw new InvalidArgumentError(`Write each rule as name:value, as in draw:1, not ${quote(malformed)}.`);
  }
  try {
    const rules = pickRules(parseRules(pairs.join()));
    const names = pairs.map((pair) => pair.split(':')[0] as RuleName);
    return { ...earlier, ...Object.fromEntries(names.map((name) => [name, rules[name]])) };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export const addRuleOptions = (command: Command): Command =>
  command
    .addOption(new Option('--variant <name>', 'a named set of rules').choices(VARIANT_NAMES))
    .option('--rules <rules>', 'rules that outrank the variant, as in draw:1,autoPlay:off', parseNamedRules);

export const chosenRules = ({ variant = 'canfield', rules }: RuleOptions): Required<Rules> =>
  pickRules({ ...variants[variant], ...rules });
