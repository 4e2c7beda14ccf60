"""The words that the reader knows in each language, parted by commas, the best name first.

They are known in every edition, since a French teacher in London has lists in both languages.
"""

from game.rules.languages import ENGLISH

# "maybe word" names the word column in some lists, and is a word to play in others; "capital word"
# does so only with a capital. "day", "kind" and "display" name a column only if its cells agree.
# "other" is not imported, but marks a heading. "numbered" makes a title of "Semana 3".
LANGUAGES = {
    "en": {
        "word": "word, words, answer, answers, solution, solutions, word of the day, word list, "
        "wordlist, wordle, vocabulary, vocab, spellings, keyword, keywords, headword, lemma",
        "maybe word": "spelling, target, targets, term, terms, guess, guesses, entry, text, name, "
        "names, front",
        "meaning": "definition, definitions, meaning, meanings, def, description, explanation, "
        "gloss, back",
        "clue": "clue, clues, hint, hints",
        "note": "note, notes, fun fact",
        "date": "date, dates",
        "day": "day, when, scheduled, scheduled for",
        "role": "role",
        "kind": "status, type, kind",
        "difficulty": "difficulty, par",
        "display": "display",
        "other": "#, no, nr, number, id, index, rank, week, category, topic, theme, level, length, "
        "letters, count, frequency, freq, example, examples, comment, comments, remarks, pos, "
        "class, group, subject, unit, tags, question, translation, pronunciation, synonyms, "
        "english, part of speech",
        "titles": "word, words, list, lists, wordle, spelling, spellings, vocabulary, vocab, week, "
        "term, unit, lesson, chapter, year, grade, class, page, total, day, schedule, answers",
        "small": "a, an, the, is, are, was, of, to, in, on, at, by, as, it, we, you, for, has, "
        "and, or, not",
        "common": "that, this, these, which, with, from, your, have, will, please, were, very",
        "months": "january, february, march, april, may, june, july, august, september, october, "
        "november, december",
        "weekdays": "monday, tuesday, wednesday, thursday, friday, saturday, sunday",
        "fillers": "st, nd, rd, th, of, the",
    },
    "es": {
        "word": "palabra, palabras, vocabulario, palabra del día",
        "capital word": "respuesta, solución, término",
        "meaning": "definición, definiciones, significado, significados, descripción",
        "clue": "pista, pistas",
        "note": "nota, notas",
        "date": "fecha",
        "day": "día",
        "difficulty": "dificultad",
        "titles": "palabras, vocabulario",
        "numbered": "semana, unidad, lección, tema, lista",
        "and": "y, e",
        "months": "enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, "
        "noviembre, diciembre",
        "weekdays": "lunes, martes, miércoles, jueves, viernes, sábado, domingo",
        "fillers": "de, del, o",
    },
    "fr": {
        "word": "mot, mots, vocabulaire, mot du jour",
        "capital word": "réponse, terme",
        "meaning": "signification, sens, explication",
        "clue": "indice, indices",
        "note": "remarque",
        "day": "jour",
        "difficulty": "difficulté",
        "titles": "mots, vocabulaire",
        "numbered": "semaine, unité, leçon, liste, dictée",
        "and": "et",
        "months": "janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, "
        "novembre, décembre",
        "weekdays": "lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche",
        "fillers": "le, er",
    },
    "de": {
        "word": "wort, wörter, lernwort, lernwörter, lösungswort, vokabel, vokabeln",
        "capital word": "begriff, lösung, antwort",
        "meaning": "bedeutung, erklärung, beschreibung",
        "clue": "hinweis, hinweise, tipp",
        "note": "notiz, anmerkung",
        "date": "datum",
        "day": "tag",
        "difficulty": "schwierigkeit",
        "titles": "wörter, lernwörter, vokabeln, wortschatz",
        "numbered": "woche, lektion, einheit, liste",
        "and": "und",
        "months": "januar, februar, märz, april, mai, juni, juli, august, september, oktober, "
        "november, dezember",
        "weekdays": "montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag",
        "fillers": "den",
    },
    "pt": {
        "word": "palavra, palavras, vocabulário, palavra do dia",
        "capital word": "resposta, solução, termo",
        "meaning": "definição, definições, significado, descrição",
        "clue": "dica, dicas, pista",
        "note": "nota, observação",
        "day": "data, dia",
        "difficulty": "dificuldade",
        "titles": "palavras, vocabulário",
        "numbered": "semana, unidade, lição, aula, lista",
        "and": "e",
        "months": "janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, "
        "outubro, novembro, dezembro",
        "weekdays": "segunda, terça, quarta, quinta, sexta, sábado, domingo",
        "fillers": "de, feira, o",
    },
    "it": {
        "word": "parola, vocaboli, parola del giorno",
        "capital word": "parole, risposta, soluzione, termine",
        "meaning": "definizione, definizioni, significato, descrizione",
        "clue": "indizio, indizi, suggerimento",
        "note": "nota",
        "day": "data, giorno",
        "difficulty": "difficoltà",
        "titles": "vocaboli",
        "numbered": "settimana, unità, lezione, lista",
        "and": "e, ed",
        "months": "gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, "
        "ottobre, novembre, dicembre",
        "weekdays": "lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica",
        "fillers": "il, o",
    },
    "nl": {
        "word": "woord, woorden, woordenlijst, woord van de dag",
        "capital word": "antwoord, oplossing, begrip",
        "meaning": "betekenis, definitie, omschrijving, uitleg",
        "clue": "aanwijzing, tip",
        "note": "notitie, opmerking",
        "date": "datum",
        "day": "dag",
        "difficulty": "moeilijkheid",
        "titles": "woorden, woordenlijst",
        "numbered": "les, blok, thema, lijst",
        "and": "en",
        "months": "januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, "
        "november, december",
        "weekdays": "maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag",
    },
    "ru": {
        "word": "слово дня",
        "capital word": "слово, слова, ответ, термин",
        "meaning": "значение, определение, толкование, описание",
        "clue": "подсказка, подсказки",
        "note": "примечание, заметка",
        "date": "дата",
        "day": "день",
        "difficulty": "сложность",
        "titles": "слова, слов",
        "numbered": "неделя, урок, тема, список",
        "and": "и",
        "months": "января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, "
        "ноября, декабря",
        "weekdays": "понедельник, вторник, среда, четверг, пятница, суббота, воскресенье",
        "fillers": "г, года",
    },
}
# Short forms that are not the start of a month's name.
OTHER_MONTHS = {"mrz": 3, "mrt": 3, "май": 5}


def lists_of(kind: str) -> list[list[str]]:
    """Each language's words of one kind, in order and without accents."""
    return [ENGLISH.fold(words[kind]).split(", ") for words in LANGUAGES.values() if kind in words]


def words_of(*kinds: str) -> list[str]:
    return [word for kind in kinds for words in lists_of(kind) for word in words]
