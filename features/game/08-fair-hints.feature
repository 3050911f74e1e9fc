Feature: Fair hints

  An ordinary hint wins because it sees the hidden cards, so it teaches little.
  A fair hint knows only what you have seen. It imagines many ways that the other
  cards might lie, suggests what does best in them, and gives a short reason.

  A card is seen once it has lain face up or passed through the waste, even in a
  move that you have since undone.

  Rule: A fair hint is the same wherever the unseen cards lie

    Background:
      Given the base rank is A
      And column 1 holds Q♦
      And column 2 holds J♠
      And column 3 holds Q♠
      And column 4 holds 10♠
      And the waste holds Q♥ K♣ K♦ 10♣ Q♣

    Example: An ordinary hint peeks under the King of spades
      Given the reserve holds 9♠ K♥ J♣ K♠
      And every other card is home
      When I ask for a hint
      Then the hint is to move Q♦ to a foundation

    Scenario Outline: A fair hint does not, with <below> under the King
      Given the reserve holds <below> K♠
      And every other card is home
      When the page sets hints to "fair"
      And I ask for a hint
      Then the hint is to move J♠ to column 1
      And the game is marked as assisted

      Examples:
        | below    |
        | 9♠ K♥ J♣ |
        | 9♠ J♣ K♥ |

  Rule: A fair hint says why

    Example: A stock that comes round again is best seen whole first
      When I deal the seed "21"
      And the page sets hints to "fair"
      And I ask for a hint
      Then the hint is to draw
      And the hint says "It shows more of the stock."

    Example: The reserve is the thing to clear
      Given the base rank is A
      And the reserve holds K♠ Q♠ J♠
      And column 1 holds K♣
      And column 2 holds K♦
      And column 3 holds K♥
      And column 4 holds 10♠
      And every other card is home
      When the page sets hints to "fair"
      And I ask for a hint
      Then the hint says "It frees a reserve card."

  Rule: Under casino scoring, a hint brings home what it can, even in a game that is lost

    Scenario Outline: Hints that are <hints> get all 42 cards that can be got
      Given auto-play is off
      And the game is draw 1
      And 0 redeals are allowed
      And only top cards and whole columns move
      And the base rank is 10
      And the reserve holds 8♥
      And column 1 holds 6♥
      And column 2 holds 8♣ 7♦ 6♣
      And column 3 holds 9♥ 8♠ 7♥
      And column 4 holds 8♦ 7♠
      And the waste holds 9♦ 7♣ 4♥ 9♣ 9♠ 5♥
      And every other card is home
      When the page sets scoring to "casino"
      And the page sets hints to "<hints>"
      And I ask for a hint
      Then the hint says "Hint:"
      When I follow the hints to the end
      Then the game is stuck
      And my score is 158

      Examples:
        | hints |
        | on    |
        | fair  |

  Rule: Fair hints never go in circles, but they can lose a game that could be won

    Background:
      Given the base rank is A
      And column 1 holds Q♦
      And column 2 holds J♠
      And column 3 holds Q♠
      And column 4 holds 10♠
      And the waste holds Q♥ K♣ K♦ 10♣ Q♣

    Scenario Outline: With <below> under the King, the game ends <ending>
      Given the reserve holds <below> K♠
      And every other card is home
      When the page sets hints to "fair"
      And I follow the hints to the end
      Then the game is <ending>

      Examples:
        | below    | ending |
        | 9♠ J♣ K♥ | won    |
        | 9♠ K♥ J♣ | stuck  |

  Rule: A fair hint does not know that a deal is lost

    Example: It starts on a lost deal as on any other
      When I deal the seed "10"
      And the page sets hints to "fair"
      And I ask for a hint
      Then the hint says "It shows more of the stock."
