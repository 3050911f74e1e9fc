Feature: Your own cards

  You can paste cards into Share: a deck in the order that it is dealt, or a
  position as a lesson writes it. They may come from a real deck or from another
  app. A card that you do not know is written "?", and twelve are "12?".

  Rule: Text that looks like cards is read as cards

    Example: A position
      When I visit a page with the seed "21"
      And I paste "base: A; reserve: KS; columns: KH / KD / KC / QS; home: QC QD QH JS"
      Then the reserve holds K♠
      And column 4 holds Q♠

    Example: A deck, of which only the face-up cards are known
      When I visit a page with the seed "21"
      And I paste "12? 7h, 5c, 8♠, Q♣, 3d, 10d, 34?"
      Then 7♥ is on top of the reserve
      And foundation 1 holds 5♣
      And column 4 holds 10♦

  Rule: Cards that are not one whole deck are refused

    Example: The missing card and the repeated one are named
      When I visit a page with the seed "21"
      And I try to paste "base: A; reserve: KS; columns: KH / KH / KC / QS; home: QC QD QH JS"
      Then Share refuses it with "Missing: King of diamonds."
      And Share refuses it with "More than once: King of hearts."
      And the seed shown is "21"

    Example: With unknown cards, only their number can be checked
      When I visit a page with the seed "21"
      And I try to paste "12? 7H 5C 8S QC 3D TD 33?"
      Then Share refuses it with "The number of cards is 51, not 52."
      And the seed shown is "21"

  Rule: Other text is still a seed

    Scenario Outline: "<text>" names a deal
      When I visit a page with the seed "21"
      And I paste "<text>"
      Then the seed shown is "<text>"

      Examples:
        | text             |
        | 2d               |
        | as good as gold  |
        | home: sweet home |

  Rule: In a lesson, the game places the unknown cards

    Example: A pile with unknown cards has just as many as it says
      Given a page has this game:
        """
        <canfield-game position="base: 5; reserve: 3? 7H; stock: 9C 4?; home: 5C">
        """
      Then the reserve has 4 cards
      And 7♥ is on top of the reserve
      And the stock has 5 cards

    Example: A diagram shows them face down, even in a pile that it reveals
      When a page has this diagram:
        """
        <canfield-diagram position="reserve: 2? 7H; waste: ?" reveal="reserve">
        """
      Then the diagram reads:
        """
        Reserve, 7 of hearts. Waste, face down.
        """
