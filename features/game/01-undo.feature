Feature: Undo

  You may take back any move, all the way to the deal, and make it again with
  redo. Neither costs anything, and neither has a limit.

  Rule: Undo takes back one move, with everything that it set off

    Example: A card goes back where it came from
      Given column 1 holds 10♠
      And 9♥ is on top of the waste
      When I move 9♥ to column 1
      And I undo
      Then the table is as it was at the start
      And I have made 0 moves

    @picture
    Example: The refill and the auto-play go back too, and stay back
      Given the base rank is 7
      And foundation 1 holds 7♠
      And the reserve holds K♦ 8♠ 7♥ 2♦
      And column 1 holds Q♠
      And column 2 holds K♥
      When I move Q♠ to column 2
      Then foundation 1 holds 7♠ 8♠
      When I undo
      Then the table is as it was at the start

    Example: There is no going back past the deal
      Given column 1 holds 10♠
      Then there is nothing to undo

    Example: A refused move is not a move, and leaves nothing to undo
      Given column 1 holds 10♠
      And 9♣ is on top of the waste
      When I move 9♣ to column 1
      Then the move is refused because a column alternates red and black
      And there is nothing to undo

  Rule: Undo does not shuffle

    @picture
    Example: Draw, undo, draw shows the same cards
      Given the next cards in the stock are 2♣ 9♦ Q♠
      When I draw
      And I undo
      And I draw
      Then the waste ends with 2♣ 9♦ Q♠

    Scenario Outline: The same when only <cards> remained
      Given the stock has only <cards> left
      And 5♥ is on top of the waste
      When I draw
      And I undo
      Then the stock has only <cards> left
      When I draw
      Then the waste ends with 5♥ <cards>

      Examples:
        | cards |
        | 2♣ 9♦ |
        | 2♣    |

    Example: An undone redeal is given back
      Given the stock is empty
      And 5♥ is on top of the waste
      When I draw
      And I undo
      Then the table is as it was at the start
      And I have used 0 redeals

    Example: A card seen and put back is face down again
      Given the next cards in the stock are 2♣ 9♦ Q♠
      And column 1 holds K♥
      When I draw
      And I undo
      And I move Q♠ to column 1
      Then the move is refused because the card is face down

  Rule: Redo repeats what was undone, until you play something else

    Background:
      Given column 1 holds 10♠
      And column 2 holds 10♣
      And the waste ends with 8♣ 9♥

    @quick @picture
    Example: Two moves back, two moves forward
      When I move 9♥ to column 1
      And I move 8♣ to column 1
      And I undo 2 times
      And I redo 2 times
      Then column 1 holds 10♠ 9♥ 8♣
      And I have made 2 moves

    Example: A different move closes the old path
      When I move 9♥ to column 1
      And I undo
      And I move 9♥ to column 2
      Then there is nothing to redo

  Rule: Restart goes back to the deal, and forgets the moves

    Background:
      Given column 1 holds 10♠
      And the waste ends with 8♣ 9♥

    @picture
    Example: The same cards, from the beginning
      When I move 9♥ to column 1
      And I move 8♣ to column 1
      And I restart
      Then the table is as it was at the start
      And I have made 0 moves

    Example: The old moves cannot be redone
      When I move 9♥ to column 1
      And I restart
      Then there is nothing to redo
