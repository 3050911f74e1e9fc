Feature: Play money

  Under scoring="casino" a deal costs 52, and each card on a foundation pays 5.
  The casino variant is scored so, and any other game can be.

  Rule: Only the cards that are home now count

    Background:
      Given the base rank is A
      And the waste holds K♠ Q♠
      And every other card is home

    Example: There is no score unless the page asks for one
      Then there is no score

    @quick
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

  Rule: The casino variant is scored from the deal

    Example: The first card of the foundations has already paid
      When I deal the seed "21"
      And the page sets variant to "casino"
      Then my score is -47
