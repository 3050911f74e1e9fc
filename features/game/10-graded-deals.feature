Feature: Graded deals

  You can ask for easy, medium or hard deals. All are proved winnable. The grade
  tells how far a simple model of a player gets, who cannot see the hidden cards,
  on this deal and on others under the same rules. It was not measured on people.

  Rule: A graded deal can be won, but not by auto finish alone

    Scenario Outline: A new <grade> game of draw <draw>
      Given the game is draw <draw>
      When I deal the seed "10"
      And the page sets difficulty to "<grade>"
      And I ask for a new game
      Then auto finish is not offered
      And the seed shown begins with "<mark>"
      When I ask whether the game can still be won
      Then the answer is yes

      Examples:
        | grade  | draw | mark |
        | easy   | 1    | e-   |
        | medium | 3    | m-   |
        | hard   | 3    | h-   |

    Example: Its seed brings it back, on any page
      When I deal the seed "10"
      And the page sets difficulty to "hard"
      And I ask for a new game
      And I deal the seed that is shown
      Then the two deals are the same

  Rule: Where a grade would mean nothing, the deal is only winnable

    In Storehouse the simple player wins nearly every winnable deal, and in Casino
    hardly any. New game offers no grades there.

    Scenario Outline: A hard game of <variant>
      When I deal the seed "10"
      And the page sets variant to "<variant>"
      And the page sets difficulty to "hard"
      And I ask for a new game
      Then the seed shown has no grade
      When I ask whether the game can still be won
      Then the answer is yes

      Examples:
        | variant    |
        | storehouse |
        | casino     |

  Rule: Only a deal of the element's own choosing is graded

    Example: A seed that you name is dealt as it is
      When I deal the seed "10"
      And the page sets difficulty to "easy"
      Then the seed shown is "10"

    Example: The daily deal stays the same for everyone, and becomes a winnable one
      When I deal the seed "daily"
      And the page sets difficulty to "hard"
      And I ask whether the game can still be won
      Then the answer is yes
      And the seed shown is today's date, with or without a number

    Example: A game under way is left alone
      When I deal the seed "10"
      And I ask for a new game
      And I draw
      And the page sets difficulty to "easy"
      Then I have made 1 move
