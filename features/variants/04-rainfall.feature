Feature: Rainfall

  Cards fall from the stock one at a time, so every one of them comes to the top
  of the waste. But you may go through the stock only three times. Between
  columns, only a top card or a whole column moves.

  Some sites call this game Rainbow. Our Rainbow, in the next chapter, is a
  different one.

  On your own page, set `variant="rainfall"`.

  Background:
    Given the variant is rainfall
    And the base rank is A

  Rule: A draw turns one card

    @picture
    Example: Even an Ace stays until you play it
      Given the next cards in the stock are A♦ 9♣ 5♥
      When I draw
      Then A♦ is on top of the waste

  Rule: There are two redeals

    Background:
      Given the stock is empty
      And the waste holds Q♠ K♠
      And every other card is home

    @picture
    Example: The second is allowed
      Given I have used 1 redeal
      When I draw
      Then the stock has only Q♠ K♠ left

    @picture
    Example: A third is not
      Given I have used 2 redeals
      When I draw
      Then the move is refused because no redeals are left

  Rule: A top card or a whole column moves

    Background:
      Given column 1 holds 10♦ 9♠ 8♥

    @picture
    Example: The top card moves
      Given column 2 holds 9♣
      When I move 8♥ to column 2
      Then column 2 holds 9♣ 8♥

    @picture
    Example: Two cards out of three do not
      Given column 2 holds 10♥
      When I move 9♠ to column 2
      Then the move is refused because only a top card or a whole column may move
