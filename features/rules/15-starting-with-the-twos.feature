Feature: Starting with the twos

  Under this house rule the four 2s are taken out of the deck to start the
  foundations. The base rank is always 2, and each suit ends with its Ace.

  On your own page, set `start="twos"`.

  Background:
    Given the 2s start the foundations
    And the deck is in this order:
      """
      2♥ 5♦ 9♠ J♥ 3♣ K♦ 4♠ 6♥ Q♣ 10♦ A♠ 2♣ 4♦ 7♠ 5♣
      J♦ K♠ 2♠ 7♥ A♣
      9♦ Q♥ 3♥ 4♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ K♣ A♦ 2♦ 3♦ 6♦ 7♦
      8♦ Q♦ A♥ 4♥ 5♥ 8♥ 9♥ 10♥ K♥ 3♠ 5♠ 6♠ 8♠ 10♠ J♠ Q♠
      """

  Rule: The 2s go home in the order that they lie in the deck

    Example: Hearts come first here
      When the cards are dealt
      Then the base rank is 2
      And foundation 1 holds 2♥
      And foundation 2 holds 2♣
      And foundation 3 holds 2♠
      And foundation 4 holds 2♦

  Rule: Of the other 48 cards, 13 make the reserve, 4 the columns and 31 the stock

    @picture @whole-table
    Example: The deal passes over the 2s
      When the cards are dealt
      Then the reserve has 13 cards
      And 5♣ is on top of the reserve
      And column 1 holds J♦
      And column 2 holds K♠
      And column 3 holds 7♥
      And column 4 holds A♣
      And the stock has 31 cards
      And the next cards in the stock are 9♦ Q♥ 3♥

  Rule: Every foundation wants its 3 from the start

    @picture
    Example: A 3 goes home
      When I draw
      Then foundation 1 holds 2♥ 3♥

    @picture
    Example: An Ace comes last
      When I move A♣ to a foundation
      Then the move is refused because a foundation builds up one rank at a time
