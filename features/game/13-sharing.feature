Feature: Sharing a game

  Share gives you a link, or some text, to send to a friend. Your friend pastes
  it into Share, in their own game. Here your phone stands in for the friend.

  Rule: A deal travels with its rules

    @quick
    Example: A draw 1 deal opens as draw 1
      When I visit a page with the seed "21"
      And the page sets draw to "1"
      And I draw
      And I share this deal
      And I turn to my phone
      And I paste it inside a chat message
      Then the seed shown is "21"
      And the game is draw 1
      And I have made 0 moves

  Rule: A position travels with the moves that led to it

    Example: Your friend plays on from where you are
      When I visit a page with the seed "21"
      And I draw 3 times
      And I undo
      And I share this position
      And I turn to my phone
      And I paste it inside a chat message
      Then I have made 2 moves
      And I have used 0 hints, 0 undos and 0 restarts

  Rule: A result says how you did, and names no card

    Example: Your friend gets the same deal from its start
      Given the game is draw 1
      When I visit a page with the seed "2031-04-08"
      And I draw
      And I undo
      And I auto finish
      And I share my result
      Then the shared text begins:
        """
        Canfield, Draw 1 · Deal 2031-04-08
        Won
        Moves 1 · Time 0:00 · Hints 0 · Undos 1
        """
      When I turn to my phone
      And I paste it inside a chat message
      Then I have made 0 moves

    Example: When your friend has played it, they see both results
      Given the game is draw 1
      When I visit a page with the seed "2031-04-08"
      And I draw
      And I auto finish
      And I share my result
      And I turn to my phone
      And I paste it inside a chat message
      And I auto finish
      Then the table says "You: Won · Moves 1"
      And the table says "Your friend: Won · Moves 2"
      And the table says "You did better"

  Rule: A link that is opened again goes back to your own progress

    Example: Two draws into a friend's deal
      When I visit a page with the seed "21"
      And I paste "https://example.com/?seed=7"
      And I draw 2 times
      And I paste "https://example.com/?seed=8"
      And I paste "https://example.com/?seed=7"
      Then I have made 2 moves

  Rule: A day's deal is that day's deal, however it reaches you

    Example: A friend sends today's
      When I visit a page with the seed "21"
      And I deal today's deal
      And I share this deal
      And I turn to my phone
      And I paste it inside a chat message
      Then today's deal is on the table

  Rule: Today's deal never takes the rules of a friend's game

    Example: After a friend's draw 1 deal, it is still draw 3
      When I visit a page with the seed "21"
      And I paste "https://example.com/?seed=7&draw=1"
      Then the game is draw 1
      When I deal today's deal
      Then the game is draw 3

  Rule: Opening a friend's game sets yours aside

    Scenario Outline: A deal named in "<text>"
      When I visit a page with the seed "21"
      And I draw
      And I paste "<text>"
      Then the seed shown is "<seed>"
      And I have played 0 games

      Examples:
        | text                         | seed         |
        | Rainy Sunday                 | rainy sunday |
        | try k3f9a2bc, it is horrible | k3f9a2bc     |
