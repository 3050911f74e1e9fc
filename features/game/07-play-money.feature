Feature: Play money

  Any game can be played for play money, as the casino variant is. A deal costs
  52, and each card on a foundation pays 5.

  On your own page, set `scoring="casino"`.

  Rule: Your score counts the cards that are home now

    Background:
      Given the base rank is A
      And the waste holds K♠ Q♠
      And every other card is home

    Example: There is no score unless the page asks for one
      Then there is no score

    Example: A whole game pays 208
      When the page sets scoring to "casino"
      Then my score is 198
      When I move Q♠ to a foundation
      And I move K♠ to a foundation
      Then my score is 208

    Example: A card that is taken back is paid back
      When the page sets scoring to "casino"
      And I move Q♠ to a foundation
      And I undo
      Then my score is 198

    Example: Cards that the solver plays pay nothing
      When the page sets scoring to "casino"
      And I ask whether the game can still be won
      And I watch the rest played out
      Then my score is 198

  Rule: The casino variant is scored from the deal

    Example: The first card of the foundations has already paid
      When I deal the seed "21"
      And the page sets variant to "casino"
      Then my score is -47

  Rule: A deal is paid for at your first move, or your first question to the solver

    Your balance adds up your deals. A casino deal starts with one card home, so
    it stands at -47.

    Background:
      When I visit a casino

    Example: Looking at a deal is free
      When I ask for a new game
      Then my balance is 0

    Example: Checking a deal with the solver is not
      When I ask whether the game can still be won
      And I ask for a new game
      Then my balance is -47

  Rule: A deal pays once, for the best score that you reached in it

    Background:
      When I visit a casino
      And I take new deals until a card can go home, and play it

    Example: An undo lowers the score, but not the balance
      When I undo
      Then my score is -47
      And my balance is -42

    Example: Starting again costs nothing more
      When I restart
      And I draw
      Then my balance is -42

  Rule: Only a deal that the game shuffled at random is played for your balance

    You could know any other deal in advance. So a deal that was named, linked,
    daily, winnable or graded is practice.

    Example: A seed that you name has a score, and leaves your balance alone
      Given the game is draw 1
      When I deal the seed "2031-04-08"
      And the page sets scoring to "casino"
      And I auto finish
      Then my score is 208
      And my balance is 0

    Example: So does a deal that was chosen as winnable
      Given only winnable deals are dealt
      When I deal the seed "21"
      And the page sets scoring to "casino"
      And I ask for a new game
      And I draw
      Then my balance is 0
