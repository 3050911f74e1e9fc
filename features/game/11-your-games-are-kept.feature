Feature: Your games are kept

  A page with a storage key keeps every game that you start. You can play in
  two windows, or on two devices, and no move is lost.

  Rule: Open windows follow each other

    @quick
    Example: A draw in one window goes on from the moves made in another
      When I visit a page with the seed "21"
      And I draw 2 times
      And I turn to a second window
      And I turn to the first window
      And I draw 3 times
      And I turn to a second window
      And I draw
      And I turn to the first window
      And I reload the page
      Then I have made 6 moves

    Example: A game that you give up leaves the other window too
      When I visit a page with the seed "21"
      And I draw
      And I turn to a second window
      And I ask for a new game
      And I turn to the first window
      Then I have made 0 moves
      And I have won 0 of 1 game

    Example: A day that you open stays, while another window plays something else
      When I visit a page with the seed "21"
      And I draw
      And I turn to a second window
      And I pick yesterday in the calendar
      And I turn to the first window
      And I draw
      And I turn to a second window
      Then yesterday's deal is on the table

  Rule: When two devices go different ways, both games are kept

    The table shows a won game, or else the one with more moves. It does not
    matter which was played last.

    Background:
      When I visit a page with the seed "21"
      And I draw 4 times
      And I turn to my phone
      And I draw
      And I bring over the records from the first window

    Example: The longer game is on the table
      Then I have made 4 moves

    Example: The shorter one can be taken up again
      When I take up my game of 1 move
      And I draw
      Then my games are, the last played first:
        | outcome | moves |
        | playing | 2     |
        | playing | 4     |

  Rule: A game that you carry on replaces its earlier copy

    Example: An undo on the phone holds on the first device
      When I visit a page with the seed "21"
      And I draw 3 times
      And I turn to my phone
      And I bring over the records from the first window
      And I undo
      And I turn to the first window
      And I bring over the records from my phone
      Then I have made 2 moves
      And my games are, the last played first:
        | outcome | moves |
        | playing | 2     |

  Rule: Only New game gives a game up

    Background:
      When I visit a page with the seed "21"
      And I draw 2 times

    Example: New game counts a loss
      When I ask for a new game
      Then I have won 0 of 1 game
      And the page has heard of these endings: "lost"

    Example: A page that changes its rules only sets the game aside
      When the page switches to draw 1
      Then I have made 0 moves
      When the page switches to draw 3
      Then I have made 2 moves
      And I have played 0 games

    Example: So does another seed from the page
      When the page sets seed to "22"
      And the page sets seed to "21"
      Then I have made 2 moves
      And I have played 0 games

  Rule: A deal counts once

    A deal is a deck under one set of rules. It counts as won if you ever win
    it, on any device. The deal in these examples finishes by itself.

    Background:
      Given the game is draw 1
      When I visit a page with the seed "2031-04-08"

    Example: Winning it on two devices is one win
      When I auto finish
      And I turn to my phone
      And I auto finish
      And I bring over the records from the first window
      Then I have won 1 of 1 game

    Example: A later win takes the place of a loss
      When I draw
      And I ask for a new game
      Then I have won 0 of 1 game
      When I take up my game of 1 move
      And I undo
      And I auto finish
      Then I have won 1 of 1 game

  Rule: A win is never replaced

    If you restart a game that you have won, or undo and play differently, that
    is a new game beside it.

    Background:
      Given the game is draw 1
      When I visit a page with the seed "2031-04-08"
      And I draw
      And I auto finish

    Example: Playing it again from the start
      When I restart
      And I draw
      Then my games are, the last played first:
        | outcome | moves |
        | playing | 1     |
        | won     | 2     |

    Example: Looking back through it changes nothing
      When I undo 2 times
      Then my games are, the last played first:
        | outcome | moves |
        | won     | 2     |

  Rule: A stuck game is lost for as long as it stands there

    Twelve draws show the whole stock. After that, this move leaves no other.

    Background:
      When I visit a page with the seed "16"
      And I draw 12 times
      And I move 3♦ to column 3

    Example: Leaving it for another game does not save it
      When I pick yesterday in the calendar
      Then I have won 0 of 1 game

    Example: An undo makes it unfinished again
      When I undo
      Then I have played 0 games

  Rule: One calendar shows the daily deals that you have started, under any rules

    Example: One day is given up, one is only looked at, and one is under way
      When I visit a page with the seed "daily"
      And the page sets date to "2026-12-01"
      And I draw
      And I ask for a new game
      And the page sets date to "2026-12-02"
      And the page sets date to "2026-12-03"
      And I draw
      Then my calendar shows:
        | date       | outcome |
        | 2026-12-01 | lost    |
        | 2026-12-03 | playing |

    Example: A day that you won stays won when the rules change
      Given the game is draw 1
      When I visit a page with the seed "daily"
      And the page sets date to "2031-04-08"
      And I auto finish
      And the page switches to draw 3
      Then my calendar shows:
        | date       | outcome |
        | 2031-04-08 | won     |
