"""The shipped lists of children's words and of obscenities."""

import pytest

from game.rules.languages import LANGUAGES
from game.words import banks
from game.words.obscenities import is_obscene

# Three years of 190 school days.
FEWEST_CHILDRENS_WORDS = 570
# Obscenities of many lengths and forms, then ordinary words that look or sound like some.
SAMPLES = {
    "en": (
        "ass tits fucks fuckk xfuck shitt shiit wanking arseholes bullshitting masturbating "
        "nobhead",
        "donkey class assess assassin grape cockatoo peacock dickens analysis button title "
        "scunthorpe shiitake snigger niggle cucumber sextant therapist scrap prickly hello Shital",
    ),
    "es": (
        "puta putas coño jodió cagando mierdas gilipollas hijodeputa conchetumare fucks",
        "huevo cono año concha coger pollo computadora disputa pájaro follaje vergüenza Ching",
    ),
    "fr": (
        "cul con pute merde chiez enculées emmerdeur connasses filsdepute fucks",
        "faire chien chiot chatte queue baiser conte culotte dispute pique pédale calcul Merdan",
    ),
    "de": (
        "Arsch Ärsche fickt gefickt Scheiße verarschen Hurensöhne Wixer fucks",
        "dick Marsch Barsch hurra Schwanz Vögel Vögeln blasen Sack sechs Analyse Scheibe "
        "Pissarro Kirscheissorte",
    ),
    "pt": (
        "cus puta porra fodeu caralhos bucetas filhodaputa vaitomarnocu fucks",
        "cágado pinto pau comer saco aranha viaduto veado computador transporte cuca gozar",
    ),
    "it": (
        "culo cazzi merde fottuto stronzate vaffanculo sticazzi fucks",
        "pesce pisello palle scopa sega cazzuola cazzotto finocchio regina inculcare fico",
    ),
    "nl": (
        "kut lul hoer neukt geneukt klootzakken godverdomme kankerjoch fucks",
        "piste hoera keuken beurt nicht pikken poes krul spul negeren geïllustreerd stijve Kutay",
    ),
    "ru": (
        "хуй бля сука жопой пиздец заебал говнюки далбаёб",
        "хлеб небо себя требовать рубля сабля сучья мандарин страх художник Нигерия шлюпка",
    ),
}


@pytest.fixture(params=LANGUAGES.values(), ids=lambda language: f"lang_{language.code}")
def language(request):
    return request.param


def test_the_childrens_words_are_targets_and_last_for_years(language):
    listed = (banks.folder_of(language) / "children.txt").read_text(encoding="utf-8").split()
    words = [word for word in banks.read(language) if word.for_children]
    assert sorted(listed) == sorted(word.text for word in words if word.role == "target")
    assert sum(len(word.text) == 5 for word in words) >= FEWEST_CHILDRENS_WORDS


@pytest.mark.parametrize(
    ("code", "known", "common_but_adult"), [("pt", "zebra", "lucro"), ("fr", "hibou", "impot")]
)
def test_a_childs_word_is_not_just_a_common_one(code, known, common_but_adult):
    words = {word.text: word.for_children for word in banks.read(LANGUAGES[code])}
    assert (words[known], words[common_but_adult]) == (True, False)


def test_no_shipped_target_is_obscene(language):
    targets = (word.text for word in banks.read(language) if word.role == "target")
    assert [text for text in targets if is_obscene(text, language.code)] == []


def test_obscenities_are_told_from_ordinary_words(language):
    obscene, ordinary = (words.split() for words in SAMPLES[language.code])
    assert [word for word in obscene + ordinary if is_obscene(word, language.code)] == obscene
