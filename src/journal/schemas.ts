// The shape of each entry, checked wherever one comes from storage, another tab or an import.
import * as v from 'valibot';
import { formatRules, parseRules } from '../engine/rules.js';
import { isLaterSave } from '../saves/read.js';
import { type Attempt, PROOFS, SOURCES, STAGES } from './attempt.js';
import type { Entry } from './entries.js';
import { ChosenValue, Count, Day, Id, Outcome, succeeds, Time } from './fields.js';
import { ledger } from './migrations/ledger-schema.js';

/** Tens of thousands of attempts share a few sets of rules. */
const soundRules = new Set<string>();

function isRulesText(text: string): boolean {
  if (!soundRules.has(text) && succeeds(() => parseRules(text))) soundRules.add(formatRules(parseRules(text)));
  return soundRules.has(text);
}

const RulesText = v.pipe(v.string(), v.check(isRulesText, 'The rules are unknown'));

const progress = {
  moves: Count,
  elapsedMs: Count,
  assisted: v.boolean(),
  cardsPaid: v.pipe(Count, v.maxValue(52)),
  order: Time,
};

const AttemptSchema = v.object({
  kind: v.literal('attempt'),
  path: v.pipe(
    v.string(),
    v.check((path) => path.split('/').every((part) => /^[\w-]+\.\d{1,15}$/.test(part)), 'It is not a path'),
  ),
  deck: Id,
  seed: v.nullable(v.string()),
  cards: v.nullable(v.string()),
  rules: RulesText,
  source: v.picklist(SOURCES),
  day: Day,
  proof: v.picklist(PROOFS),
  isPractice: v.boolean(),
  stage: v.picklist(STAGES),
  outcome: v.nullable(Outcome),
  ending: v.nullable(v.object(progress)),
  isInLedger: v.boolean(),
  playedAt: Time,
  save: v.nullable(
    v.pipe(
      v.string(),
      v.check((save) => !isLaterSave(save), 'It is from a newer version'),
    ),
  ),
  ...progress,
}) satisfies v.GenericSchema<unknown, Attempt>;

export const EntrySchema: v.GenericSchema<unknown, Entry> = v.variant('kind', [
  AttemptSchema,
  v.object({
    kind: v.literal('place'),
    tag: v.string(),
    deck: Id,
    deal: v.string(),
    copy: v.string(),
    passedOver: v.array(v.string()),
    untouched: v.nullable(AttemptSchema),
    day: Day,
    isPicked: v.optional(v.boolean()),
    order: Time,
  }),
  v.object({ kind: v.literal('mark'), deck: Id, name: v.picklist(['helped', 'exposed']) }),
  v.object({
    kind: v.literal('challenge'),
    deck: Id,
    name: RulesText,
    status: v.picklist(['playing', 'stuck', 'won']),
    counts: v.object({ hints: Count, undos: Count, restarts: Count }),
    save: v.string(),
    ...progress,
  }),
  v.object({ kind: v.literal('ledger'), name: Id, ...ledger }),
  v.object({ kind: v.literal('choice'), name: Id, chosen: ChosenValue, over: ChosenValue, order: Time }),
  v.object({ kind: v.literal('tip'), name: Id }),
  v.object({ kind: v.literal('latest'), order: Time }),
]);

/** The entry, or none. What this release does not understand belongs to a later one, as do fields that it does not know. */
export const understood = (data: unknown): Entry[] => (v.is(EntrySchema, data) ? [data as Entry] : []);
