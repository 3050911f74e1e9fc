Feature: Saves and replays

  A game can be written down as one line of text, called a save. A page that is
  given a save opens it: as a game to go on with, or as a replay.

  Background:
    When I deal the seed "21"
    And I draw 3 times

  Rule: A save opens where it was left

    @quick
    Example: A friend plays on from my position
      When a page opens my game
      Then I have made 3 moves
      When I draw
      Then I have made 4 moves

    Example: The moves that led there can be taken back
      When a page opens my game
      And I undo 3 times
      Then the waste is empty

  Rule: A replay starts from the deal, and can only be watched

    @quick
    Example: Forward and back, one move at a time
      When a page replays my game
      Then I have made 0 moves
      When I step forward 2 times
      And I step back
      Then I have made 1 move

    Example: Touching the cards changes nothing
      When a page replays my game
      And I try to draw
      Then I have made 0 moves
      When I step forward 3 times
      Then there is nothing to redo

  Rule: A server can check a save, move by move

    Example: It finds the position that I see
      Then a server reads my save as 3 moves of the seed "21"

    Example: It refuses a move that the rules forbid
      Then a server refuses my save with an auto finish added
