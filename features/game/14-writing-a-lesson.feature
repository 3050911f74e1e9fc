Feature: Writing a lesson

  Anyone can set up a table in a web page by naming a few cards, and add moves,
  comments and arrows. A card is written as its rank and then its suit: 7H is
  the 7♥, and 10D or TD is the 10♦.

  Rule: A position names only the cards that matter

    Each pile is listed from its bottom card to its top card. The other cards
    are put where they set nothing off.

    @picture
    Example: A reserve, two columns and a foundation
      Given a page has this game:
        """
        <canfield-game position="base: 5; reserve: 9C 7H; columns: 8S / AS KH; home: 6C">
        """
      Then the reserve holds 9♣ 7♥
      And column 2 holds A♠ K♥
      And foundation 1 holds 5♣ 6♣
      When I move 7♥ to column 1
      Then column 1 holds 8♠ 7♥

    Example: An endgame, with every other card home
      Given a page has this game:
        """
        <canfield-game position="base: A; columns: KS QH / - / KH; rest: home">
        """
      Then column 2 is empty
      And foundation 3 holds A♥ up to J♥
      And the stock is empty

    Example: Case, spaces and suit signs make no difference
      Given a page has this game:
        """
        <canfield-game position="Base:5   COLUMNS : 10♦ 9s/q♣">
        """
      Then column 1 holds 10♦ 9♠
      And column 2 holds Q♣

    Example: It outranks a seed, and counts for nothing
      Given a page has this game:
        """
        <canfield-game seed="21" position="base: A; columns: KS; rest: home">
        """
      When I move K♠ to a foundation
      Then the game is won
      And no game has been counted

  Rule: Moves are made from the start

    A move is a draw, or a card with the number of its new column or the word
    "home".

    Example: The game opens after them
      Given a page has this game:
        """
        <canfield-game position="base: 5; reserve: 7C 7H; columns: 9H 8S; home: 6C"
          moves="7H>1 7C>home draw">
        """
      Then column 1 holds 9♥ 8♠ 7♥
      And foundation 1 holds 5♣ 6♣ 7♣
      And I have made 3 moves

    Example: They can follow a seed's deal too
      Given a page has this game:
        """
        <canfield-game seed="21" moves="draw draw">
        """
      Then I have made 2 moves
      And the seed shown is "21"

  Rule: In a replay, each move shows its comment

    A comment follows its move, between braces. It may hold marks, between
    square brackets.

    Background:
      Given a page has this game:
        """
        <canfield-game replay position="base: A; reserve: QH; columns: KS / KH / KC / KD; rest: home"
          moves="{The Queen is in the way. [QH]} QH>home {Only Kings are left.} finish">
        """

    @quick
    Example: A comment comes and goes with its move
      Then the table says "The Queen is in the way."
      And the table says "Marked: Queen of hearts."
      When I step forward
      Then the table says "Only Kings are left."
      And the table does not say "Queen is in the way"

    Example: A replay that ends in a win says so
      When the page seeks move 2
      Then the table says "The game is won."

    Example: The page can choose the move to show
      When the page sets at to "1"
      Then I have made 1 move
      And the table says "Only Kings are left."

  Rule: Marks are arrows and rings on the position that they were written for

    @picture
    Example: They go when a card is moved, and come back with an undo
      Given a page has this game:
        """
        <canfield-game position="reserve: 9C 7H; columns: 8S" marks="7H>1 reserve">
        """
      Then the table says "Arrow from 7 of hearts to Column 1. Marked: Reserve."
      When I move 7♥ to column 1
      Then the table does not say "Arrow"
      When I undo
      Then the table says "Arrow"

    Example: A page can mark a game in progress
      When I deal the seed "21"
      And I draw
      And the page sets marks to "waste"
      Then the table says "Marked: Waste."

  Rule: A mistake is shown on the table, with where it is and why

    Example: An illegal move gives the rule against it
      Given a page has this game:
        """
        <canfield-game position="reserve: 9C 7H; columns: 8D" moves="draw 7H>1">
        """
      Then the table says "Move 2, 7H>1, is refused"
      And the table says "Columns alternate red and black."
      And I have made 1 move

    Scenario Outline: The position <position>
      Given a page has this game:
        """
        <canfield-game position="<position>">
        """
      Then the table says "<message>"

      Examples:
        | position                 | message                                 |
        | reserve: 9C 7X           | is not a card                           |
        | reserve: 7H; waste: 7H   | In waste, 7H is named again             |
        | columns: 9S 8C           | 8C may not lie on 9S                    |
        | tableau: 9S              | the names are base, reserve, columns    |
        | base: 5; home: 7C 6C     | In home, 7C must lie on 6C              |

  Rule: A diagram is a still picture of only the piles that are named

    Example: A screen reader hears what the picture shows
      When a page has this diagram:
        """
        <canfield-diagram position="reserve: 9C 7H; columns: 8S / -" marks="7H>1">
        """
      Then the diagram reads:
        """
        Reserve, 7 of hearts. Column 1, 8 of spades. Column 2, empty.
        Arrow from 7 of hearts to Column 1.
        """

    Example: Face-down cards show only when the page reveals them
      When a page has this diagram:
        """
        <canfield-diagram position="reserve: 9C 7H; stock: 2D 4S" reveal="reserve">
        """
      Then the diagram reads:
        """
        Reserve, 9 of clubs, 7 of hearts. Stock, face down.
        """
