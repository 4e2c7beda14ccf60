"""What the tests of the list reader share."""

from game.rules.languages import ENGLISH
from game.rules.lists.mappings import Answers
from game.rules.lists.readings import OpenQuestions
from game.rules.lists.words import read_words


def read(text, language=ENGLISH, *, reader=read_words, **answers):
    return reader(text.encode() if isinstance(text, str) else text, language, Answers(**answers))


def questions(text, **given):
    """Each open question, by the name of its answer."""
    try:
        read(text, **given)
    except OpenQuestions as asked:
        return {question.name: question for question in asked.mapping.questions}
    return {}


def readings(text, **given):
    """The one reading of a list, or else every reading that the answers on offer lead to."""
    try:
        yield read(text, **given)
    except OpenQuestions as asked:
        question = asked.mapping.questions[0]
        for answer in question.choices if question.name not in given else ():
            yield from readings(text, **given, **{question.name: answer})


def words(listing):
    return [entry.word for entry in listing.entries]


def lines(remarks):
    return [remark.line for remark in remarks]
