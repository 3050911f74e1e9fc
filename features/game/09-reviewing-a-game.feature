Feature: Reviewing a game

  A review judges every move on what you had seen when you made it, so it can tell
  a mistake from bad luck. It lists each clear mistake, with a better line, and
  shows which play of that line the mistake made impossible. With
  hindsight, it also tells whether the deal could be won, and which move lost it.
  Where its search gives out, it says that it is not sure.

  Rule: A move is a mistake if a clearly better chance was there

    Background:
      Given the base rank is A
      And the reserve holds 10♣ Q♣ 10♠ 10♥ K♣
      And column 1 holds J♥
      And column 2 holds J♣
      And column 3 holds Q♥
      And column 4 holds K♥
      And the waste holds Q♠ K♠ J♠
      And every other card is home

    Example: The Jack from the waste takes the place that the other Jack needed
      When I move J♠ to column 3
      And I ask for a review
      Then the review says that the deal could be won
      And the review says that move 1 lost it by a mistake
      And the review says that moving J♣ to column 3 would have kept it

    Example: The mistake is listed with the graph's own figures
      When I move J♠ to column 3
      And I ask for a review
      Then the review lists 1 mistake
      And the review says that move 1 took the chance from 100% to 0%
      And the review gives a chance of 100% at the deal
      And the review gives a chance of 0% after move 1
      And the better line for move 1 starts with "J♣ to column 3"
      And the reason for move 1 is "The Jack of clubs needed the place on the Queen of hearts."

    Example: The review shows the play that can no longer be made
      When I move J♠ to column 3
      And I ask for a review
      Then the review shows that move 1 stopped "J♣ to column 3"

    Example: You can practise it, which changes nothing in your game
      When I move J♠ to column 3
      And I practise my mistake, and move J♣ to column 3
      Then I am told that it keeps the chance
      And I have made 1 move
      And I have used 0 hints, 0 undos and 0 restarts

    Example: The same move again is no better
      When I move J♠ to column 3
      And I practise my mistake, and move J♠ to column 3
      Then I am told that it does not keep the chance

    Example: You can try again from the move before
      When I move J♠ to column 3
      And I ask for a review
      And I try again from the turning point
      Then the table is as it was at the start
      And I have used 0 hints, 1 undo and 0 restarts

  Rule: The cause of a mistake is the first play of the better line that it stops

    The review makes your move, and then follows the better line for as long as
    it can, drawing as often as each card needs.

    Example: Taking a card from the waste shifts the threes, so another never comes up
      Given the base rank is 4
      And I have used 1 redeal
      And the reserve is gone
      And column 1 holds A♠ K♥
      And column 2 holds Q♥
      And column 3 holds 2♣
      And column 4 holds 2♠ A♦
      And the stock holds 3♦ 3♠ 3♥ A♣
      And the waste holds 2♥ J♥ 3♣ 2♦ A♥
      And every other card is home
      When I move A♥ to column 3
      And I ask for a review
      Then the reason for move 1 begins "It shifted the stock, so that drawing no longer brought up the"

    Example: Where the seen cards show no harm, the review says so
      When I deal the seed "10021"
      And I draw
      And I move 6♠ to column 4
      And I ask for a review
      Then the reason for move 2 begins "The cause lies among the cards that you had not seen."
      And the review shows no play that move 2 stopped

  Rule: A sound choice that the hidden cards punish is bad luck

    Example: The Jack wins five ways in six that the reserve might lie, but not this one
      Given the base rank is A
      And the reserve holds 9♠ K♥ J♣ K♠
      And column 1 holds Q♦
      And column 2 holds J♠
      And column 3 holds Q♠
      And column 4 holds 10♠
      And the waste holds Q♥ K♣ K♦ 10♣ Q♣
      And every other card is home
      When I move J♠ to column 1
      And I ask for a review
      Then the review says that move 1 lost it by bad luck
      And the review says that moving Q♦ to a foundation would have kept it
      And the review gives a chance of 83% at the deal
      And the review lists 0 mistakes

  Rule: A mistake that the hidden cards forgive is still a mistake

    Example: The Queen wins only four ways in six, and this is one of them
      Given the base rank is A
      And the reserve holds 9♠ K♥ J♣ K♠
      And column 1 holds Q♦
      And column 2 holds J♠
      And column 3 holds Q♠
      And column 4 holds 10♠
      And the waste holds Q♥ K♣ K♦ 10♣ Q♣
      And every other card is home
      When I move Q♦ to a foundation
      And I follow the hints to the end
      And I ask for a review
      Then the game is won
      And the review blames no move
      And the review says that move 1 took the chance from 83% to 67%
      And the better line for move 1 starts with "J♠ to column 1"

  Rule: A move that came too early is never offered as its own cure

    Example: The 4 of diamonds had to go home before the 8 of clubs left the waste
      Given auto-play takes every card
      And the base rank is 10
      And I have used 1 redeal
      And the reserve holds 7♦ 9♥
      And column 1 holds 6♥
      And column 2 holds 8♥ 7♠ 6♦
      And column 3 holds 9♦
      And column 4 holds 7♥ 6♣ 5♦
      And the stock holds 6♠ 7♣ 8♦ 8♠ 5♥ 9♣ 9♠ 4♦
      And the waste holds 5♠ 8♣
      And every other card is home
      When I move 8♣ to column 3
      And I ask for a review
      Then the review says that move 1 lost it by a mistake
      And the review says that drawing 5 times would have kept it
      And the better line for move 1 starts with "draw, draw, draw, draw, draw, 8♣ to column 3"

  Rule: Under casino scoring, the review counts cards brought home

    Example: The game could not be won, but five more cards could have come home
      Given auto-play is off
      And the game is draw 1
      And 0 redeals are allowed
      And only top cards and whole columns move
      And the base rank is 10
      And the reserve holds 8♥
      And column 1 holds 6♥
      And column 2 holds 8♣ 7♦ 6♣
      And column 3 holds 9♥ 8♠ 7♥
      And column 4 holds 8♦ 7♠
      And the waste holds 9♦ 7♣ 4♥ 9♣ 9♠ 5♥
      And every other card is home
      When the page sets scoring to "casino"
      And I move 5♥ to column 2
      And I ask for a review
      Then the review says that move 1 took the cards to expect from 42 to 37
      And the review blames no move

  Rule: No move is blamed for a deal that was lost from the start, or for a game that is not lost

    Example: A lost deal
      When I deal the seed "10"
      And I draw 2 times
      And I ask for a review
      Then the review says that the deal could never be won
      And the review blames no move

    Example: A game that is won
      Given the base rank is A
      And the waste holds K♠
      And every other card is home
      When I move K♠ to a foundation
      And I ask for a review
      Then the review says that the deal could be won
      And the review blames no move
      And the game is not marked as assisted

  Rule: A review is help, unless the game is over

    Background:
      Given the base rank is A
      And the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the waste holds 8♠
      And every other card is home

    Example: In the middle of a game it counts as a hint
      When I ask for a review
      Then the game is marked as assisted

    Example: After a loss it is free, until you go on with that game
      When I move 8♠ to a foundation
      And I ask for a review
      Then the game is not marked as assisted
      When I undo
      Then the game is marked as assisted

    Example: With hints off, it is offered only at the end
      When the page sets hints to "off"
      Then no review is offered
      When I move 8♠ to a foundation
      Then the game is stuck
      And a review is offered
