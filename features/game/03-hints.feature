Feature: Hints

  A hint comes from a solver that sees every card, the face-down ones too. If it
  finds a way to win, the hint is the next move on that way. If it proves that
  there is none, it says so. Failing a win, the hint is the most useful move in
  sight.

  You can also ask outright whether the game can still be won. Until you
  ask, or take a hint, you are not told.

  Rule: When the game can be won, following the hints wins it

    Example: From the deal to the last card
      When I deal the seed "21"
      And I follow the hints to the end
      Then the game is won

    Example: Two Jacks fit the Queen, and the hint knows which one wins
      Given the base rank is A
      And the reserve holds 10♣ Q♣ 10♠ 10♥ K♣
      And column 1 holds J♥
      And column 2 holds J♣
      And column 3 holds Q♥
      And column 4 holds K♥
      And the waste holds Q♠ K♠ J♠
      And every other card is home
      When I ask for a hint
      Then the hint is to move J♣ to column 3
      When I move J♠ to column 3
      And I ask whether the game can still be won
      Then the answer is no

  Rule: A hint shows a move, and leaves it to you

    Background:
      Given the base rank is A
      And the stock has only K♠ left
      And every other card is home

    @quick
    Example: It points at the stock when drawing is the move
      When I ask for a hint
      Then the hint is to draw
      And the table is as it was at the start
      And the game is marked as assisted

    Example: A game played without asking is not marked
      When I draw
      And I move K♠ to a foundation
      Then the game is not marked as assisted

  Rule: When the game cannot be won, a hint says so, yet still gets what can be got, and never goes in circles

    Background:
      Given the base rank is A
      And the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣

    Example: Two cards can go home, and then the game is stuck
      Given the waste holds 8♠ 7♠
      And every other card is home
      When I ask for a hint
      Then the hint says "This game cannot be won from here."
      And the hint is to move 7♠ to a foundation
      When I follow the hints to the end
      Then foundation 4 holds A♠ up to 8♠
      And the game is stuck

    Example: The useful card is two draws away, so the hint is the first of them
      Given the game is draw 1
      And the stock has only 8♠ 7♠ left
      And every other card is home
      When I ask for a hint
      Then the hint is to draw

    Example: A stuck game has no hint
      Given every other card is home
      When I ask for a hint
      Then there is no hint

  Rule: In a lost game, a hint goes for the reserve before the foundations

    Background:
      Given the base rank is A
      And column 1 holds K♣ Q♥

    @picture @whole-table
    Example: The reserve's card goes on a column, though the Queen could go home
      Given the reserve holds J♣ 10♠ K♥ J♠
      And column 2 holds K♠
      And column 3 holds Q♠
      And column 4 holds K♦ Q♣
      And every other card is home
      When I ask for a hint
      Then the hint is to move J♠ to column 1

    Example: Emptying a column frees a reserve card too
      Given the reserve holds 10♠ J♣ K♥ K♠
      And column 2 holds Q♠
      And column 3 holds Q♣
      And column 4 holds J♠
      And every other card is home
      When I ask for a hint
      Then the hint is to move J♠ to column 1

  Rule: A game that can be won can be watched to its end

    Example: The solver plays it out
      Given the base rank is A
      And the waste holds Q♠ K♠
      And every other card is home
      When I ask whether the game can still be won
      Then the answer is yes
      When I watch the rest played out
      Then the game is won
      And the game is marked as assisted

    Example: A game may be lost long before it is stuck
      When I deal the seed "10"
      And I ask whether the game can still be won
      Then the answer is no
      And the game goes on

  Rule: If only auto-play makes a deal unwinnable, the answer says so

    Auto-play takes cards that you could have built on. About one deal in five
    can be won only without it, and you are then offered the same cards again.

    Example: This deal needs auto-play off
      When I deal the seed "10"
      And I ask whether the game can still be won
      Then the answer is no
      And the table says "This deal can be won only with auto-play off."

    Example: This one is lost either way
      When I deal the seed "14"
      And I ask whether the game can still be won
      Then the answer is no
      And the table does not say "auto-play"

  Rule: From a lost game you can go back to the last position known to be winnable

    Example: The wrong turn is found, and redo still leads down it
      Given the base rank is A
      And 0 redeals are allowed
      And the game is draw 1
      And the reserve holds J♠ Q♣ 10♠
      And column 1 holds Q♠
      And column 2 holds K♠
      And column 3 holds K♣
      And column 4 holds 9♣
      And the stock has only 8♣ 9♠ J♣ 10♣ left
      And every other card is home
      When I draw 4 times
      And I ask whether the game can still be won
      Then the answer is no
      When I go back to where it could be won
      Then I have made 2 moves
      When I redo 2 times
      Then the stock is empty

    Example: If the deal was lost from the start, there is nowhere to go
      When I deal the seed "10"
      And I draw 2 times
      And I ask whether the game can still be won
      And I go back to where it could be won
      Then I have made 2 moves
