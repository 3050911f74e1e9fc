Feature: New games and old ones

  New game lets you choose the kind of deal and the rules. My games has a
  calendar of daily deals, and a list of the games that you have started.

  Background:
    When I visit a page with the seed "21"
    And I draw 2 times

  Rule: A choice in New game does nothing until you press Deal

    Example: Closing the panel leaves your game as it was
      When I choose draw 1, but do not deal
      Then I have made 2 moves
      And the game is draw 3
      When I ask for a new game
      Then the game is draw 3

    @quick
    Example: Deal gives up your game, and deals other cards
      When I deal a game of draw 1
      Then the game is draw 1
      And the two deals differ
      And I have won 0 of 1 game

  Rule: The next game is like the last

    Example: The rules and the grade carry over
      When I deal a game of draw 1
      And I deal an easy game
      And I ask for a new game
      Then the game is draw 1
      And the seed shown begins with "e-"

  Rule: There is a deal for every day, and it can be won

    Example: Today's is in New game
      When I deal today's deal
      And I ask whether the game can still be won
      Then today's deal is on the table
      And the answer is yes

    Example: A past day's is in the calendar, and your game waits
      When I pick yesterday in the calendar
      Then yesterday's deal is on the table
      When I press Resume on my game of 2 moves
      Then I have made 2 moves
      And I have played 0 games

  Rule: A finished game can be tried again

    Example: The same cards, from the start
      When I ask for a new game
      And I press Try again on my game of 2 moves
      Then the seed shown is "21"
      And I have made 0 moves
      When I draw
      Then my games are, the last played first:
        | outcome | moves |
        | playing | 1     |
        | lost    | 2     |
