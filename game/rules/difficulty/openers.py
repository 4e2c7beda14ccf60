"""The simulated players' first guesses, dealt out in turn. A word listed twice counts double.

The lists are model-chosen: everyday words with many vowels or common letters, as people favour.
"""

_OPENERS = {
    4: """
        tear rate late sale idea near real lane tale sent
        rain star sore note care tone earn east rose line
    """,
    5: """
        adieu adieu stare stare audio audio raise raise slate crane
        arise irate train great heart house arose tears least steam
        dream about crate trace ocean saint roast earth later share
        stale react alone meaty pious ratio store teach aisle cream
    """,
    6: """
        senior reason retain orange stream strain planet master tailor search
        crates salute satire detail ratios listen around stared closer trains
    """,
    7: """
        retains realist senator certain another trained plaster article outside roasted
        strange reading section detains isolate painter routine central storage seminar
    """,
    8: """
        relation reaction creation strained notaries triangle clarinet pleasing question ordinate
        tropical minerals personal doctrine hospital children consider latrines organise educator
    """,
}

OPENERS = {length: tuple(words.split()) for length, words in _OPENERS.items()}
