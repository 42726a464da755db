"""The judge's sentences."""

RISKS_POINTS = "The {card} seldom loses a trick, but the one that it risks is worth a lot."
LOSES_SOMETIMES = "The {card} loses a trick in about {times} of every ten deals."
LOSES_ONE = "The {card} usually loses a trick."
LOSES_MORE = "The {card} usually loses two tricks or more."

# Why a call may be better than the card's

A_PASS = "a pass"
BUT_HERE = "The bidding card calls for {book}, but here {call} is better. {fact}"
EXPERT_WOULD = "{reason} An expert would choose {call} here. {fact}"
BRINGS_GAME = "In {bid} your side needs only {ours} to win the game."
GIVES_GAME = "In {bid} the opponents would need only {theirs} to win the game."
OUR_HONOURS = "In {standing} the honours are likely to pay them; in {suit} they may pay you."
HONOURS_PAY = "You hold {honours} and {aces}, and those pay more at each level."
MAKES = "With the hands that the calls describe, {bid} makes in about {makes} of ten deals."
CHEAPER = "Even if {bid} fails, bidding it is likely to cost less than stopping."
THEY_FAIL = (
    "Their {standing} is likely to fail, and {bid} would fail in about {fails} of ten deals."
)
LITTLE_TO_GAIN = (
    "With {honours} and {aces} you gain little from {bid}, "
    "and it fails in about {fails} of ten deals."
)
FAILS = "{bid} would fail in about {fails} of ten deals, which is too often for what it gains."

TOPICS = {
    "opening": "Opening the bidding",
    "answering": "Answering Partner",
    "second-bid": "Your second bid",
    "overcalls": "Bidding when they bid",
    "slam-bidding": "Slams",
    "first-lead": "The first lead",
    "second-hand": "Second hand",
    "third-hand": "Third and fourth hand",
    "declarer-trumps": "Declaring with trumps",
    "declarer-no-trumps": "Declaring at no trumps",
    "defending": "Defending",
    "discarding": "Discarding and trumping",
}
"""The kinds of decision, by their lasting ids, each of which is also the id of its exercises."""

# A view that cannot be judged

NOT_A_VIEW = (
    "A computer player chooses from one seat's view, not from a {kind}. Give it "
    "deal.view(deal.turn)."
)
DEAL_OVER = "This deal is over, so there is nothing left to choose."
OUT_OF_TURN = (
    "It is {turn}'s turn, but this is {seat}'s view. Give the player deal.view(deal.turn)."
)

NOT_A_LIST_OF_ACTIONS = "{given} is not a list of calls or cards. Put it in square brackets."
NOT_LEGAL = "{given} is not a legal call or card here."
