Feature: The stock, the waste and redeals

  When you have no move that you like, draw. A draw turns cards from the stock
  face up onto the waste: three at a time in the standard game, called draw 3,
  or one at a time in the easier draw 1.

  When the stock runs out, the next draw turns the waste over to make a new
  stock. That is a redeal, and you may redeal as often as you like.

  Rule: In draw 3, a draw turns three cards, one by one, and only the top one plays

    Background:
      Given the next cards in the stock are 2♣ 9♦ Q♠
      And the waste is empty
      And column 1 holds K♥
      And column 2 holds 10♠

    @picture
    Example: The last card turned lies on top
      When I draw
      Then the waste holds 2♣ 9♦ Q♠
      And I have made 1 move

    Example: Playing the top card frees the one beneath
      When I draw
      And I move Q♠ to column 1
      And I move 9♦ to column 2
      Then the waste holds 2♣

    @quick @picture
    Example: A card that shows in the fan is still covered
      When I draw
      And I move 9♦ to column 2
      Then the move is refused because another card covers it

  Rule: In draw 1, a draw turns one card

    Background:
      Given the game is draw 1
      And the next cards in the stock are 9♦ Q♠
      And the waste is empty
      And column 2 holds 10♠

    @picture
    Example: One card comes up
      When I draw
      Then the waste holds 9♦

    Example: Every card gets its turn on top
      When I draw
      And I move 9♦ to column 2
      Then column 2 holds 10♠ 9♦
      And the waste is empty

    Example: Draw again and the chance has passed
      When I draw
      And I draw
      And I move 9♦ to column 2
      Then the move is refused because another card covers it

  Rule: A card in the stock does not play until it is drawn

    @picture
    Example: Not even the top one, where it would fit
      Given the next cards in the stock are 9♦ Q♠
      And column 2 holds 10♠
      When I move 9♦ to column 2
      Then the move is refused because the card is face down

  Rule: The last draw turns whatever is left

    @picture
    Example: Two cards are left
      Given the stock has only 2♣ 9♦ left
      And Q♠ is on top of the waste
      When I draw
      Then the waste ends with Q♠ 2♣ 9♦
      And the stock is empty

    Example: One card is left, and it covers the waste like any other
      Given the stock has only 2♣ left
      And Q♠ is on top of the waste
      And column 1 holds K♥
      When I draw
      And I move Q♠ to column 1
      Then the move is refused because another card covers it

  Rule: A draw on an empty stock is a redeal

    The waste is turned over without shuffling, and nothing is drawn yet. In
    draw 3 the same cards will come up again, unless you have played one: that
    shifts the threes, and brings new cards to the top.

    Background:
      Given the base rank is A
      And the stock is empty
      And the waste holds K♠ Q♥ K♦ K♣ Q♠ K♥
      And every other card is home

    @quick @picture @face-up
    Example: The waste becomes the stock
      When I draw
      Then the waste is empty
      And the stock has only K♠ Q♥ K♦ K♣ Q♠ K♥ left
      And I have used 1 redeal
      And nothing moved by itself

    Example: The cards come up in the same order, time after time
      When I draw 9 times
      Then the waste holds K♠ Q♥ K♦ K♣ Q♠ K♥
      And I have used 3 redeals

    Example: Playing a card shifts the threes
      When I draw 2 times
      And I move K♦ to a foundation
      And I draw 3 times
      Then K♣ is on top of the waste

    Example: After a redeal every card is face down again
      When I draw
      And I move K♥ to column 1
      Then the move is refused because the card is face down

  Rule: You may redeal as often as you like

    Background:
      Given the base rank is A
      And the stock is empty
      And the waste holds Q♠ K♠
      And every other card is home

    Scenario Outline: Redeal number <next> is like the first
      Given I have used <used> redeals
      When I draw
      Then the stock has only Q♠ K♠ left
      And I have used <next> redeals

      Examples:
        | used | next |
        | 5    | 6    |
        | 999  | 1000 |

  Rule: With the stock and the waste both empty, there is nothing to draw

    Background:
      Given the base rank is A
      And the stock is empty
      And the waste holds K♠
      And column 1 holds K♥
      And every other card is home

    @picture
    Example: The last card of the waste has gone home
      When I move K♠ to a foundation
      And I draw
      Then the move is refused because there is nothing to draw

    Example: One card in the waste is enough for a redeal
      When I draw
      Then the stock has only K♠ left
