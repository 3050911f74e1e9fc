Feature: Canfield

  Canfield itself is the game that the first chapters of this book teach. Any
  run moves, you draw three cards at a time, and you redeal as often as you
  like.

  Six variants follow. Each changes a few rules, and in all of them you send
  every card to its foundation yourself. To play one, press New game and pick
  it.

  On your own page, this is the default: `variant="canfield"`. A house rule that
  you set by itself outranks any variant's.

  Background:
    Given the variant is canfield
    And the base rank is A
    And column 1 holds 10♦ 9♠ 8♥

  Rule: Any run moves, in alternating colours

    @picture
    Example: Part of a column moves
      Given column 2 holds 10♥
      When I move 9♠ to column 2
      Then column 2 holds 10♥ 9♠ 8♥

    @picture
    Example: Black does not go on black
      Given column 2 holds 10♣
      When I move 9♠ to column 2
      Then the move is refused because a column alternates red and black
