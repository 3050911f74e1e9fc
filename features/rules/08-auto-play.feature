Feature: Auto-play

  Some cards go home by themselves: a card of the base rank, and the card that
  follows it in its suit. They leave as soon as they lie on top of the reserve,
  a column or the waste. Every later card waits for you to decide.

  This is a rule, not only a convenience: you cannot keep those cards back to
  build on. House rules can switch it off, or extend it to every card.

  Rule: A card of the base rank goes home as soon as it is free

    Background:
      Given the base rank is 7
      And foundation 1 holds 7♠

    Example: From the waste
      Given the next cards in the stock are 2♣ 9♦ 7♥
      When I draw
      Then foundation 2 holds 7♥
      And 9♦ is on top of the waste

    @picture
    Example: From the reserve
      Given the reserve holds K♦ 7♥ 4♣
      And column 1 holds 5♦
      When I move 4♣ to column 1
      Then foundation 2 holds 7♥
      And the reserve holds K♦

    Example: Not from the middle of a draw
      Given the next cards in the stock are 2♣ 7♥ 9♦
      When I draw
      Then the waste ends with 2♣ 7♥ 9♦
      And foundation 2 is empty

  Rule: The second card of a suit follows, and no more

    Background:
      Given the base rank is 7

    @picture
    Example: The 8 joins its 7
      Given foundation 1 holds 7♠
      And the next cards in the stock are 2♣ 9♦ 8♠
      When I draw
      Then foundation 1 holds 7♠ 8♠

    Example: An 8 that was waiting in a column follows its 7 home
      Given foundation 1 holds 7♠
      And column 3 holds 9♣ 8♥
      And the next cards in the stock are 2♣ 9♦ 7♥
      When I draw
      Then foundation 2 holds 7♥ 8♥
      And column 3 holds 9♣

    Example: An 8 whose 7 is not home stays
      Given foundation 1 holds 7♠
      And the next cards in the stock are 2♣ 9♦ 8♥
      When I draw
      Then 8♥ is on top of the waste

    @picture
    Example: The 9 waits for you
      Given foundation 1 holds 7♠ 8♠
      And the next cards in the stock are 2♣ 4♦ 9♠
      When I draw
      Then 9♠ is on top of the waste

    Example: Sending the 9 home does not make the 10 follow
      Given foundation 1 holds 7♠ 8♠
      And the waste ends with 10♠ 9♠
      When I move 9♠ to a foundation
      Then nothing moved by itself
      And 10♠ is on top of the waste

  Rule: Automatic moves are made in a fixed order, until none is left

    After every move, the first of these that applies is
    done, again and again:

    1. fill the lowest-numbered empty column from the reserve;
    2. send home the top card of the reserve;
    3. send home the top card of a column, column 1 first;
    4. send home the top card of the waste.

    Background:
      Given the base rank is 7
      And foundation 1 holds 7♠

    @quick
    Example: One move sets off a chain
      Given the reserve holds K♦ 4♣ 8♥ 7♥ 2♦
      And column 1 holds 3♠
      When I move 2♦ to column 1
      Then foundation 2 holds 7♥ 8♥
      And the reserve holds K♦ 4♣
      And I have made 1 move

    @picture
    Example: A column is filled before anything goes home
      Given the reserve holds K♦ 4♣ 7♦ 2♦
      And column 1 holds Q♠
      And column 2 holds K♥
      And column 3 holds 8♦
      When I move Q♠ to column 2
      Then these cards moved by themselves:
        | card | from        | to           | by        |
        | 2♦   | the reserve | column 1     | refill    |
        | 7♦   | the reserve | foundation 2 | auto-play |
        | 8♦   | column 3    | foundation 2 | auto-play |
        | 4♣   | the reserve | column 3     | refill    |

    Example: The reserve goes before the columns, and the columns go in order
      Given the reserve holds K♦ 7♣ 7♦ 2♦
      And column 1 holds 3♠
      And column 2 holds 9♠ 8♦
      And column 3 holds 9♥ 8♣
      When I move 2♦ to column 1
      Then these cards moved by themselves:
        | card | from        | to           | by        |
        | 7♦   | the reserve | foundation 2 | auto-play |
        | 7♣   | the reserve | foundation 3 | auto-play |
        | 8♦   | column 2    | foundation 2 | auto-play |
        | 8♣   | column 3    | foundation 3 | auto-play |

    Example: The waste goes last
      Given column 2 holds 9♠ 8♦
      And the next cards in the stock are 2♣ 7♥ 7♦
      When I draw
      Then these cards moved by themselves:
        | card | from      | to           | by        |
        | 7♦   | the waste | foundation 2 | auto-play |
        | 8♦   | column 2  | foundation 2 | auto-play |
        | 7♥   | the waste | foundation 3 | auto-play |

    Example: A column that is emptied first gets the reserve's top card
      Given the reserve holds K♣ Q♣
      And column 1 holds 8♥
      And column 2 holds 8♦
      And the next cards in the stock are 2♣ 7♥ 7♦
      When I draw
      Then column 2 holds Q♣
      And column 1 holds K♣

    Example: Of two columns that could be emptied, the lower-numbered is first
      Given the reserve holds K♣ Q♣ 7♥ 7♦ 2♦
      And column 1 holds 8♥
      And column 2 holds 8♦
      And column 3 holds 3♠
      When I move 2♦ to column 3
      Then column 1 holds Q♣
      And column 2 holds K♣

    Example: A card that went home by itself cannot be called back
      Given column 1 holds 8♣
      And the next cards in the stock are 2♣ 9♦ 7♥
      When I draw
      And I move 7♥ to column 1
      Then the move is refused because a card that is home stays there

  Rule: Auto-play begins with the deal

    Background:
      Given the deck is in this order:
        """
        2♣ 5♦ 9♠ J♥ 3♣ K♦ 4♠ 6♥ Q♣ 10♦ A♠ 2♥ 4♦
        7♠
        5♣ 7♦ K♠ 3♥
        9♦ Q♥ 2♠ A♣ 4♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ K♣ A♦ 2♦ 3♦ 6♦ J♦
        8♦ Q♦ A♥ 4♥ 5♥ 7♥ 8♥ 9♥ 10♥ K♥ 3♠ 5♠ 6♠ 8♠ 10♠ J♠ Q♠
        """

    @picture
    Example: A 7 dealt to column 2 goes home, and the reserve takes its place
      When the cards are dealt
      Then foundation 2 holds 7♦
      And column 2 holds 4♦
      And the reserve has 12 cards

    Example: That is part of the deal, and cannot be undone
      When the cards are dealt
      Then there is nothing to undo
