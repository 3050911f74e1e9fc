import { expect, test } from 'vitest';
import { deal, legalMoves, play, shuffle, variants } from '../../engine.js';
import { columnRefusal } from '../../engine/building.js';
import { cardsIn } from '../../engine/position.js';
import { isSameMove, positionAfter } from '../../solver/estimate/lines.js';
import { explainMistake } from './mistake-reasons.js';
import { exchanged, plansAlong, turnedUp } from '../testing/games.js';

const isHome = (position, card) => position.foundations.flat().includes(card);
const landsOn = (position, { to }) => (to === 'foundation' ? undefined : (cardsIn(position, to).at(-1) ?? null));

/** Whether the key move, or what it sets off, takes the card there. */
const goesTo = ({ key, beforeKey, afterKey }, card, to) =>
  to === 'foundation' ? !isHome(beforeKey, card) && isHome(afterKey, card) : key.card === card && key.to === to;

/** What each reason tells the player, checked with the engine. */
const CLAIMS = {
  drewPast: (facts, { card, to }) =>
    facts.played.type === 'draw' && facts.before.waste.at(-1) === card && facts.draws === 0 && goesTo(facts, card, to),
  playFirst: (facts, { card, to }) =>
    goesTo(facts, card, to) && facts.better.slice(facts.keyMove + 1).some((move) => isSameMove(move, facts.played)),
  takesPlace: ({ played, before, key, beforeKey }, { card, onto }) =>
    key.card === card && card !== played.card && landsOn(before, played) === onto && landsOn(beforeKey, key) === onto,
  buries: (facts, { card }) => landsOn(facts.before, facts.played) === card && goesTo(facts, card, 'foundation'),
  neededInColumn: ({ played, after, key, beforeKey }, { card, holder }) =>
    played.card === holder && isHome(after, holder) && key.card === card && landsOn(beforeKey, key) === holder,
  shiftsStock: ({ before, after, afterKey }, { card }) =>
    [...before.stock, ...before.waste].includes(card) &&
    ![...afterKey.stock, ...afterKey.waste].includes(card) &&
    turnedUp(after).every((turned) => turned.card !== card),
  tooSoon: ({ played, better, before, unseen }, { card, unseen: count, rivals }) =>
    played.card === card &&
    better.every(({ type }) => type === 'draw') &&
    count > 0 &&
    count === before.stock.filter((each) => unseen.includes(each)).length &&
    rivals.every((rival) => unseen.includes(rival) && !columnRefusal(before, rival, landsOn(before, played) ?? card)),
  needless: ({ played, before, better, keyMove, beforeKey, afterKey }, { card, covered, frees }) =>
    played.card === card &&
    covered === (landsOn(before, played) ?? null) &&
    better.slice(0, keyMove + 1).every((move) => move.card !== card) &&
    beforeKey.reserve.at(-1) === frees &&
    !afterKey.reserve.includes(frees),
  betterPlay: (facts, { card, to }) => goesTo(facts, card, to),
};

test(
  'every reason is true in every variant, whatever is played in place of a plan and wherever the unseen cards lie',
  { tags: 'slow' },
  () => {
    const given = new Set();
    for (const rules of [...Object.values(variants), { draw: 1 }, { autoPlay: 'all' }]) {
      for (const { view, plan } of plansAlong(deal(shuffle(21), rules), 'win')) {
        const { position: before, unseen } = view;
        const better = plan.slice(0, 30);
        for (const played of legalMoves(before).filter((move) => !isSameMove(move, better[0]))) {
          const { reason, keyMove } = explainMistake(view, played, better);
          given.add(reason.type);
          const beforeKey = positionAfter(before, better.slice(0, keyMove));
          const key = better[keyMove];
          const [after, afterKey] = [play(before, played).position, play(beforeKey, key).position];
          const draws = better.slice(0, keyMove + 1).filter(({ type }) => type === 'draw').length;
          const facts = { before, after, unseen, played, better, keyMove, key, beforeKey, afterKey, draws };
          const isTrue = CLAIMS[reason.type](facts, reason) && (reason.draws ?? draws) === draws;
          expect([rules, played, better, reason, isTrue]).toEqual([rules, played, better, reason, true]);
          expect(explainMistake(exchanged(view), played, better).reason).toEqual(reason);
        }
      }
    }
    expect([...given].sort()).toEqual(Object.keys(CLAIMS).sort());
  },
);
