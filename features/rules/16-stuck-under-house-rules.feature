Feature: Stuck under house rules

  A game is stuck when the rules in force leave no way on, so one table can be
  stuck under one set of rules and alive under another.

  Background:
    Given the base rank is A
    And auto-play is off
    And 0 redeals are allowed
    And the stock is empty
    And the waste is empty

  Rule: A move that the rules forbid is no way on

    The 10♥ could go home, if the 9♣ could move from it to the 10♦.

    Background:
      Given the reserve holds 8♣ 9♦ 10♣ J♣ Q♣ Q♦ Q♥ J♦ J♥ K♣
      And column 1 holds 10♥ 9♣
      And column 2 holds 10♦
      And column 3 holds K♦
      And column 4 holds K♥
      And every other card is home

    Example: Where a top card may move, the game goes on
      Given only top cards and whole columns move
      Then the game goes on

    @picture @whole-table
    Example: Where only whole columns move, it is stuck
      Given only whole columns move
      Then the game is stuck

  Rule: A way on may take several moves between columns

    The J♥ could go home, if the 10♠ and the 9♠ could leave it.

    Background:
      Given columns build in any suit
      And column 1 holds J♥ 10♠ 9♠
      And column 2 holds K♣ Q♣ J♣
      And column 4 holds K♦

    @picture
    Example: Each card has a place to go, so they can leave one at a time
      Given only top cards and whole columns move
      And column 3 holds K♠ Q♠ J♠ 10♣
      And the reserve holds 8♠ 9♣ Q♦ Q♥ K♥
      And every other card is home
      Then the game goes on
      When I move 9♠ to column 3
      And I move 10♠ to column 2
      And I move J♥ to a foundation
      Then column 1 holds K♥

    Example: With no place for the 9♠, it is stuck
      Given only top cards and whole columns move
      And column 3 holds K♠ Q♠ J♠
      And the reserve holds 8♠ 9♣ 10♣ Q♦ Q♥ K♥
      And every other card is home
      Then the game is stuck

    Example: Where any run may move, the two leave together
      Given column 3 holds K♠ Q♠ J♠
      And the reserve holds 8♠ 9♣ 10♣ Q♦ Q♥ K♥
      And every other card is home
      Then the game goes on

  Rule: An empty column is a way on only if a card may move to it

    The A♠ must go home first, and all the other spades lie on it.

    Background:
      Given columns build in suit
      And column 1 holds A♠ K♠ Q♠ J♠ 10♠ 9♠ 8♠ 7♠ 6♠ 5♠ 4♠ 3♠ 2♠
      And every other card is home

    Example: The cards can move off it through the empty columns
      Given only top cards and whole columns move
      Then the game goes on

    @picture @whole-table
    Example: Where spaces are filled from the waste, it is stuck
      Given spaces are filled from the waste
      Then the game is stuck
