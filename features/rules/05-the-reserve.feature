Feature: The reserve

  The reserve is the demon that gives the game its British name. Its 13 cards
  come up one at a time, and nothing can be put back, so a single awkward card
  blocks all those beneath it. Most lost games are lost here. When you have a
  choice, play from the reserve.

  Rule: The top card of the reserve plays to a foundation or a column

    The card beneath it then turns face up.

    @picture
    Example: To a foundation
      Given the base rank is 7
      And foundation 1 holds 7♠ 8♠
      And the reserve holds K♦ 4♣ 9♠
      When I move 9♠ to a foundation
      Then foundation 1 holds 7♠ 8♠ 9♠
      And 4♣ is on top of the reserve

    @picture
    Example: To a column
      Given the reserve holds K♦ 4♣ 9♠
      And column 2 holds 10♥
      When I move 9♠ to column 2
      Then column 2 holds 10♥ 9♠
      And the reserve holds K♦ 4♣

    @picture
    Example: A card further down cannot be fished out
      Given the reserve holds K♦ 4♣ 9♠
      And column 2 holds 5♥
      When I move 4♣ to column 2
      Then the move is refused because the card is face down

  Rule: Cards leave the reserve, and never join it

    Background:
      Given the reserve holds K♦ 9♠
      And 8♥ is on top of the waste
      And column 1 holds 10♥

    @picture
    Example: A card in the reserve cannot be built on
      When I move 8♥ to the reserve
      Then the move is refused because cards go only to columns and foundations

    Example: Once it is in a column, it can
      When I move 9♠ to column 1
      And I move 8♥ to column 1
      Then column 1 holds 10♥ 9♠ 8♥

  Rule: The reserve fills an empty column at once

    You have no say in it. Emptying a column is therefore a second way to get a
    card out of the reserve.

    Background:
      Given the base rank is 7
      And the reserve holds K♦ 4♣ 2♥

    @picture
    Example: A column is emptied by moving its run
      Given column 1 holds Q♠ J♥
      And column 2 holds K♥
      When I move Q♠ to column 2
      Then column 1 holds 2♥
      And the reserve holds K♦ 4♣

    Example: A column is emptied by sending its last card home
      Given foundation 1 holds 7♠ 8♠
      And column 4 holds 9♠
      When I move 9♠ to a foundation
      Then column 4 holds 2♥

    Example: A column that still has a card is not filled
      Given column 1 holds Q♠ J♥
      And column 2 holds Q♣
      When I move J♥ to column 2
      Then column 1 holds Q♠
      And the reserve holds K♦ 4♣ 2♥

    Example: The waste does not get the space
      Given column 1 holds Q♠
      And column 2 holds K♥
      And 5♠ is on top of the waste
      When I move Q♠ to column 2
      And I move 5♠ to column 1
      Then the move is refused because a column builds down one rank at a time
