Feature: The casino game

  Few deals can be won in this game, so the aim is to get as many cards home as
  you can. You go through the stock only once, a card at a time. Between
  columns, only a top card or a whole column moves.

  A deal costs 52 in play money, and each card on a foundation pays 5, so a win
  pays 260. The historical prize was larger: Richard Canfield's casino is said
  to have paid 500 dollars for a win.

  On your own page, set `variant="casino"`.

  Background:
    Given the variant is casino
    And the base rank is A

  Rule: A draw turns one card, and colours alternate

    Background:
      Given column 1 holds 9♠

    @picture
    Example: Red goes on black
      Given the next cards in the stock are 8♥ 4♦ 5♥
      When I draw
      And I move 8♥ to column 1
      Then column 1 holds 9♠ 8♥

    @picture
    Example: Black does not
      Given 8♣ is on top of the waste
      When I move 8♣ to column 1
      Then the move is refused because a column alternates red and black

  Rule: There is no redeal

    Background:
      Given the stock is empty
      And the waste holds K♠ Q♠
      And every other card is home

    @picture
    Example: The waste is not turned over
      When I draw
      Then the move is refused because no redeals are left

    Example: It still plays from the top
      When I move Q♠ to a foundation
      And I move K♠ to a foundation
      Then the game is won
