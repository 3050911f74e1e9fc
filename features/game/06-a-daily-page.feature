Feature: A daily page

  A newspaper can deal everyone the same game each day, keep an archive of past
  days, and run it as a contest.

  Rule: Any day's deal can be asked for by its date

    Example: The page and its server agree on the deal
      When I deal the seed "daily"
      And the page sets date to "2026-12-20"
      Then the seed shown is "2026-12-20-2"
      And a server finds the same seed for "2026-12-20"

    Example: Each day keeps its own game, and turning to another costs nothing
      When I deal the seed "daily"
      And the page sets date to "2026-12-01"
      And I draw 2 times
      And the page sets date to "2026-12-02"
      Then I have made 0 moves
      When the page sets date to "2026-12-01"
      Then I have made 2 moves
      And I have played 0 games

  Rule: A contest may limit undo

    Example: The one undo is used up
      When I deal the seed "21"
      And the page sets undos to "1"
      And I draw 2 times
      And I undo
      Then I have made 1 move
      And there is nothing to undo

  Rule: While the page has paused the game, nothing that you do counts

    Example: A draw during an advert
      When I deal the seed "21"
      And the page sets paused to "true"
      And I try to draw
      And the page sets paused to "false"
      Then I have made 0 moves

  Rule: The page is told what happened

    Background:
      Given the base rank is A
      And the waste holds K♠
      And every other card is home

    Example: Only the first win of a game is its first
      When I move K♠ to a foundation
      Then the page has heard of a first win
      When I undo
      And I redo
      Then the page has heard of a repeated win

    Example: A game ends once
      When I move K♠ to a foundation
      And I undo
      And I redo
      Then the page has heard of these endings: "won"

    Example: Each change has its kind, and help is counted
      When I ask for a hint
      And I draw
      And I undo
      And I restart
      Then the page has heard of these changes: "hint, move, undo, restart"
      And I have used 1 hint, 1 undo and 1 restart

  Rule: Your records can follow you to another device

    Example: The game in progress and the statistics come along, once
      When I deal the seed "21"
      And I draw
      And I ask for a new game
      And I draw 2 times
      And I take my records to another device, twice
      Then I have made 2 moves
      And I have played 1 game
