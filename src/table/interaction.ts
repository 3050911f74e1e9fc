import type { Card } from '../engine/cards.js';
import { liftRefusal, type Move } from '../engine/moves.js';
import { isColumn, isFoundation, type Pile, pileOf, type Position } from '../engine/position.js';
import { bestPlayOf, destinationsOf } from '../coach/useful-moves.js';
import { type Cursor, cursorAt, type Direction, moveCursor, targetOf } from './cursor.js';
import type { Point } from './layout.js';
import type { Scene } from './placement.js';
import { destinationFor, dropTarget, landingOf, type Target } from './targets.js';

export const DOUBLE_TAP_MS = 450;

/** What the player is in the middle of. */
export interface Interaction {
  cursor: Cursor;
  /** The card in hand, with any that lie on it. */
  grip?: { card: Card; isDragged: boolean };
  /** The tap that picked a card up or put it back, which another may turn into a double-tap. */
  lastTap?: { card: Card; time: number };
}

export const AT_REST: Interaction = { cursor: { pile: 'stock', depth: 0 } };

export type Input =
  | { type: 'tap'; target?: Target; time: number }
  /** Enter, Space or a screen reader's press, which is never half of a double-tap. */
  | { type: 'press'; target: Target }
  | { type: 'drag'; card: Card }
  | { type: 'drop'; shift: Point }
  | { type: 'release' }
  /** The given card, or else the held one, or else the one at the cursor, goes to its best place. */
  | { type: 'send'; card?: Card }
  | { type: 'point'; cursor: Cursor }
  | { type: 'arrow'; direction: Direction };

/** What an input asks for, beyond a change of the interaction itself. */
export type Effect =
  /** `aim` is the pile that the player put the card on, which tells one foundation from another. */
  | { type: 'move'; move: Move; aim?: Pile }
  | { type: 'pickedUp'; card: Card }
  | { type: 'putBack' }
  | { type: 'nowhere'; card: Card };

/** What else decides the meaning of a tap. */
export interface Circumstances {
  /** The hint that is showing. */
  hint?: Move;
  /** Whether one tap plays a card. */
  tapMoves?: boolean;
}

export interface Reaction {
  interaction: Interaction;
  effect?: Effect;
}

export const emptyHanded = ({ cursor }: Interaction): Interaction => ({ cursor });

const attempt = (interaction: Interaction, move: Move, aim?: Pile): Reaction => ({
  interaction: emptyHanded(interaction),
  effect: { type: 'move', move, aim },
});

const playTo = (interaction: Interaction, card: Card, pile: Pile): Reaction =>
  attempt(interaction, { type: 'play', card, to: destinationFor(pile) }, pile);

const release = (interaction: Interaction): Reaction => ({
  interaction: emptyHanded(interaction),
  effect: interaction.grip && { type: 'putBack' },
});

/** A card that cannot be picked up is played instead, so that the refusal says why. */
function pickUp(interaction: Interaction, position: Position, card: Card, isDragged: boolean): Reaction {
  if (liftRefusal(position, card)) return attempt(interaction, { type: 'play', card, to: 'foundation' });
  return { interaction: { cursor: interaction.cursor, grip: { card, isDragged } }, effect: { type: 'pickedUp', card } };
}

function send(interaction: Interaction, position: Position, card: Card): Reaction {
  if (liftRefusal(position, card)) return pickUp(interaction, position, card, false);
  const move = bestPlayOf(position, card);
  if (move) return attempt(interaction, move);
  return { interaction: emptyHanded(interaction), effect: { type: 'nowhere', card } };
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

function tap(
  given: Interaction,
  position: Position,
  target: Target,
  time: number,
  { hint, tapMoves }: Circumstances,
): Reaction {
  const { card } = target;
  const { lastTap } = given;
  if (card && card === lastTap?.card && time - lastTap.time < DOUBLE_TAP_MS) return send(given, position, card);
  const pointed: Interaction = { cursor: cursorAt(position, target) };
  if (!given.grip && hint && isEndOf(hint, position, target)) return attempt(pointed, hint);
  if (tapMoves && card && !given.grip) {
    return hint?.type === 'play' && hint.card === card ? attempt(pointed, hint) : send(pointed, position, card);
  }
  const { interaction, effect } = press(given, position, target);
  // That may be an attempt or a change of mind, so the refusal says why and the tapped card is picked up too.
  if (card && isInTheWay(given, position, target)) {
    return { interaction: { ...pickUp(pointed, position, card, false).interaction, lastTap: { card, time } }, effect };
  }
  const canBeDoubled = card && effect?.type !== 'move';
  return { interaction: canBeDoubled ? { ...interaction, lastTap: { card, time } } : interaction, effect };
}

function drop(interaction: Interaction, scene: Scene, shift: Point): Reaction {
  const card = interaction.grip?.card;
  const pile = card && dropTarget(scene, card, shift, destinationsOf(scene.position, card));
  return card && pile ? playTo(interaction, card, pile) : release(interaction);
}

/** What an input means, given what the player is in the middle of. */
export function react(
  interaction: Interaction,
  input: Input,
  scene: Scene,
  circumstances: Circumstances = {},
): Reaction {
  const { position, layout } = scene;
  const { cursor, grip } = interaction;
  switch (input.type) {
    case 'tap':
      return input.target ? tap(interaction, position, input.target, input.time, circumstances) : release(interaction);
    case 'press':
      return press(interaction, position, input.target);
    case 'drag':
      return pickUp(interaction, position, input.card, true);
    case 'drop':
      return drop(interaction, scene, input.shift);
    case 'release':
      return release(interaction);
    case 'send': {
      const card = input.card ?? grip?.card ?? targetOf(position, cursor).card;
      return card ? send(interaction, position, card) : { interaction };
    }
    case 'point':
      return { interaction: { ...interaction, cursor: input.cursor } };
    case 'arrow': {
      const next = moveCursor(layout, position, cursor, input.direction, grip !== undefined);
      return { interaction: { ...interaction, cursor: next } };
    }
  }
}
