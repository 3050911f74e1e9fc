Feature: Winnable deals and the daily deal

  About three standard deals in ten cannot be won, however well you play. If you
  would rather know that a win is there to be found, ask for winnable deals. The
  deck is still shuffled fairly; deals that the solver cannot win at once are
  passed over, so those you get are on the easier side.

  Rule: With winnable deals, every new game can be won

    Background:
      Given only winnable deals are dealt

    Scenario Outline: A new game of draw <draw> is proved before you see it
      Given the game is draw <draw>
      When I deal the seed "10"
      And I ask for a new game
      And I ask whether the game can still be won
      Then the answer is yes

      Examples:
        | draw |
        | 3    |
        | 1    |

    Example: Even under rules that few deals survive
      Given 2 redeals are allowed
      When I deal the seed "10"
      And I ask for a new game
      And I ask whether the game can still be won
      Then the answer is yes

    Example: The seed shown still brings the deal back
      When I deal the seed "10"
      And I ask for a new game
      And I deal the seed that is shown
      Then the two deals are the same

    Example: A seed that you name is dealt as it is, even if it is lost
      When I deal the seed "10"
      And I ask whether the game can still be won
      Then the answer is no

  Rule: The seed "daily" gives everyone the same winnable deal on the same date

    The seed is the date. If that deal cannot be won, the date with -2 after it
    is tried, then with -3, and so on.

    Example: Another date is another deal
      When I deal the seed "daily"
      And I deal the seed "1999-12-31"
      Then the two deals differ

    Example: Asking for winnable deals changes nothing
      When I deal the seed "daily"
      And the page sets date to "2026-12-20"
      Then the seed shown is "2026-12-20-2"
      When the page sets winnable to "true"
      Then the seed shown is "2026-12-20-2"

    Example: Today's deal can be won
      When I deal the seed "daily"
      And I ask whether the game can still be won
      Then the answer is yes
      And the seed shown is today's date, with or without a number

    Example: Asking again does not give another one
      When I deal the seed "daily"
      And I deal the seed "daily"
      Then the two deals are the same
