Feature: Rainbow

  Colours do not matter here: any card goes on one of the next higher rank. That
  makes building easy, but you go through the stock only once, a card at a time.
  Between columns, only a top card or a whole column moves.

  If you know a Rainbow with alternating colours and two redeals, that is our
  Rainfall, in the chapter before.

  On your own page, set `variant="rainbow"`.

  Background:
    Given the variant is rainbow
    And the base rank is A

  Rule: Columns build down in any suit

    Background:
      Given column 1 holds 10♠ 9♠

    @picture
    Example: Black goes on black
      Given the next cards in the stock are 8♣ 4♦ 5♥
      When I draw
      And I move 8♣ to column 1
      Then column 1 holds 10♠ 9♠ 8♣

    Example: No rank may be skipped
      Given 7♥ is on top of the waste
      When I move 7♥ to column 1
      Then the move is refused because a column builds down one rank at a time

  Rule: There is no redeal

    @picture
    Example: The waste is not turned over
      Given the stock is empty
      And the waste holds Q♠ K♠
      And every other card is home
      When I draw
      Then the move is refused because no redeals are left
