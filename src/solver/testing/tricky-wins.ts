import type { Rank } from '../../engine/cards.js';
import type { Rules } from '../../engine/rules.js';

/** What makes the win tricky, and the arguments of `compose`. */
type TrickyWin = [when: string, rules: Partial<Rules>, base: Rank, piles: string];

/** Positions that can be won, by shortcut. Each is lost to a solver that drops one of that shortcut's conditions. */
export const TRICKY_WINS: Record<string, TrickyWin[]> = {
  twins: [
    [
      'one twin is covered and the other is free',
      { redeals: 2, autoPlay: 'all', buildOnBase: 'forbid' },
      '2',
      'AH KC KD KH AS | AD JD TC | | KS QH JC | QD | AC | QC',
    ],
    [
      'part of a column must move under auto-play',
      { redeals: 2, autoPlay: 'all', buildOnBase: 'forbid' },
      '2',
      'AH KC KD KH AS | AD JD TC | | KS QH JC | QD | AC | QC',
    ],
    [
      'it matters which of two parents takes a card',
      { autoPlay: 'all', buildOnBase: 'forbid' },
      '7',
      '4S 5D 2S 2C 3S 6C 5H 4C 3H 5S AH 6H QH 2D 3C | 3D 6S | 6D | AS KH | 5C 4H | 4D | 2H',
    ],
    [
      'two positions differ only in which twin carries a run',
      {},
      '2',
      'KS AD QH AC AS KD TS JS QS QC KH 9H 9S TD TC JD 9D 8S 7S 4S 5C 8D 6C 5H 5S 6H 6D 4C 4D 4H | 7H JH | 3H 8H 5D | 2C AH KC QD JC TH 9C | 3C | 7C | 8C 7D 6S',
    ],
    [
      'a run must move to a twin to let a card go home',
      { draw: 1, redeals: 2, autoPlay: 'off', buildOnBase: 'forbid' },
      '5',
      '4D 3C 4H 2D | KC QS KD KH | AS | 4C 3D 2S AD KS | 2C AH | 4S 3H | 3S 2H AC',
    ],
    [
      'a base card lies covered under auto-play',
      { draw: 1, redeals: 0 },
      'A',
      'KH KD JC JD TS QS QD KS QC JH 9H TH TC TD JS 9C 9S 8D 5D 5C 6S 6H 4D 7D 7C 5H 5S 6D 3C | 8H 4H 8C | 7S 4S | 9D 8S 7H 6C | 3S 2H | 4C | 3H 2C AH KC QH',
    ],
    [
      'a covered base card holds a run',
      { autoPlay: 'all' },
      'K',
      'TD 8S JD QS TS 7H 5C 9D 6H 6C 4D AD | AS | | 9C 8D 7S 6D 5S 4H 3C 2H AC KD QC JH TC 9H 8C 7D 6S 5D 4C 3H 2C AH KS QD JS TH 9S 8H 7C | 5H 4S 3D 2S | 3S 2D | KC QH JC',
    ],
    [
      'a base card must be built on',
      { redeals: 0, autoPlay: 'off' },
      'K',
      'QC JH QH JS TD TS 9H 9D 8H 8C 7C 8S 7D 7H 6S 5S 4C 4H 5D 3D 3S 2D 4S 2H 2C AH AS | 6C 5H 2S 6H | 3H KD | AD KS QD JC TH 9C | QS JD TC | 9S 8D 7S 6D 5C 4D 3C | KH',
    ],
    [
      'a lone column goes right round the ring',
      { autoPlay: 'off' },
      '4',
      'AC 3S 2D JH 3D 8D 9H 5C 4S 4D 9C 7C 5H | | 2S TC TD AH 6H | 8S 7H 6C 5D 4C 3H 2C AD KS QD JS TH 9S 8H 7S 6D 5S 4H 3C 2H AS KH QC JD TS 9D 8C 7D 6S | KC QH | JC | KD QS',
    ],
    [
      'a column has its own parent on top',
      {},
      '7',
      '6C 6H 5D 5C 3H 3S 2S QS AH KD TH TC | | 4H JD 2H AC 4S | 8S 7H 6S 5H 4C 3D 2C AD KS QD JS TD 9S 8H 7S 6D 5S 4D 3C 2D AS KH QC JH TS 9D | KC QH JC | 9H | 9C',
    ],
    [
      'a column must be split to free its own parent',
      { autoPlay: 'off' },
      '9',
      '6D 7H 8H 8S 6C 5H 7S 4D KH 3D 7D 4C AC 5D 3C 6S JH 4S 5C JD QC QD QS AD KC KD 9C | | 2C KS TC 2D 3H 2S AH | 8D 7C 6H 5S 4H 3S 2H AS | QH JC TH | JS | 9H 8C',
    ],
  ],
  'safe cards': [
    [
      'a card must stay to hold one that could go home',
      { autoPlay: 'off', buildOnBase: 'forbid' },
      'J',
      'TH TC TD 8H 6H 6C 9C 7S 9H 6S 7C 5S 4D 4C 5D 5C 5H 3H 2D | 6D 4S 4H 7D 8D 8S 3C | | TS 9D | 3D | 8C 7H | 9S',
    ],
    [
      'a card must stay for the one child that is not home',
      { draw: 1, redeals: 0, autoPlay: 'off', buildOnBase: 'forbid' },
      '8',
      '6C | 6S | 5D 4H 7S 7H 6D 7D | 5S | 5H 4S | 7C | 6H',
    ],
    [
      'a card must stay for a child that is wanted but not safe',
      { redeals: 1, autoPlay: 'off' },
      '8',
      '7S 7C 7D 5S 5D 6D 5H 4C 4H KD AC 2H KC AH KH | QD 3D | 7H 2D 4S 3H 6H 6C 2C AS AD 3C | KS | 5C 4D 3S | 2S | 6S',
    ],
    [
      'a safe card would arm another too soon',
      { redeals: 2 },
      'T',
      '9D 9S 9H 6C 7S 9C 8C 5H 8D 8S 6S 8H 7H 5D 7C 4S 2D AC AS 4C KH 3S 2H KC QD AD TD KS | 2C AH | KD JD QC QS 3H 2S 3D | 6D 5C 4D 3C | 6H 5S 4H | QH | 7D',
    ],
    [
      'a safe card must stay in the waste to keep the draws in step',
      { autoPlay: 'off', buildOnBase: 'forbid' },
      'T',
      '9D 8S 8C 7S 9S 9H 4D 7C 6C 5C 7D 8D 4C | 5S 5H 6D 6S 9C 3H | 6H 3C | 8H | 4H | 5D | 7H',
    ],
  ],
  draws: [
    [
      'a column move must wait until a card has been drawn past',
      { autoPlay: 'all' },
      'Q',
      'JS 9D TS JH 8C TC | 7C | 5C JD 7S 6C JC | 9H 8S | 9C | TH 9S | TD',
    ],
    [
      'the card needed comes only after a redeal',
      { redeals: 1, autoPlay: 'all', buildOnBase: 'forbid' },
      '6',
      '| 2H | 5C AC AS 4D 5H 2S 3C | | 5S 4H 3S | 5D 4S | 4C 3H 2C',
    ],
    [
      'a card that could go home must be drawn past',
      { autoPlay: 'off', buildOnBase: 'forbid' },
      'T',
      '9D 8S 8C 7S 9S 9H 4D 7C 6C 5C 7D 8D 4C | 5S 5H 6D 6S 9C 3H | 6H 3C | 8H | 4H | 5D | 7H',
    ],
    [
      'auto-play takes a card as it is turned up',
      { redeals: 1, autoPlay: 'all', buildOnBase: 'forbid' },
      'J',
      '| TC TS 9D | 9S TD | | | |',
    ],
    [
      'auto-play goes on down the waste',
      { redeals: 0, autoPlay: 'all', buildOnBase: 'forbid' },
      '8',
      '6C 5S 7S | 7C 2D | 5H 6S 6H 7H 5C | 7D | 4D | 6D | 5D 4C 3D',
    ],
    [
      'a move that arms a card must wait for some draws',
      { autoPlay: 'all', buildOnBase: 'forbid' },
      '4',
      '3H 2C 3D 3C 3S QS QD 2H AS AD JH JS KC 8D JC | | 9S KS TS TD | KD QC JD TC 9D | 2S AH | 2D AC KH | QH',
    ],
    [
      'draws must come before a move from outside the talon',
      { autoPlay: 'all' },
      'K',
      'QS JC 8S 9D TH JD 9C TS | QD JS | QC | TD | 9S | JH TC | QH',
    ],
    [
      'a waste card must go to an empty column',
      { redeals: 2, autoPlay: 'all', buildOnBase: 'forbid' },
      '2',
      '| KS AC AH AD | QD AS | | | KD |',
    ],
    [
      'part of a column must go to an empty one',
      { redeals: 0, autoPlay: 'all' },
      'K',
      'TH | 9H 9S JS 9C QD JD 8D | TC | QC JH TS 9D | QH JC | QS | TD',
    ],
  ],
  'known positions': [
    [
      'auto-play stands between two wastes of the same cards',
      { autoPlay: 'all' },
      'Q',
      'JC JS 9S 6C JH 9C 8C 7S 5D 6D | 7D TH 8H 8D | 9D | 7C | TS 9H 8S | JD TC | TD',
    ],
    [
      'the same cards are reached again with a redeal to spare',
      { redeals: 1, autoPlay: 'off' },
      'Q',
      '8D 8H JD 7D TD 6H | TH 6S JH 5H | 9S 4S 5D JS JC 9C | 7S 6D 5S | TS 9H 8S 7H | TC 9D 8C | 7C',
    ],
    [
      'an armed card lies between two wastes',
      { draw: 1, autoPlay: 'all' },
      '4',
      'AC 2D 3C KH TS QD 8D KC TD AH 3H 3S KD 9D TH QC 9H 9S 9C JD | 2C | JH JS 3D 2H AS QS | TC | AD KS | 2S | QH JC',
    ],
    [
      'the known position has fewer redeals',
      { redeals: 1, buildOnBase: 'forbid' },
      'J',
      '8S 8H 9D 7C | 6H 6D 7S 5D TH TS | 4H 7D 9C | 7H 6S 5H | TC 9H 8C | TD 9S | 8D',
    ],
    [
      'the known position has drawn further',
      { autoPlay: 'off', buildOnBase: 'forbid' },
      '8',
      '7S 7H 7D 7C 5S 6S 5H 6H 6C 6D 5D 4H 5C 3D 4S 4D 3C 3S 2S AC 2C KS KD AD KH TD TS JS TH 9S TC 9C | 9H QH QC 2D | AS QS 2H JD JH JC | 8H | AH KC QD | 8S | 4C 3H',
    ],
    [
      'the known position draws out of step',
      { redeals: 1 },
      '4',
      '3H 3D 2C 3C 3S AH 2D TH JC 2H QD 2S AD JH QS KC AS TS 8C 9S TD 9C 8S 7S 6D | 7D KS QH | 8D 8H KH 9D 9H JD 7C TC JS | 6H | 6S | AC KD QC | 7H 6C',
    ],
    [
      'the next pass is out of step too',
      { autoPlay: 'off', buildOnBase: 'forbid' },
      '8',
      '7S 7H 7D 7C 5S 6S 5H 6H 6C 6D 5D 4H 5C 3D 4S 4D 3C 3S 2S AC 2C KS KD AD KH TD TS JS TH 9S TC 9C | 9H QH QC 2D | AS QS 2H JD JH JC | 8H | AH KC QD | 8S | 4C 3H',
    ],
    [
      'the known position has no redeal to spare',
      { redeals: 2, buildOnBase: 'forbid' },
      '8',
      '6H 7H 6C 7D 7S 6D 5D 7C 5C 6S 5S 3H 4C 3C 2D 2S 3S 4H 2C AS AC QS KC KH | 4D JD AH JS TH TD QH 2H KD TS 9H | | QC JH TC | AD KS QD | JC | 5H 4S 3D',
    ],
  ],
  'the open talon': [
    [
      'talon cards must make a place for the reserve',
      { draw: 1, buildOnBase: 'forbid' },
      '2',
      'KD AD AS KS QC JD TC AH 7C AC 9H JH 9D 8C 9S 6S 8H 6C | | QS 8S TS 7D | KC QH JS TD 9C 8D | 7S 6D | QD JC TH | KH',
    ],
    [
      'talon cards must make a place for a whole column',
      { draw: 1, redeals: 1, autoPlay: 'off' },
      'A',
      'TD JS JD 8H 9D QH JH 6S QD 8S TC KD QC 9S 9H 7C | 7H | TH 8D 9C QS KC KS TS KH JC | 5C | 7S 6D 5S | 6C 5D | 8C 7D',
    ],
    [
      'talon cards must make a place for the run on a card that is nearly home',
      { draw: 1, autoPlay: 'all' },
      '4',
      '3S 2D 3C 3D AD 2H KD AC 2C KS AH AS QH QC QD KC KH TD JC JS QS JH TH 9S JD TC 8H 9C 9D 7H 8C | 7S 5C | | 8D | 6S 5D 4S 3H 2S | TS 9H 8S 7D 6C | 7C 6D 5S',
    ],
    [
      'a place takes a chain of several talon cards',
      { draw: 1, autoPlay: 'off', buildOnBase: 'forbid' },
      'Q',
      'TC TS JH JD 7D 9D 8H 9C 5C 9H 4C 8S 6D 8C 5D 3S 6S 3C 6C 5S 4D AD | 7S 7H 6H 8D 4S 5H 7C 4H 2D | 3D | 3H | JS TH | 9S | JC TD',
    ],
    [
      'talon cards must go home before one on the table can',
      { draw: 1, autoPlay: 'all' },
      'J',
      '9S 9C 7S 7H 8H 3D TC TH 8C TS 9D | 8D 6H TD 3C 7C 9H 7D 5S 4D 6C | | 6D 5C | 8S | 5D 4C | 6S',
    ],
    [
      'a talon card frees its twin to go home',
      { draw: 1, autoPlay: 'all' },
      '4',
      '3S 2D 3C 3D AD 2H KD AC 2C KS AH AS QH QC QD KC KH TD JC JS QS JH TH 9S JD TC 8H 9C 9D 7H 8C | 7S 5C | | 8D | 6S 5D 4S 3H 2S | TS 9H 8S 7D 6C | 7C 6D 5S',
    ],
    [
      'drawing one card is still hindered by auto-play',
      { draw: 1, autoPlay: 'all' },
      '9',
      '8C 7H 6H 7D 6D 8S 5H 4S 6S 4D 5D 2S 3H 3S 5S 8D 7S AD 3D 5C 3C AS 2D AH 4H QC TC AC QS 2C | KD 2H JD TH 4C KS | 6C KC JH | 8H 7C | QH JC | KH | QD',
    ],
    [
      'drawing one card is still hindered by the redeals',
      { draw: 1, redeals: 2, autoPlay: 'off' },
      '6',
      '5D 5H | 4D 5S 3H 4S 2S 5C 4C 3D | | 3C 2H AS KD | AD | 2D | 4H 3S',
    ],
    [
      'auto-play would spoil the easier game',
      { draw: 1, redeals: 2, autoPlay: 'all' },
      '8',
      '7H 6H 7S 5C 7C 5H 6S 3C KS KH 5S 7D 4D 2S 2D 6C QD KC 6D TC 9D QS AD KD | TH 4C JS AC | 3D QH QC 4H JH | 5D 4S 3H 2C AH | JC TD | JD | 3S 2H AS',
    ],
  ],
};
