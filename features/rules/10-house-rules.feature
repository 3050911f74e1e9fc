Feature: House rules

  Canfield is played in many ways. Besides draw 3 and draw 1, the owner of a
  table can set house rules: three in this chapter, and five in those that
  follow. Each changes which deals can be won.

  Rule: Redeals can be limited

    Background:
      Given the base rank is A
      And the stock is empty
      And the waste holds Q♠ K♠
      And every other card is home

    @picture
    Example: With none, the stock is gone through once
      Given 0 redeals are allowed
      When I draw
      Then the move is refused because no redeals are left

    @picture
    Example: One redeal is allowed
      Given 1 redeal is allowed
      When I draw
      Then the stock has only Q♠ K♠ left

    Example: A second is not
      Given 1 redeal is allowed
      When I draw 2 times
      And I draw
      Then the move is refused because no redeals are left

    Example: The waste still plays after the last redeal
      Given 0 redeals are allowed
      When I move K♠ to column 1
      And I move Q♠ to a foundation
      Then the waste is empty

  Rule: Auto-play can send home every card that can go

    Background:
      Given the base rank is 7
      And auto-play takes every card
      And foundation 1 holds 7♠ up to 9♠

    @picture
    Example: The 10 and the Jack leave by themselves
      Given column 1 holds Q♥ J♠
      And the next cards in the stock are 2♣ 4♦ 10♠
      When I draw
      Then foundation 1 holds 7♠ up to J♠
      And column 1 holds Q♥

    Example: A card whose turn has not come stays
      Given the next cards in the stock are 2♣ 4♦ J♠
      When I draw
      Then J♠ is on top of the waste

  Rule: Auto-play can be off

    Background:
      Given the base rank is 7
      And auto-play is off

    @picture
    Example: A 7 is drawn, and stays on the waste
      Given foundation 1 holds 7♠
      And the next cards in the stock are 2♣ 9♦ 7♥
      When I draw
      Then 7♥ is on top of the waste
      And foundation 2 is empty

    Example: Even a card of the base rank waits, and may be parked in a column
      Given column 1 holds 8♣
      And the next cards in the stock are 2♣ 9♦ 7♥
      When I draw
      And I move 7♥ to column 1
      Then column 1 holds 8♣ 7♥

    Example: The reserve still fills an empty column, like it or not
      Given the reserve holds K♦ 2♦
      And column 1 holds Q♠
      And column 2 holds K♥
      When I move Q♠ to column 2
      Then column 1 holds 2♦

  Rule: Building on a card of the base rank can be forbidden

    The question arises only with auto-play off, for otherwise that card has
    already gone home.

    Background:
      Given the base rank is 7
      And auto-play is off

    @picture
    Example: Under this house rule a 7 takes nothing
      Given building on the base rank is forbidden
      And column 1 holds 7♥
      And 6♠ is on top of the waste
      When I move 6♠ to column 1
      Then the move is refused because nothing may be built on the base rank

    @picture
    Example: Normally a 7 takes a 6 like any other card
      Given column 1 holds 7♥
      And 6♠ is on top of the waste
      When I move 6♠ to column 1
      Then column 1 holds 7♥ 6♠

    Example: The 7 itself may still go on an 8
      Given building on the base rank is forbidden
      And column 1 holds 8♣
      And 7♥ is on top of the waste
      When I move 7♥ to column 1
      Then column 1 holds 8♣ 7♥
