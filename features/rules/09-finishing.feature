Feature: Auto finish, winning and being stuck

  The game is won when all 52 cards are home. Near the end there is often
  nothing left to decide, and auto finish offers to play the rest for you.

  Not every game can be won. When no useful move is left, the game tells you
  that you are stuck, and you can undo or deal again.

  Rule: All 52 cards home wins

    Background:
      Given the base rank is 7
      And column 1 holds 6♠
      And column 2 holds 6♥
      And every other card is home

    @picture @whole-table
    Example: The last card wins
      When I move 6♠ to a foundation
      And I move 6♥ to a foundation
      Then the game is won
      And auto finish is not offered

    Example: 51 cards are not enough
      When I move 6♠ to a foundation
      Then the game goes on

  Rule: Auto finish is offered exactly when a plain routine wins

    The routine is: send home whatever can go, looking first at the reserve,
    then the columns, then the waste; if nothing can, draw. It never moves a
    card to a column.

    Background:
      Given the base rank is 7

    Example: The columns only need clearing, round the corner and up to the 6s
      Given column 1 holds 6♠ 5♥ 4♠ 3♥ 2♠ A♥ K♠
      And column 2 holds 6♥ 5♠ 4♥ 3♠ 2♥ A♠ K♥
      And every other card is home
      Then auto finish is offered
      When I auto finish
      Then the game is won

    @picture @whole-table @face-up
    Example: It need not wait for the stock or the reserve to be gone
      Given the reserve holds 6♦ 5♦
      And column 1 holds 6♥
      And column 2 holds 6♣
      And column 3 holds 5♣
      And column 4 holds 5♥
      And the stock has only 6♠ 5♠ 4♠ left
      And every other card is home
      Then auto finish is offered

    Example: It redeals as often as it needs to
      Given the game is draw 1
      And the stock is empty
      And the waste holds 3♠ 6♠ 2♠ 5♠ A♠ 4♠
      And every other card is home
      When I auto finish
      Then the game is won
      And I have used 3 redeals

    Example: It is not offered if that is more often than the house allows
      Given the game is draw 1
      And 2 redeals are allowed
      And the stock is empty
      And the waste holds 3♠ 6♠ 2♠ 5♠ A♠ 4♠
      And every other card is home
      Then auto finish is not offered

    @picture @whole-table @face-up
    Example: It is not offered while a card must still be parked in a column
      Given the stock has only 4♠ 5♠ 6♠ left
      And every other card is home
      Then auto finish is not offered

    Example: It appears the moment that is done
      Given the waste holds 5♠ 6♠
      And every other card is home
      Then auto finish is not offered
      When I move 6♠ to column 1
      Then auto finish is offered

  Rule: Auto finish is one move

    Background:
      Given the base rank is 7
      And column 1 holds 6♠ 5♥ 4♠
      And column 2 holds 6♥ 5♠
      And every other card is home

    @quick @picture
    Example: One undo takes it all back
      When I auto finish
      And I undo
      Then the table is as it was at the start

    Example: It cannot be undone by halves
      When I auto finish
      Then I have made 1 move
      When I undo
      Then there is nothing to undo

  Rule: You are stuck when nothing can get a card home, or out of the reserve or the waste

    You may still be able to draw, or to move runs from column to column. If no
    series of such moves leads anywhere, you are stuck. A game that is not stuck
    may still be impossible to win: see Hints.

    Background:
      Given the base rank is A

    @picture @whole-table @face-up
    Example: Only fruitless draws are left
      Given the reserve holds 8♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the stock has only 9♠ left
      And every other card is home
      Then the game is stuck

    Example: One card in the waste can still go home, and then you are stuck
      Given the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the waste holds 8♠
      And every other card is home
      Then the game goes on
      When I move 8♠ to a foundation
      Then the game is stuck

    Example: The last card of the reserve is the only one that can move
      Given the reserve holds 9♠
      And column 1 holds 10♠
      And column 2 holds J♠
      And column 3 holds Q♠
      And column 4 holds K♠
      And every other card is home
      Then the game goes on

    Example: Emptying a column is a real move, for it takes a card from the reserve
      Given the reserve holds J♦ 9♠ Q♣ J♠ K♦ Q♠
      And column 1 holds Q♦
      And column 2 holds K♠
      And column 3 holds K♣
      And column 4 holds 10♠
      And every other card is home
      Then the game goes on
      When I move Q♦ to column 2
      Then column 1 holds Q♠
      And the game is stuck

    Example: With the reserve gone, emptying a column makes room for the waste
      Given 0 redeals are allowed
      And column 1 holds Q♦
      And column 2 holds K♠
      And column 3 holds K♣
      And column 4 holds 10♠
      And the waste holds J♦ Q♣ 8♠ 9♠ Q♠ J♠ K♦
      And every other card is home
      Then the game goes on
      When I move Q♦ to column 2
      And I move K♦ to column 1
      Then column 1 holds K♦

    Example: Only a move back and forth is left
      Given the reserve holds 7♠ J♣ J♦ Q♥ K♥ K♦ 8♠ J♠ Q♠ Q♣ 9♠
      And column 1 holds K♠ Q♦
      And column 2 holds K♣
      And column 3 holds 10♠
      And column 4 holds 10♣
      And the stock has only 7♣ 8♣ 9♣ left
      And every other card is home
      Then the game is stuck
      When I move Q♦ to column 2
      Then the game is stuck

    Example: A move between columns that uncovers a useful card is a real move
      Given the reserve holds J♦ Q♥ K♥ K♦ 8♣ J♣ Q♣ 9♣
      And column 1 holds K♠ Q♦
      And column 2 holds K♣
      And column 3 holds 10♣
      And column 4 holds 7♣
      And the stock has only 5♣ 6♣ left
      And every other card is home
      Then the game goes on
      When I move Q♦ to column 2
      And I move K♠ to a foundation
      Then column 1 holds 9♣

    Example: Of two ways on in a lost game, a hint takes the shorter
      Given the game is draw 1
      And the reserve holds 7♣ J♦ K♦ Q♥ K♥ 8♣ J♣ Q♣ 9♣
      And column 1 holds K♠ Q♦
      And column 2 holds K♣
      And column 3 holds 10♣
      And column 4 holds 6♣
      And the stock has only 5♣ 4♣ left
      And every other card is home
      When I ask for a hint
      Then the hint says "This game cannot be won from here."
      And the hint is to move Q♦ to column 2

    Example: A card in the stock fits on a column
      Given the reserve holds 10♦ Q♦ K♦ 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the stock has only J♦ left
      And every other card is home
      Then the game goes on
      When I draw
      And I move J♦ to column 2
      Then column 2 holds Q♠ J♦

    Example: A useful card will come up after a redeal
      Given the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the waste holds 7♠ 6♠ 5♠ 8♠
      And every other card is home
      Then the game goes on

    Example: With no redeal left, that card is out of reach
      Given 0 redeals are allowed
      And the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the waste holds 7♠ 6♠ 5♠ 8♠
      And every other card is home
      Then the game is stuck

    Example: The card that is needed never comes to the top in draw 3
      Given the reserve holds 9♠ Q♣ J♠
      And column 1 holds 10♠
      And column 2 holds Q♠
      And column 3 holds K♠
      And column 4 holds K♣
      And the waste holds 7♠ 5♠ 6♠ 8♠
      And every other card is home
      Then the game is stuck
