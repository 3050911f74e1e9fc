import { bestPlayOf, destinationsOf } from '../../coach/hints/useful-moves.js';
import type { Card } from '../../engine/cards.js';
import { liftRefusal, type Move } from '../../engine/moves.js';
import { isColumn, isFoundation, type Pile, pileOf, type Position } from '../../engine/position.js';
import type { Notice } from '../screen.js';
import { type Cursor, cursorAt, destinationFor, landingOf, type Target, targetOf } from './places.js';

export const DOUBLE_TAP_MS = 450;

/** What the player is in the middle of. */
export interface Interaction {
  cursor: Cursor;
  /** The card in hand, with any that lie on it. */
  grip?: { card: Card; isDragged: boolean };
  /** The tap that picked a card up or put it back, which another may turn into a double-tap. */
  lastTap?: { card: Card; time: number; playsHint?: boolean };
}

export type Input =
  | { type: 'tap'; target?: Target; time: number }
  /** Enter, Space or a screen reader's press, which is never half of a double-tap. */
  | { type: 'press'; target: Target }
  | { type: 'drag'; card: Card }
  /** Without a pile, the card is back where it was. */
  | { type: 'drop'; pile?: Pile }
  | { type: 'release' }
  /** No second tap has followed the last. */
  | { type: 'singleTap' }
  /** The given card, or else the held one, or else the one at the cursor, goes to its best place. */
  | { type: 'send'; card?: Card }
  | { type: 'point'; cursor: Cursor };

/** What else decides the meaning of a tap. */
export interface Circumstances {
  /** The hint that is showing. */
  hint?: Move;
  /** Whether one tap plays a card. */
  tapMoves?: boolean;
}

export interface Reaction {
  interaction: Interaction;
  /** `aim` is the pile that the player put the card on, which tells one foundation from another. */
  result?: { type: 'move'; move: Move; aim?: Pile } | Notice;
}

const emptyHanded = ({ cursor }: Interaction): Interaction => ({ cursor });

const attempt = (interaction: Interaction, move: Move, aim?: Pile): Reaction => ({
  interaction: emptyHanded(interaction),
  result: { type: 'move', move, aim },
});

const playTo = (interaction: Interaction, card: Card, pile: Pile): Reaction =>
  attempt(interaction, { type: 'play', card, to: destinationFor(pile) }, pile);

const release = (interaction: Interaction): Reaction => ({
  interaction: emptyHanded(interaction),
  result: interaction.grip && { type: 'putDown' },
});

/** A card that cannot be picked up is played instead, so that the refusal says why. */
function pickUp(interaction: Interaction, position: Position, card: Card, isDragged: boolean): Reaction {
  if (liftRefusal(position, card)) return attempt(interaction, { type: 'play', card, to: 'foundation' });
  return { interaction: { cursor: interaction.cursor, grip: { card, isDragged } }, result: { type: 'pickedUp', card } };
}

function send(interaction: Interaction, position: Position, card: Card): Reaction {
  if (liftRefusal(position, card)) return pickUp(interaction, position, card, false);
  const move = bestPlayOf(position, card);
  if (move) return attempt(interaction, move);
  return { interaction: emptyHanded(interaction), result: { type: 'nowhere', card } };
}

function press(before: Interaction, position: Position, target: Target): Reaction {
  const interaction = { ...before, cursor: cursorAt(position, target) };
  const { pile, card } = target;
  const held = before.grip?.card;
  if (pile === 'stock') return attempt(interaction, { type: 'draw' });
  if (held && card === held) return release(interaction);
  if (held && (isFoundation(pile) || isColumn(pile)) && pile !== pileOf(position, held)) {
    return playTo(interaction, held, pile);
  }
  return card ? pickUp(interaction, position, card, false) : release(interaction);
}

/** Whether this is a card in a column that the held one cannot go on. */
function isInTheWay({ grip }: Interaction, position: Position, { pile, card }: Target): boolean {
  if (!grip || !card || !isColumn(pile) || pile === pileOf(position, grip.card)) return false;
  return !destinationsOf(position, grip.card).includes(pile);
}

const isEndOf = (hint: Move, position: Position, { pile }: Target): boolean =>
  destinationFor(landingOf(position, hint)) === destinationFor(pile);

/** The card that this tap makes a double-tap on, if any. One that drifts along a hint's target must not play the hint. */
export function cardDoubled(
  { lastTap }: Interaction,
  position: Position,
  { card, pile }: Target,
  time: number,
): Card | undefined {
  if (!card || !lastTap || time - lastTap.time >= DOUBLE_TAP_MS) return undefined;
  const mayHaveDrifted = lastTap.playsHint && pile === pileOf(position, lastTap.card);
  return card === lastTap.card || mayHaveDrifted ? lastTap.card : undefined;
}

function tap(
  given: Interaction,
  position: Position,
  target: Target,
  time: number,
  { hint, tapMoves }: Circumstances,
): Reaction {
  const { card } = target;
  const doubled = cardDoubled(given, position, target, time);
  if (doubled) return send(given, position, doubled);
  const pointed: Interaction = { cursor: cursorAt(position, target) };
  if (!given.grip && hint && isEndOf(hint, position, target)) {
    // A double-tap there means the card itself, so the hint waits to see.
    const mayBeDoubled = card && !liftRefusal(position, card);
    return mayBeDoubled
      ? { interaction: { ...pointed, lastTap: { card, time, playsHint: true } } }
      : attempt(pointed, hint);
  }
  if (tapMoves && card && !given.grip) {
    return hint?.type === 'play' && hint.card === card ? attempt(pointed, hint) : send(pointed, position, card);
  }
  const { interaction, result } = press(given, position, target);
  // That may be an attempt or a change of mind, so the refusal says why and the tapped card is picked up too.
  if (card && isInTheWay(given, position, target)) {
    return { interaction: { ...pickUp(pointed, position, card, false).interaction, lastTap: { card, time } }, result };
  }
  const canBeDoubled = card && result?.type !== 'move';
  return { interaction: canBeDoubled ? { ...interaction, lastTap: { card, time } } : interaction, result };
}

/** What an input means, given what the player is in the middle of. */
export function react(
  interaction: Interaction,
  input: Input,
  position: Position,
  circumstances: Circumstances = {},
): Reaction {
  const { cursor, grip } = interaction;
  switch (input.type) {
    case 'tap':
      return input.target ? tap(interaction, position, input.target, input.time, circumstances) : release(interaction);
    case 'press':
      return press(interaction, position, input.target);
    case 'drag':
      return pickUp(interaction, position, input.card, true);
    case 'drop':
      return grip && input.pile ? playTo(interaction, grip.card, input.pile) : release(interaction);
    case 'singleTap':
      return circumstances.hint ? attempt(interaction, circumstances.hint) : { interaction: emptyHanded(interaction) };
    case 'release':
      return release(interaction);
    case 'send': {
      const card = input.card ?? grip?.card ?? targetOf(position, cursor).card;
      return card ? send(interaction, position, card) : { interaction };
    }
    case 'point':
      return { interaction: { ...interaction, cursor: input.cursor } };
  }
}
