Feature: Puzzles

  A page turns a game into a puzzle by setting a goal: to win, to empty the
  reserve, or to get one card to its foundation. It may limit the moves too.

  Rule: The table says the goal, and says when it is met

    Background:
      Given a page has this game:
        """
        <canfield-game position="base: A; reserve: 6S 7H; columns: 8S / QD; waste: 7D"
          goal="reserve" max-moves="2">
        """

    @quick
    Example: The reserve is emptied in two moves
      Then the table says "Goal: empty the reserve. 2 moves left"
      When I move 7♥ to column 1
      Then the table says "1 move left"
      When I move 6♠ to column 1
      Then the table says "Goal reached!"
      And the page has heard that the goal was "met"

    Example: Playing on does not undo that
      When I move 7♥ to column 1
      And I move 6♠ to column 1
      And I draw
      Then the table says "Goal reached!"
      And the page has heard that the goal was "met"

  Rule: A goal is missed when the moves run out, or the game is stuck

    Example: The wrong 7 takes the only place
      Given a page has this game:
        """
        <canfield-game position="base: A; reserve: 6S 7H; columns: 8S / QD; waste: 7D"
          goal="reserve" max-moves="2">
        """
      When I move 7♦ to column 1
      And I draw
      Then the table says "Goal missed: you have used all your moves."
      And the page has heard that the goal was "missed"

    Example: One move late is too late
      Given a page has this game:
        """
        <canfield-game position="base: 5; waste: 8C 7C; home: 6C" goal="8C" max-moves="1">
        """
      When I move 7♣ to a foundation
      And I move 8♣ to a foundation
      Then the table says "Goal missed"
      And the page has heard that the goal was "missed"

    Example: A stuck game needs no limit
      Given a page has this game:
        """
        <canfield-game goal="win"
          position="base: A; reserve: 9S QC JS; waste: 8S; columns: TS / QS / KS / KC; rest: home">
        """
      When I move 8♠ to a foundation
      Then the table says "Goal missed: no useful move is left."
      And the page has heard that the goal was "missed"

  Rule: You can try again, or have the solution shown

    The moves that the page has made are part of the puzzle. They are not
    counted, and cannot be taken back.

    Background:
      Given a page has this game:
        """
        <canfield-game position="base: A; reserve: 6S 7H 8S; columns: 9D / QD; waste: 7D"
          moves="8S>1" goal="reserve" max-moves="2">
        """

    Example: Trying again goes back to the start of the puzzle
      When I move 7♦ to column 1
      And I draw
      And I try the puzzle again
      Then column 1 holds 9♦ 8♠
      And the table says "2 moves left"
      And there is nothing to undo

    Example: The solution is played from the start
      When I move 7♦ to column 1
      And I ask for the solution
      Then column 1 holds 9♦ 8♠ 7♥ 6♠
      And the table says "That is the solution."

    Example: A hint leads to the goal
      When I ask for a hint
      Then the hint is to move 7♥ to column 1

  Rule: A page can turn the reserve face up, and the rules stay as they are

    A puzzle is fair if the player can see every card that it needs.

    Background:
      Given a page has this game:
        """
        <canfield-game position="base: A; reserve: 9C 6S 7H; columns: 7D / 8S / QD / JC" reveal="reserve">
        """

    Example: Every card shows, before and after a move
      Then I can see 9♣ 6♠ 7♥ in the reserve
      When I move 7♥ to column 2
      Then I can see 9♣ 6♠ in the reserve

    Example: The reserve still fills an empty column
      When I move 7♦ to column 2
      Then column 1 holds 7♥

    Example: Another deal is not revealed
      When I paste "21"
      Then I can see one card in the reserve

  Rule: A puzzle that is shared is still a puzzle

    Background:
      Given a page has this game:
        """
        <canfield-game position="base: A; reserve: 6S 7H 8S; columns: 9D / QD; waste: 7D"
          moves="8S>1" goal="reserve" max-moves="2" reveal="reserve">
        """
      When I move 7♥ to column 1

    Example: Your friend gets the goal, the limit and the open cards
      When I share this deal
      And I visit a page with the seed "21"
      And I paste it inside a chat message
      Then the table says "Goal: empty the reserve. 2 moves left"
      And I can see 6♠ 7♥ in the reserve
      When I move 7♥ to column 1
      And I move 6♠ to column 1
      Then the table says "Goal reached!"

    Example: The moves that you have made count against the limit
      When I share this position
      And I visit a page with the seed "21"
      And I paste it inside a chat message
      Then the table says "Goal: empty the reserve. 1 move left"

    Example: The goal ends with the puzzle
      When I share this deal
      And I visit a page with the seed "21"
      And I paste it inside a chat message
      And I deal a game of draw 1
      Then the table does not say "Goal"
      And I can see one card in the reserve
