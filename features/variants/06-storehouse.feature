Feature: Storehouse

  All four 2s start on the foundations, and columns build down in one suit. You
  go through the stock three times, a card at a time. Between columns, only a
  top card or a whole column moves.

  On your own page, set `variant="storehouse"`.

  Background:
    Given the variant is storehouse

  Rule: The 2s start the foundations, and columns build in suit

    Background:
      Given the deck is in this order:
        """
        2♥ 5♦ 9♠ J♥ 3♣ K♦ 4♠ 6♥ Q♣ 10♦ A♠ 2♣ 4♦ 7♠ 5♣
        J♦ K♠ 2♠ Q♦ A♣
        3♥ Q♥ 9♦ 4♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ K♣ A♦ 2♦ 3♦ 6♦ 7♦
        8♦ 7♥ A♥ 4♥ 5♥ 8♥ 9♥ 10♥ K♥ 3♠ 5♠ 6♠ 8♠ 10♠ J♠ Q♠
        """

    @picture @whole-table
    Example: All four 2s are home from the start
      When the cards are dealt
      Then foundation 1 holds 2♥
      And foundation 2 holds 2♣
      And foundation 3 holds 2♠
      And foundation 4 holds 2♦

    Example: The first card drawn is a 3, and can go home
      When I draw
      And I move 3♥ to a foundation
      Then foundation 1 holds 2♥ 3♥

    @picture
    Example: A diamond goes on a diamond
      When I move J♦ to column 3
      Then column 3 holds Q♦ J♦

    @picture
    Example: A diamond does not go on a spade
      When I move Q♦ to column 2
      Then the move is refused because a column builds in one suit

  Rule: There are two redeals

    Background:
      Given the base rank is 2
      And the stock is empty
      And the waste holds K♠ A♠
      And every other card is home

    @picture
    Example: The second is allowed
      Given I have used 1 redeal
      When I draw
      Then the stock has only K♠ A♠ left

    @picture
    Example: A third is not
      Given I have used 2 redeals
      When I draw
      Then the move is refused because no redeals are left
