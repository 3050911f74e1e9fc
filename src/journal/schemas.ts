// The shape of each entry, checked wherever one comes from storage or from an import.
import * as v from 'valibot';
import { completeRules, formatRules, parseRules, type Rules } from '../engine/rules.js';
import { isDate } from '../solver/daily.js';
import { type Attempt, OUTCOMES, PROOFS, SOURCES, STAGES } from './attempt.js';
import type { Entry } from './entries.js';
import type { Tally } from './tally.js';

const MILLENNIUM_MS = 1000 * 365 * 86_400_000;

const Amount = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Amount, v.minValue(0));
/** A device's clock may be far out, but there must be room to count on from any time. */
export const Time = v.pipe(
  Count,
  v.check((time) => time < Date.now() + MILLENNIUM_MS, 'The time is over a thousand years ahead'),
);
export const Day = v.nullable(v.custom<string>(isDate, 'It is not a date'));
const Outcome = v.picklist(OUTCOMES);
export const Id = v.pipe(v.string(), v.regex(/^[\w-]+$/));

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

const RulesObject = v.pipe(
  v.custom<Rules>((rules) => rules !== undefined && succeeds(() => completeRules(rules)), 'The rules are unknown'),
  v.transform((rules) => completeRules(rules)),
);

/** Tens of thousands of attempts share a few sets of rules. */
const soundRules = new Set<string>();

function isRulesText(text: string): boolean {
  if (!soundRules.has(text) && succeeds(() => parseRules(text))) soundRules.add(formatRules(parseRules(text)));
  return soundRules.has(text);
}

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
  rules: v.pipe(v.string(), v.check(isRulesText, 'The rules are unknown')),
  source: v.picklist(SOURCES),
  day: Day,
  proof: v.picklist(PROOFS),
  isPractice: v.boolean(),
  stage: v.picklist(STAGES),
  outcome: v.nullable(Outcome),
  ending: v.nullable(v.object(progress)),
  isInLedger: v.boolean(),
  playedAt: Time,
  save: v.nullable(v.string()),
  ...progress,
}) satisfies v.GenericSchema<unknown, Attempt>;

export const result = {
  outcome: Outcome,
  rules: RulesObject,
  moves: Count,
  elapsedMs: Count,
  assisted: v.optional(v.boolean()),
  score: v.optional(v.pipe(Amount, v.minValue(-52), v.maxValue(208))),
  endedAt: Time,
};

const wins = { won: Count, bestTimeMs: v.nullable(Count), fewestMoves: v.nullable(Count) };

/** A tally can hold more wins than games: a game that was lost on another device, and won on this one, counts there. */
const MOST_WON_ELSEWHERE = 400;

function addsUp({ played, won, currentStreak, bestStreak, openingStreak, unassisted, balance }: Tally): boolean {
  const areStreaksWon = Math.max(currentStreak, openingStreak ?? 0) <= bestStreak && bestStreak <= won;
  const isPaidFor = balance >= -52 * played && balance <= 208 * (played + won);
  return won <= played + MOST_WON_ELSEWHERE && unassisted.won <= won && areStreaksWon && isPaidFor;
}

const TallySchema = v.object({
  rules: RulesObject,
  played: Count,
  ...wins,
  currentStreak: Count,
  bestStreak: Count,
  unassisted: v.object(wins),
  openingStreak: v.nullable(Count),
  balance: Amount,
  endedAt: Time,
});

export const totals = {
  through: v.union([v.literal(-1), Time]),
  tallies: v.array(v.pipe(TallySchema, v.check(addsUp, 'The totals do not add up'))),
  settled: v.array(v.tuple([Id, Outcome])),
};
export const ledger = { ...totals, results: v.array(v.tuple([Id, v.object(result)])) };

export const ChosenValue = v.nullable(v.union([v.string(), v.number(), v.boolean()]));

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
    order: Time,
  }),
  v.object({ kind: v.literal('mark'), deck: Id, name: v.picklist(['helped', 'exposed']) }),
  v.object({ kind: v.literal('ledger'), name: Id, ...ledger }),
  v.object({ kind: v.literal('choice'), name: Id, chosen: ChosenValue, over: ChosenValue, order: Time }),
  v.object({ kind: v.literal('tip'), name: Id }),
  v.object({ kind: v.literal('latest'), order: Time }),
]);

/** Throws an error that names the first field at fault. */
export function read<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new TypeError([v.getDotPath(issue), issue.message.slice(0, 120)].filter(Boolean).join(': '));
}
