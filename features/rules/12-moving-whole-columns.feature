Feature: Moving whole columns

  Any run may move in the standard game. One house rule lets a column move only
  as a whole. A milder one lets its top card move alone as well.

  On your own page, set `runs="whole"` or `runs="top-or-whole"`.

  Background:
    Given the base rank is 2
    And column 1 holds 10♦ 9♠ 8♥
    And column 2 holds J♣
    And column 3 holds 10♥
    And column 4 holds 9♣

  Rule: Under "whole", a column moves all together or not at all

    Background:
      Given only whole columns move

    @picture
    Example: The whole column moves
      When I move 10♦ to column 2
      Then column 2 holds J♣ 10♦ 9♠ 8♥

    Example: A card alone is a whole column
      When I move 9♣ to column 3
      Then column 3 holds 10♥ 9♣

    @picture
    Example: Part of a column stays
      When I move 9♠ to column 3
      Then the move is refused because only a whole column may move

    Example: So does its top card
      When I move 8♥ to column 4
      Then the move is refused because only a whole column may move

    Example: An empty column does not take part of one either
      Given the reserve is empty
      When I move 9♣ to column 3
      And I move 9♠ to column 4
      Then the move is refused because only a whole column may move

    Example: But the top card can always go home
      Given foundation 1 holds 2♥ up to 7♥
      When I move 8♥ to a foundation
      Then column 1 holds 10♦ 9♠

    Example: The waste plays one card at a time, as ever
      Given the waste ends with 5♦ 8♦
      When I move 8♦ to column 4
      Then column 4 holds 9♣ 8♦

  Rule: Under "top-or-whole", the top card may also move alone

    Background:
      Given only top cards and whole columns move

    @picture
    Example: The top card moves
      When I move 8♥ to column 4
      Then column 4 holds 9♣ 8♥

    Example: The whole column moves
      When I move 10♦ to column 2
      Then column 2 holds J♣ 10♦ 9♠ 8♥

    @picture
    Example: Anything in between stays
      When I move 9♠ to column 3
      Then the move is refused because only a top card or a whole column may move
