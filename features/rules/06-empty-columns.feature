Feature: Empty columns

  Once the reserve is gone, nothing fills an empty column for you. The space is
  yours to use when you like, for a card of any rank. It is the strongest tool
  in the game: it frees a card from the waste, or lifts a run off a card that
  you need.

  Background:
    Given the reserve is gone
    And column 1 is empty

  Rule: An empty column takes the top card of the waste

    Background:
      Given the waste ends with J♣ 4♦

    @picture
    Example: Any rank will do, not only a King
      When I move 4♦ to column 1
      Then column 1 holds 4♦
      And J♣ is on top of the waste

    @picture
    Example: A covered card of the waste stays where it is
      When I move J♣ to column 1
      Then the move is refused because another card covers it

  Rule: An empty column takes any column card, with the cards on it

    @picture
    Example: Part of a column moves, and uncovers a card
      Given column 2 holds J♦ 10♠ 9♥
      When I move 10♠ to column 1
      Then column 1 holds 10♠ 9♥
      And column 2 holds J♦

    Example: A whole column moves, and leaves a space of its own
      Given column 2 holds J♦ 10♠ 9♥
      When I move J♦ to column 1
      Then column 1 holds J♦ 10♠ 9♥
      And column 2 is empty

    Example: A card that is home cannot take the space
      Given the base rank is 7
      And foundation 1 holds 7♠ up to 9♠
      When I move 9♠ to column 1
      Then the move is refused because a card that is home stays there

  Rule: An empty column can wait

    Background:
      Given the next cards in the stock are 2♣ 9♦ Q♠

    @picture
    Example: Draw on, and keep the space for a better card
      When I draw
      Then column 1 is empty
      And Q♠ is on top of the waste

    Example: Once it is taken, it is a column like any other
      When I draw
      And I move Q♠ to column 1
      And I move 9♦ to column 1
      Then the move is refused because a column builds down one rank at a time
