Feature: The open reserve

  Under this house rule all the reserve's cards are face up, and it fills no
  empty column by itself.

  On your own page, set `reserve="open"`.

  Background:
    Given the reserve is open
    And the base rank is 7
    And the reserve holds 5♣ J♦ 2♦
    And column 1 holds Q♠
    And column 2 holds K♥

  Rule: Every card shows, but only the top one plays

    @picture
    Example: The top card plays
      Given column 3 holds 3♣
      When I move 2♦ to column 3
      Then the reserve holds 5♣ J♦

    @picture
    Example: The one beneath must wait
      When I move J♦ to column 1
      Then the move is refused because another card covers it

  Rule: An empty column is yours to fill

    Example: It stays empty
      When I move Q♠ to column 2
      Then column 1 is empty
      And nothing moved by itself

    Example: The reserve's top card may take it
      When I move Q♠ to column 2
      And I move 2♦ to column 1
      Then column 1 holds 2♦

    @picture
    Example: The waste's top card may take it, though the reserve is not gone
      Given 4♥ is on top of the waste
      When I move Q♠ to column 2
      And I move 4♥ to column 1
      Then column 1 holds 4♥

    Example: The reserve may fill it even where other columns may not
      Given spaces are filled from the waste
      When I move Q♠ to column 2
      And I move 2♦ to column 1
      Then column 1 holds 2♦
