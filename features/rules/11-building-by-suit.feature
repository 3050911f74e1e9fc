Feature: Building by suit

  Columns alternate red and black in the standard game. One house rule has them
  build down in a single suit, and another lets any suit follow any other.

  On your own page, set `build="suit"` or `build="any"`.

  Background:
    Given the base rank is A
    And column 1 holds 9♠

  Rule: In suit, a card goes only on the next higher card of its own suit

    Background:
      Given columns build in suit

    @picture
    Example: A spade goes on a spade
      Given 8♠ is on top of the waste
      When I move 8♠ to column 1
      Then column 1 holds 9♠ 8♠

    @picture
    Example: A red card does not
      Given 8♥ is on top of the waste
      When I move 8♥ to column 1
      Then the move is refused because a column builds in one suit

    Example: Nor does the other black suit
      Given 8♣ is on top of the waste
      When I move 8♣ to column 1
      Then the move is refused because a column builds in one suit

  Rule: In any suit, only the rank counts

    Background:
      Given columns build in any suit

    @picture
    Example: Black goes on black, and red on that
      Given the waste ends with 7♦ 8♣
      When I move 8♣ to column 1
      And I move 7♦ to column 1
      Then column 1 holds 9♠ 8♣ 7♦

    Example: No rank may be skipped
      Given 7♠ is on top of the waste
      When I move 7♠ to column 1
      Then the move is refused because a column builds down one rank at a time
