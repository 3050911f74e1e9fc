"""A Canfield engine, written from the rule book alone. It supports all nine rules.

It reads one JSON request a line from stdin, and writes one JSON reply a line to stdout.
A card is its rank and suit, such as "TH". Every pile lists its bottom card first.
The comments name the book's chapters.

Test it with:  canfield-game conform --all-rules -- python3 engine.py
"""

import copy
import json
import sys

RANKS = "A23456789TJQK"
COLUMNS = ["column-1", "column-2", "column-3", "column-4"]


class Refused(Exception):
    """The rules do not allow the move."""


def require(allowed):
    if not allowed:
        raise Refused


def next_rank(rank):
    return RANKS[(RANKS.index(rank) + 1) % 13]  # Wrap-around: the Ace follows the King.


def is_red(card):
    return card[1] in "DH"


def deal(rules, deck):
    if rules["start"] == "twos":  # Starting with the twos: they go home in the deck's order.
        home = [card for card in deck if card[0] == "2"]
    else:  # The deal: the 14th card starts the first foundation.
        home = [deck[13]]
    rest = [card for card in deck if card not in home]
    return {
        "rules": rules,
        "base": home[0][0],
        "redealsUsed": 0,
        "reserve": rest[:13],
        "columns": [[card] for card in rest[13:17]],
        "stock": rest[17:][::-1],  # Reversed, so that the next card to be drawn lies on top.
        "waste": [],
        "foundations": [[card] for card in home] + [[] for _ in range(4 - len(home))],
    }


def draw(position):
    rules, stock, waste = position["rules"], position["stock"], position["waste"]
    if stock:  # The stock, the waste and redeals: cards turn one by one, and the last draw takes what is left.
        for _ in range(min(rules["draw"], len(stock))):
            waste.append(stock.pop())
    else:  # A draw on an empty stock turns the waste over. House rules: redeals can be limited.
        require(waste)
        require(rules["redeals"] == "unlimited" or position["redealsUsed"] < rules["redeals"])
        position["stock"], position["waste"] = waste[::-1], []
        position["redealsUsed"] += 1


def sources(position):
    """The piles that a card can leave, in the order that auto-play looks at them."""
    return [position["reserve"], *position["columns"], position["waste"]]


def foundation_for(position, card):
    """The foundation that takes this card now, or None."""
    for pile in position["foundations"]:
        # The base rank and the foundations: start with the base rank, then build up in suit.
        if not pile and card[0] == position["base"]:
            return pile
        if pile and card == next_rank(pile[-1][0]) + pile[-1][1]:
            return pile
    return None


def builds_on(position, card, top):
    """Whether a card may lie on the top card of a column."""
    rules = position["rules"]
    if rules["buildOnBase"] == "forbid" and top[0] == position["base"]:  # House rules
        return False
    # Columns and runs: one rank down, in the other colour. Building by suit: in one suit, or in any.
    suits_fit = {"alternate": is_red(card) != is_red(top), "suit": card[1] == top[1], "any": True}
    return next_rank(card[0]) == top[0] and suits_fit[rules["build"]]


def play(position, card, to):
    rules = position["rules"]
    source = next((pile for pile in sources(position) if card in pile), None)
    require(source)  # A card in the stock must be drawn first, and a card that is home stays home.
    run = source[source.index(card):]
    is_top, is_whole = card == source[-1], card == source[0]
    from_column = source in position["columns"]

    if to == "foundation":  # The base rank and the foundations: cards go home one by one.
        target = foundation_for(position, card)
        require(is_top and target is not None)
    else:
        require(to in COLUMNS)
        target = position["columns"][COLUMNS.index(to)]
        require(target is not source)
        if from_column:  # Columns and runs: any run moves. Moving whole columns: only some do.
            require({"any": True, "top-or-whole": is_top or is_whole, "whole": is_whole}[rules["runs"]])
        else:  # The reserve and the waste play only their top cards.
            require(is_top)
        if target:
            require(builds_on(position, card, target[-1]))
        elif rules["spaces"] == "waste":  # Empty columns take any card. Spaces from the waste: not a column's.
            require(not from_column)

    del source[-len(run):]
    target.extend(run)


def automatic_move(position):
    """Make the first automatic move that applies, and say whether there was one."""
    rules, reserve, base = position["rules"], position["reserve"], position["base"]
    for column in position["columns"]:
        # The reserve fills an empty column at once. The open reserve does not.
        if not column and reserve and rules["reserve"] == "closed":
            column.append(reserve.pop())
            return True
    # Auto-play: the first two cards of each suit go home. House rules: none do, or all.
    ranks = {"base": base + next_rank(base), "off": "", "all": RANKS}[rules["autoPlay"]]
    for pile in sources(position):
        if pile and pile[-1][0] in ranks:
            foundation = foundation_for(position, pile[-1])
            if foundation is not None:
                foundation.append(pile.pop())
                return True
    return False


def answer(request):
    """The reply to one request. The request is left as it was."""
    request = copy.deepcopy(request)
    try:
        if request["type"] == "deal":
            position = deal(request["rules"], request["deck"])
        else:
            position, move = request["position"], request["move"]
            if move["type"] == "draw":
                draw(position)
            else:
                play(position, move["card"], move["to"])
    except Refused:
        return {"refused": True}
    while automatic_move(position):  # Auto-play: after the deal and every move, until none is left.
        pass
    won = sum(map(len, position["foundations"])) == 52  # Auto finish, winning and being stuck
    return {"position": position, "won": won}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
