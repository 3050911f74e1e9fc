"""A Canfield engine that follows the rule book, with every house rule.

Test it with:  canfield-game conform --all-rules -- python3 engine.py

A card is its rank and its suit, as in "TD". A pile is a list, bottom card first.
"""

import json
import sys

RANKS = "A23456789TJQK"


class Refused(Exception):
    """The rules forbid the move."""


def require(condition):
    if not condition:
        raise Refused


def ranks_above(low, high):
    """The ranks form a ring, so an Ace is one above a King."""
    return (RANKS.index(high) - RANKS.index(low)) % 13


def is_red(card):
    return card[1] in "DH"


def foundation_for(table, card):
    """The foundation that takes the card now, or None."""
    height = ranks_above(table["base"], card[0])
    for pile in table["foundations"]:
        if len(pile) == height and (not pile or pile[0][1] == card[1]):
            return pile
    return None


def fits_on(table, card, beneath):
    rules = table["rules"]
    if rules["buildOnBase"] == "forbid" and beneath[0] == table["base"]:
        return False
    suits_fit = {
        "alternate": is_red(card) != is_red(beneath),
        "suit": card[1] == beneath[1],
        "any": True,
    }
    return ranks_above(card[0], beneath[0]) == 1 and suits_fit[rules["build"]]


def make_automatic_move(table):
    """Makes the first automatic move that applies, and tells whether there was one."""
    rules, reserve = table["rules"], table["reserve"]
    if reserve and rules["reserve"] == "closed":
        for column in table["columns"]:
            if not column:
                column.append(reserve.pop())
                return True
    cards_per_suit = {"off": 0, "base": 2, "all": 13}[rules["autoPlay"]]
    for pile in [reserve, *table["columns"], table["waste"]]:
        foundation = foundation_for(table, pile[-1]) if pile else None
        if foundation is not None and len(foundation) < cards_per_suit:
            foundation.append(pile.pop())
            return True
    return False


def deal(deck, rules):
    home = [card for card in deck if card[0] == "2"] if rules["start"] == "twos" else [deck[13]]
    others = [card for card in deck if card not in home]
    return {
        "rules": rules,
        "base": home[0][0],
        "redealsUsed": 0,
        "reserve": others[:13],
        "foundations": [[card] for card in home] + [[] for _ in range(4 - len(home))],
        "columns": [[card] for card in others[13:17]],
        "stock": others[17:][::-1],
        "waste": [],
    }


def draw(table):
    rules, stock, waste = table["rules"], table["stock"], table["waste"]
    if stock:
        for _ in range(min(rules["draw"], len(stock))):
            waste.append(stock.pop())
        return
    require(waste)
    require(rules["redeals"] == "unlimited" or table["redealsUsed"] < rules["redeals"])
    table["stock"], table["waste"] = waste[::-1], []
    table["redealsUsed"] += 1


def pick_up(table, card):
    """The pile that the card can be taken from, and the run that it heads."""
    for column in table["columns"]:
        if card in column:
            return column, column[column.index(card):]
    for pile in (table["reserve"], table["waste"]):
        if pile[-1:] == [card]:
            return pile, [card]
    raise Refused


def play(table, card, to):
    rules = table["rules"]
    source, run = pick_up(table, card)
    if to == "foundation":
        target = foundation_for(table, card)
        require(len(run) == 1 and target is not None)
    else:
        target = table["columns"][int(to[-1]) - 1]
        require(target is not source)
        require(not target or fits_on(table, card, target[-1]))
        if source in table["columns"]:
            is_whole = run == source
            require({"any": True, "top-or-whole": is_whole or len(run) == 1, "whole": is_whole}[rules["runs"]])
            require(target or rules["spaces"] == "any")
    del source[-len(run):]
    target.extend(run)


def answer(request):
    if request["type"] == "deal":
        table = deal(request["deck"], request["rules"])
    else:
        table, move = request["position"], request["move"]
        try:
            if move["type"] == "draw":
                draw(table)
            else:
                play(table, move["card"], move["to"])
        except Refused:
            return {"refused": True}
    while make_automatic_move(table):
        pass
    return {"position": table, "won": sum(map(len, table["foundations"])) == 52}


if __name__ == "__main__":
    for line in sys.stdin:
        # Without the flush, the reply would wait in a buffer.
        print(json.dumps(answer(json.loads(line))), flush=True)
