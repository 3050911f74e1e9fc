Feature: Canfield

  variant="canfield" is the standard game, as the rules of the game tell it.
  Each of the other variants is a name for a set of house rules. All of those
  have auto-play off, and a house rule that is set by itself outranks any of them.

  Background:
    Given the variant is canfield
    And the base rank is A
    And column 1 holds 10♦ 9♠ 8♥

  Rule: Any run moves, in alternating colours

    Example: Part of a column moves
      Given column 2 holds 10♥
      When I move 9♠ to column 2
      Then column 2 holds 10♥ 9♠ 8♥

    Example: Black does not go on black
      Given column 2 holds 10♣
      When I move 9♠ to column 2
      Then the move is refused because a column alternates red and black
