Feature: Wrap-around

  The ranks form a ring: A, 2, 3 and so on up to 10, J, Q, K, and then A again.
  No rank is the highest or the lowest. Passing between King and Ace is called
  going round the corner, and it works both ways, whatever the base rank.

  With a base rank of 7 a foundation runs 7 8 9 10 J Q K A 2 3 4 5 6, and a
  column may run 2 A K Q.

  Rule: On a foundation an Ace goes on a King

    @picture
    Scenario Outline: The Ace follows the King when the base rank is <base>
      Given the base rank is <base>
      And foundation 1 holds <base>♠ up to K♠
      And A♠ is on top of the waste
      When I move A♠ to a foundation
      Then foundation 1 holds <base>♠ up to A♠

      Examples:
        | base |
        | 7    |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 8    |
        | 9    |
        | 10   |
        | J    |
        | Q    |

    Example: When the base rank is K, the Ace is the second card
      Given the base rank is K
      And auto-play is off
      And foundation 1 holds K♠
      And A♠ is on top of the waste
      When I move A♠ to a foundation
      Then foundation 1 holds K♠ A♠

    Example: When the base rank is A, the King is the last card and the next Ace starts afresh
      Given the base rank is A
      And auto-play is off
      And foundation 1 holds A♠ up to K♠
      And A♥ is on top of the waste
      When I move A♥ to a foundation
      Then foundation 1 has 13 cards
      And foundation 2 holds A♥

    Example: The Ace cannot be skipped
      Given the base rank is J
      And foundation 1 holds J♠ Q♠ K♠
      And 2♠ is on top of the waste
      When I move 2♠ to a foundation
      Then the move is refused because a foundation builds up one rank at a time

  Rule: A foundation ends on the rank just below the base rank

    Background:
      Given the base rank is 7

    @picture
    Example: The 6 completes a suit that began with the 7
      Given foundation 1 holds 7♠ up to 5♠
      And 6♠ is on top of the waste
      When I move 6♠ to a foundation
      Then foundation 1 has 13 cards

    @picture
    Example: A foundation never builds downwards to get there sooner
      Given foundation 1 holds 7♠
      And 6♠ is on top of the waste
      When I move 6♠ to a foundation
      Then the move is refused because a foundation builds up one rank at a time

  Rule: In a column a King goes on an Ace

    @picture
    Scenario Outline: The King goes on the Ace when the base rank is <base>
      Given the base rank is <base>
      And column 1 holds A♠
      And K♥ is on top of the waste
      When I move K♥ to column 1
      Then column 1 holds A♠ K♥

      Examples:
        | base |
        | 7    |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 8    |
        | 9    |
        | 10   |
        | J    |
        | Q    |

    Scenario Outline: With auto-play off, it does so even when the base rank is <base>
      Given the base rank is <base>
      And auto-play is off
      And column 1 holds A♠
      And K♥ is on top of the waste
      When I move K♥ to column 1
      Then column 1 holds A♠ K♥

      Examples:
        | base |
        | A    |
        | K    |

    @picture
    Example: An Ace does not go on a King, for that would be building up
      Given column 1 holds K♥
      And A♠ is on top of the waste
      When I move A♠ to column 1
      Then the move is refused because a column builds down one rank at a time

    Example: The colours still alternate at the corner
      Given column 1 holds A♠
      And K♣ is on top of the waste
      When I move K♣ to column 1
      Then the move is refused because a column alternates red and black
