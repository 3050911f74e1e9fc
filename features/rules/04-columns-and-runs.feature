Feature: Columns and runs

  The four columns are your working space. A column builds down: each card is
  one rank lower than the card beneath it, and of the other colour. Hearts and
  diamonds are red; spades and clubs are black.

  A card in a column, with all the cards that lie on it, is a run. A run moves
  as one, and is named by its deepest card.

  Rule: A column builds down one rank at a time

    Background:
      Given column 1 holds 10♠

    @picture
    Example: A 9 goes on a 10
      Given 9♥ is on top of the waste
      When I move 9♥ to column 1
      Then column 1 holds 10♠ 9♥

    @picture
    Scenario Outline: A 10 does not take <what>
      Given <card> is on top of the waste
      When I move <card> to column 1
      Then the move is refused because a column builds down one rank at a time

      Examples:
        | card | what       |
        | 8♥   | an 8       |
        | 10♥  | another 10 |
        | J♥   | a Jack     |

  Rule: A column alternates red and black

    @picture
    Scenario Outline: <card> goes on <top>
      Given column 2 holds <top>
      And <card> is on top of the waste
      When I move <card> to column 2
      Then column 2 holds <top> <card>

      Examples:
        | top | card |
        | 5♣  | 4♦   |
        | 5♥  | 4♠   |

    @picture
    Scenario Outline: <card> does not go on <top>
      Given column 2 holds <top>
      And <card> is on top of the waste
      When I move <card> to column 2
      Then the move is refused because a column alternates red and black

      Examples:
        | top | card |
        | 5♣  | 4♠   |
        | 5♥  | 4♦   |

  Rule: Any card of a column moves together with the cards on it

    Only the run's deepest card has to fit where it lands.

    Background:
      Given column 1 holds J♦ 10♠ 9♥ 8♣

    Example: The top card moves alone
      Given column 3 holds 9♦
      When I move 8♣ to column 3
      Then column 3 holds 9♦ 8♣
      And column 1 holds J♦ 10♠ 9♥

    @quick @picture
    Example: Part of a column moves
      Given column 3 holds J♥
      When I move 10♠ to column 3
      Then column 3 holds J♥ 10♠ 9♥ 8♣
      And column 1 holds J♦

    Example: A whole column moves
      Given column 4 holds K♥ Q♣
      When I move J♦ to column 4
      Then column 4 holds K♥ Q♣ J♦ 10♠ 9♥ 8♣

    Example: A run cannot move to the column that it is in
      When I move 10♠ to column 1
      Then the move is refused because the card is in that column already

    @picture
    Example: It is not enough that the top card of the run fits
      Given column 3 holds 9♦
      When I move 10♠ to column 3
      Then the move is refused because a column builds down one rank at a time

  Rule: A column has no greatest length

    With auto-play off, a column can go round the ring of ranks more than once.

    Background:
      Given the base rank is 7
      And auto-play is off
      And column 1 holds 6♠ 5♥ 4♠ 3♥ 2♠ A♥ K♠ Q♥ J♠ 10♥ 9♠ 8♥ 7♠ 6♥ 5♠ 4♥ 3♠ 2♥ A♠

    @picture
    Example: A twentieth card is welcome
      Given K♥ is on top of the waste
      When I move K♥ to column 1
      Then column 1 has 20 cards

    Example: A long run moves like any other
      Given column 2 holds 4♣
      When I move 3♥ to column 2
      Then column 1 holds 6♠ 5♥ 4♠
      And column 2 has 17 cards

    Example: A run that would fit on its own top card still cannot move there
      Given foundation 1 holds 7♥
      And column 2 holds 6♣ 5♦ 4♣ 3♦ 2♣ A♦ K♣ Q♦ J♣ 10♦ 9♣ 8♦ 7♣ 6♦ 5♣ 4♦ 3♣ 2♦ A♣ K♦ Q♣ J♦ 10♣ 9♦ 8♣ 7♦
      When I move 6♣ to column 2
      Then the move is refused because the card is in that column already

    Example: Only the top of the column can be built on
      Given 5♦ is on top of the waste
      When I move 5♦ to column 1
      Then the move is refused because a column builds down one rank at a time
