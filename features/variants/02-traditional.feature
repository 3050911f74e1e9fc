Feature: Traditional Canfield

  Most printed rules give a stricter game than ours. A column moves only as a
  whole, so a card that you build on stays covered until the cards on it have
  gone home. An empty column is filled from the reserve and later from the
  waste, and nothing is built on a card of the base rank.

  On your own page, set `variant="traditional"`.

  Background:
    Given the variant is traditional
    And the base rank is 4
    And column 1 holds 10♦ 9♠

  Rule: Only whole columns move

    @picture
    Example: The whole column moves
      Given column 2 holds J♣
      When I move 10♦ to column 2
      Then column 2 holds J♣ 10♦ 9♠

    @picture
    Example: Its top card does not
      Given column 2 holds 10♥
      When I move 9♠ to column 2
      Then the move is refused because only a whole column may move

  Rule: With the reserve gone, a space is for the waste

    Background:
      Given the reserve is gone
      And column 2 is empty

    @picture
    Example: The waste fills it
      Given Q♦ is on top of the waste
      When I move Q♦ to column 2
      Then column 2 holds Q♦

    @picture
    Example: A column does not
      When I move 10♦ to column 2
      Then the move is refused because an empty column takes no card from another column

  Rule: A card of the base rank waits to be sent home, and takes no card

    Background:
      Given column 2 holds 4♥

    @picture
    Example: You send it home yourself
      Given foundation 1 holds 4♠
      When I move 4♥ to a foundation
      Then foundation 2 holds 4♥

    @picture
    Example: A 3 does not go on it
      Given 3♣ is on top of the waste
      When I move 3♣ to column 2
      Then the move is refused because nothing may be built on the base rank
