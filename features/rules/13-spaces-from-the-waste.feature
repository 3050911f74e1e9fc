Feature: Spaces from the waste

  Under this house rule no card of a column may move to an empty column. So once
  the reserve is gone, only the waste can fill one.

  On your own page, set `spaces="waste"`.

  Background:
    Given spaces are filled from the waste
    And the base rank is A
    And the reserve is gone
    And column 1 is empty
    And column 2 holds J♦ 10♠

  Rule: An empty column takes the top card of the waste

    @picture
    Example: Any rank will do
      Given 4♦ is on top of the waste
      When I move 4♦ to column 1
      Then column 1 holds 4♦

    Example: Once it is filled, other columns may build on it
      Given J♥ is on top of the waste
      When I move J♥ to column 1
      And I move 10♠ to column 1
      Then column 1 holds J♥ 10♠

  Rule: It takes nothing from another column

    @picture
    Example: Not a top card
      When I move 10♠ to column 1
      Then the move is refused because an empty column takes no card from another column

    Example: Nor a whole column
      When I move J♦ to column 1
      Then the move is refused because an empty column takes no card from another column
