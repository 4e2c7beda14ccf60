import pytest

from tools.word_bank.inflections import is_ing_form, is_past_form, is_plural

STEMS = {"agree", "bake", "box", "cat", "fly", "glas", "knife", "see", "shr", "stop", "str"}


@pytest.mark.parametrize("word", ["cats", "boxes", "flies", "knives", "bakes"])
def test_a_plural_of_a_known_stem_is_spotted(word):
    assert is_plural(word, STEMS)


@pytest.mark.parametrize("word", ["glass", "chaos", "bake"])
def test_a_final_s_alone_makes_no_plural(word):
    assert not is_plural(word, STEMS)


@pytest.mark.parametrize("word", ["boxed", "baked", "stopped", "flied", "agreed"])
def test_a_past_form_of_a_known_stem_is_spotted(word):
    assert is_past_form(word, STEMS)


@pytest.mark.parametrize("word", ["seed", "shred", "embed", "stop"])
def test_a_final_ed_alone_makes_no_past_form(word):
    assert not is_past_form(word, STEMS)


@pytest.mark.parametrize("word", ["boxing", "baking", "stopping", "flying"])
def test_an_ing_form_of_a_known_stem_is_spotted(word):
    assert is_ing_form(word, STEMS)


@pytest.mark.parametrize("word", ["string", "during"])
def test_a_final_ing_alone_makes_no_ing_form(word):
    assert not is_ing_form(word, STEMS)
