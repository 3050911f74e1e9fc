Feature: The deal

  Canfield, called Demon in Britain, is a game for one player and one deck of
  52 cards. You win by moving every card to the four foundations, one for each
  suit. A card on a foundation is said to be home.

  The table has five kinds of pile:

  - the reserve, 13 cards of which only the top one is face up;
  - four foundations, where the suits are collected;
  - four columns, where you park cards in order until they can go home;
  - the stock, face down, from which you draw;
  - the waste, where drawn cards land face up.

  A move is either a draw from the stock, or taking a face-up card to a column
  or a foundation. The chapters that follow say which moves are allowed.

  In this book a pile is listed from its bottom card to its top card, so in
  9♠ 8♥ it is the 8♥ that lies on top. The stock alone is listed in the order
  in which it will be drawn. An example names only the cards that matter, and
  uses the standard rules unless it says otherwise.

  Background:
    Given the deck is in this order:
      """
      2♣ 5♦ 9♠ J♥ 3♣ K♦ 4♠ 6♥ Q♣ 10♦ A♠ 2♥ 4♦
      7♠
      5♣ J♦ K♠ 3♥
      9♦ Q♥ 2♠ A♣ 4♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ K♣ A♦ 2♦ 3♦ 6♦ 7♦
      8♦ Q♦ A♥ 4♥ 5♥ 7♥ 8♥ 9♥ 10♥ K♥ 3♠ 5♠ 6♠ 8♠ 10♠ J♠ Q♠
      """

  Rule: The first 13 cards make the reserve, and only the last of them is face up

    @picture
    Example: The 13th card lies on top
      When the cards are dealt
      Then the reserve has 13 cards
      And 4♦ is on top of the reserve

    Example: The top card is ready to play
      When I move 4♦ to column 1
      Then column 1 holds 5♣ 4♦

    Example: The card beneath it is not
      When I move 2♥ to column 4
      Then the move is refused because the card is face down

  Rule: The 14th card starts the first foundation, and its rank is the base rank

    Every foundation of this game will start from that rank.

    @picture @whole-table
    Example: A 7 is dealt, so the base rank is 7
      Then foundation 1 holds 7♠
      And the base rank is 7
      And foundation 2 is empty

    Example: No other rank will do
      When I move 5♣ to a foundation
      Then the move is refused because a foundation starts with the base rank

  Rule: The next four cards start the four columns

    @picture
    Example: One card each, face up
      Then column 1 holds 5♣
      And column 2 holds J♦
      And column 3 holds K♠
      And column 4 holds 3♥

    Example: They cannot be piled up at will
      When I move 3♥ to column 1
      Then the move is refused because a column builds down one rank at a time

  Rule: The last 34 cards are the stock, and the waste starts empty

    @picture
    Example: The game is ready
      Then the stock has 34 cards
      And the waste is empty
      And I have made 0 moves
      And the game goes on

    @frontispiece
    Example: The 19th card is the first to be turned
      When I draw
      Then the waste holds 9♦ Q♥ 2♠

    Example: A card in the stock must be drawn before it can play
      When I move Q♥ to column 3
      Then the move is refused because the card is face down

    Example: So must the card on top of the stock
      When I move 9♦ to a foundation
      Then the move is refused because the card is face down
