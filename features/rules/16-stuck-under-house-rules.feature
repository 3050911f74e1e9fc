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

    Example: Where only whole columns move, it is stuck
      Given only whole columns move
      Then the game is stuck
