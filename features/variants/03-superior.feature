Feature: Superior Canfield

  Nothing in the reserve is hidden here. All 13 cards lie face up, so you can
  plan how to reach them, and an empty column waits until you choose what fills
  it. In return, only a top card or a whole column moves between columns.

  On your own page, set `variant="superior"`.

  Background:
    Given the variant is superior
    And the base rank is A
    And the reserve holds 5♣ 7♠ 3♦
    And column 1 holds 10♦ 9♠ 8♥
    And column 2 holds J♣

  Rule: The reserve is open

    @picture
    Example: A space waits, and the waste may take it
      Given 6♦ is on top of the waste
      When I move 10♦ to column 2
      And I move 6♦ to column 1
      Then column 1 holds 6♦
      And the reserve holds 5♣ 7♠ 3♦

    Example: A card that shows in the reserve is still covered
      When I move 7♠ to column 1
      Then the move is refused because another card covers it

  Rule: A top card or a whole column moves

    @picture
    Example: The top card moves
      Given column 3 holds 9♣
      When I move 8♥ to column 3
      Then column 3 holds 9♣ 8♥

    @picture
    Example: Two cards out of three do not
      Given column 3 holds 10♥
      When I move 9♠ to column 3
      Then the move is refused because only a top card or a whole column may move
