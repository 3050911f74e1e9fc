import * as v from 'valibot';
import { completeRules, type Rules } from '../../engine/rules.js';
import { Amount, Count, Id, Outcome, succeeds, Time } from '../fields.js';
import type { Tally } from '../tally.js';

const RulesObject = v.pipe(
  v.custom<Rules>((rules) => rules !== undefined && succeeds(() => completeRules(rules)), 'The rules are unknown'),
  v.transform((rules) => completeRules(rules)),
);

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
