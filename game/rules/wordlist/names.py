"""The words that the reader knows: for columns, titles, roles and dates, and small words."""

from game.rules.wordlist.foreign import words_of

# Without a capital these are words, since few would write a heading so.
CAPITAL_NAMES = set(words_of("maybe word"))
# These name the word column in some lists, and are simply words in others.
_MAYBE_WORD = (
    *"spelling target targets term terms guess guesses entry text name names front".split(),
    *words_of("maybe word"),
)
# Best first: a table with both "Day" and "Date" takes its dates from "Date".
COLUMN_NAMES = {
    "word": (
        *("word", "words", "answer", "answers", "solution", "solutions", "word of the day"),
        *"word list,wordlist,wordle,vocabulary,vocab,spellings,keyword,keywords".split(","),
        *("headword", "lemma", *words_of("word"), *_MAYBE_WORD),
    ),
    "date": (
        *("date", "dates", *words_of("date")),
        *("day", "when", "scheduled", "scheduled for", *words_of("day")),
    ),
    "role": ("role", "status", "type", "kind"),
    "difficulty": ("difficulty", "par", *words_of("difficulty")),
    "meaning": (
        *("definition", "definitions", "meaning", "meanings", "def", "description"),
        *("explanation", "gloss", *words_of("meaning"), "back"),
    ),
    "clue": ("clue", "clues", "hint", "hints", *words_of("clue")),
    "note": ("note", "notes", "fun fact", *words_of("note")),
    "display": ("display",),
}
DOUBTFUL_NAMES = {*_MAYBE_WORD, "back", "display"}
# These name a column only if its cells agree: "Day" may hold 1, 2, 3, and "Type" noun, verb.
LOOSE_NAMES = {"day", "when", "scheduled", "status", "type", "kind", "display", *words_of("day")}
# These name a column whatever comes before them: "Secret word".
LAST_NAMES = {"word", "words", "date", "definition", "meaning", "clue", "hint", "note"}
# These head a whole list, so the column beside them may be another.
LIST_NAMES = set("words answers solutions spellings targets guesses terms keywords".split())
# Not imported, but a sign that their row is a heading.
OTHER_NAMES = {
    *"# no nr number id index rank week category topic theme level length letters count".split(),
    *"frequency freq example examples comment comments remarks pos class group subject".split(),
    *"unit tags question translation pronunciation synonyms english".split(),
    "part of speech",
}
TITLE_WORDS = {
    *"word words list lists wordle spelling spellings vocabulary vocab week term unit".split(),
    *"lesson chapter year grade class page total day schedule answers".split(),
    *words_of("titles"),
}
# These make a title only beside a number: "fin de semana" is a phrase.
NUMBERED_TITLES = set(words_of("numbered"))
TOTALS = ("Total", "TOTAL")
# Beside other words, these make a sentence.
SMALL_WORDS = set("a an the is are was of to in on at by as it we you for has and or not".split())
# So do these, after a capital. Without one they may be a list of common words.
COMMON_WORDS = set("that this these which with from your have will please were very".split())

ROLES = {
    **dict.fromkeys(["target", "targets", "answer", "answers", "solution"], "target"),
    **dict.fromkeys(["guess", "guesses", "guess only", "allowed", "accepted"], "guess"),
    **dict.fromkeys(["blocked", "block", "banned"], "blocked"),
}
GRADES = {"very easy", "easy", "medium", "moderate", "normal", "hard", "very hard", "difficult"}

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DATE_FILLERS = {"st", "nd", "rd", "th", "of", "the", *words_of("fillers")}
