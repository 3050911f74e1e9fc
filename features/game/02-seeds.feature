Feature: Seeds

  Every shuffled deck has a name, called its seed. A seed is any text: a number,
  a word, a date. Give a friend your seed and they get your deck, on any device,
  today or in ten years.

  Rule: A seed always gives the same deal

    @picture @whole-table
    Example: Seed 42, for good
      Given auto-play is off
      When I deal the seed "42"
      Then the base rank is 9
      And 4♦ is on top of the reserve
      And column 1 holds J♣
      And column 2 holds 8♦
      And column 3 holds J♠
      And column 4 holds 3♣

    Scenario Outline: So is the seed "<seed>"
      Given auto-play is off
      When I deal the seed "<seed>"
      Then <reserve> is on top of the reserve
      And foundation 1 holds <foundation>
      And column 1 holds <column 1>

      Examples: A word, a date, and a rare number at which the shuffle must pick again to stay fair
        | seed       | reserve | foundation | column 1 |
        | demon      | 5♣      | J♥         | 3♦       |
        | 2026-12-25 | 10♦     | 8♦         | 7♠       |
        | 8543756    | K♦      | A♠         | 4♦       |

    Example: Dealing it again changes nothing
      When I deal the seed "rainy sunday"
      And I draw
      And I deal the seed "rainy sunday"
      Then the two deals are the same

    Example: Another seed is another deal
      When I deal the seed "42"
      And I deal the seed "43"
      Then the two deals differ

  Rule: Capitals, and spaces at either end, do not matter

    Scenario Outline: "<first>" is the same seed as "<second>"
      When I deal the seed "<first>"
      And I deal the seed "<second>"
      Then the two deals are the same

      Examples:
        | first | second |
        | demon | DEMON  |
        | café  | CAFÉ   |

    Example: Stray spaces are dropped
      When I deal the seed "  Demon "
      Then the seed shown is "demon"

    Scenario Outline: "<first>" is not the same seed as "<second>"
      When I deal the seed "<first>"
      And I deal the seed "<second>"
      Then the two deals differ

      Examples:
        | first   | second |
        | red fox | redfox |
        | café    | cafe   |
        | 7       | 007    |

  Rule: A seed gives the same deck under all rules

    @quick
    Example: Switching to draw 1 starts the same deal again
      When I deal the seed "42"
      And I draw
      And the page switches to draw 1
      Then the two deals are the same
      And the game is draw 1
      And the seed shown is "42"

    Example: The moves made so far do not carry over
      When I deal the seed "42"
      And I draw
      And the page switches to draw 1
      Then there is nothing to undo

  Rule: A new game has a fresh seed, which is shown

    Example: The seed shown brings the deal back
      When I deal the seed "42"
      And I ask for a new game
      And I deal the seed that is shown
      Then the two deals are the same

    Example: A new game is not the old one again
      When I deal the seed "42"
      And I ask for a new game
      Then the two deals differ
