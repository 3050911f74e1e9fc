Feature: The base rank and the foundations

  In most solitaires the foundations start with Aces. In Canfield they start
  with the base rank: the rank of the card that the deal put on the first
  foundation. If that card is a 7, all four foundations start with 7s, and it
  is the 6s that go home last.

  A foundation holds one suit, and climbs one rank at a time. A card can go
  home from the top of the reserve, of a column or of the waste.

  The first two cards of each suit normally go home by themselves (see
  Auto-play). Some examples switch that off to show the move made by hand.

  Background:
    Given the base rank is 7

  Rule: A foundation starts with a card of the base rank, on the first empty place

    Background:
      Given auto-play is off
      And foundation 1 holds 7♠

    @picture
    Example: A second 7 starts the second foundation
      Given 7♦ is on top of the waste
      When I move 7♦ to a foundation
      Then foundation 2 holds 7♦
      And foundation 3 is empty

    Example: The suits take their places in the order they arrive
      Given column 1 holds 7♥
      And column 2 holds 7♣
      And column 3 holds 7♦
      When I move 7♥ to a foundation
      And I move 7♦ to a foundation
      And I move 7♣ to a foundation
      Then foundation 2 holds 7♥
      And foundation 3 holds 7♦
      And foundation 4 holds 7♣

    @picture
    Example: An Ace has no special right
      Given A♦ is on top of the waste
      When I move A♦ to a foundation
      Then the move is refused because a foundation starts with the base rank

  Rule: A foundation builds up in suit, one rank at a time

    Background:
      Given foundation 1 holds 7♠ 8♠

    @picture
    Example: The 9 follows the 8
      Given 9♠ is on top of the waste
      When I move 9♠ to a foundation
      Then foundation 1 holds 7♠ 8♠ 9♠

    @picture
    Example: A rank cannot be skipped
      Given 10♠ is on top of the waste
      When I move 10♠ to a foundation
      Then the move is refused because a foundation builds up one rank at a time

    Example: Another suit cannot join in, even in the same colour
      Given 9♣ is on top of the waste
      When I move 9♣ to a foundation
      Then the move is refused because a foundation starts with the base rank

  Rule: Cards go home one by one, from the top of a pile

    Background:
      Given foundation 1 holds 7♠ 8♠

    @picture
    Example: The top card of a column goes home
      Given column 1 holds 10♥ 9♠
      When I move 9♠ to a foundation
      Then foundation 1 holds 7♠ 8♠ 9♠
      And column 1 holds 10♥

    @picture
    Example: A card with another on it must wait
      Given column 1 holds 9♠ 8♥
      When I move 9♠ to a foundation
      Then the move is refused because another card covers it

  Rule: A card that is home stays home

    So think before you send one: while it is in a column, other cards can be
    parked on it.

    Background:
      Given foundation 1 holds 7♠ up to 9♠
      And column 1 holds J♦

    @picture
    Example: It cannot come down to a column, though it would fit
      Given 10♠ is on top of the waste
      When I move 10♠ to a foundation
      And I move 10♠ to column 1
      Then the move is refused because a card that is home stays there

    Example: Only undo brings a card back
      Given 10♠ is on top of the waste
      When I move 10♠ to a foundation
      And I undo
      Then 10♠ is on top of the waste
