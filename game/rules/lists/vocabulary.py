"""The words that the reader knows in each language, separated by commas.

All are known in every edition, since a French teacher in London has lists in both languages.
They include each language's labels for columns on the import page.
"""

from game.rules.languages import ENGLISH

# Headings of columns of words:
#   word, meaning, clue, note, date, role, difficulty: name that column
#   maybe word: names the word column unless another heading does
#   day, kind, display: name a date, role or spelling column only if its cells agree
#   headline, maybe headline, link: name a story's two columns, if both are there
#   other: names a column that is not imported
# Headings of rosters: full name, name, first name, last name
#   team: names the column of teams
#   house: does so if the list holds nothing else but names. Otherwise the reader asks
#   maybe team: the reader asks
#   Class, group, section and department are none of these: nearly every export has one.
# Titles:
#   title, roster title: make a phrase look like a title
#   sentence: heads what a spelling list reads out with each word
#   label: makes a heading with a number, as in "Week 3"
# meaning starts: begin a short meaning, as in "because - a reason", in that language's editions
LANGUAGES = {
    "en": {
        "word": "word, words, word of the day, word list, wordlist, wordle, secret word, "
        "target word, spelling word, spelling words, vocabulary word, vocabulary, vocab, "
        "spellings, keyword, keywords, headword, lemma, more words",
        "maybe word": "answer, answers, solution, solutions, spelling, target, targets, term, "
        "terms, guess, guesses, entry, text, name, names, front",
        "meaning": "definition, definitions, meaning, meanings, def, description, explanation, "
        "gloss, back",
        "clue": "clue, clues, hint, hints",
        "sentence": "sentence, sentences, example, examples, example sentence, dictation, context",
        "note": "note, notes, fun fact",
        "headline": "headline, story headline",
        "maybe headline": "story, story title, title, article",
        "link": "story link, story url, article link, link, url",
        "date": "date, dates",
        "day": "day, when, scheduled, scheduled for",
        "role": "role",
        "kind": "status, type, kind",
        "difficulty": "difficulty, par",
        "display": "display, spelling",
        "other": "#, no, nr, number, id, index, rank, week, category, topic, theme, level, length, "
        "letters, count, frequency, freq, example, examples, comment, comments, remarks, pos, "
        "class, group, subject, unit, tags, question, translation, pronunciation, synonyms, "
        "part of speech, email, e mail, email address, link, english, spanish, french, german, "
        "portuguese, italian, dutch, russian, not used",
        "full name": "full name, fullname, display name, displayname, student, students, "
        "student name, pupil, pupils, pupil name, member, members, member name, employee, "
        "employee name, staff name, participant, participants, player, players, player name, "
        "child, children, learner, more names",
        "name": "name, names",
        "first name": "first name, first names, firstname, first, given name, forename, "
        "forenames, student first name",
        "last name": "last name, lastname, last, surname, family name, student last name",
        "team": "team, teams, team name, team or house",
        "house": "house, houses, house name, office, offices",
        "maybe team": "squad, branch, office location",
        "title": "words, list, lists, wordle, spelling, spellings, vocabulary, vocab, week, "
        "unit, lesson, chapter, total",
        "roster title": "class, register, roster, list, team, group, year, grade, staff, names, "
        "pupils, students, members, total, average, test, points",
        "label": "word, week, term, unit, lesson, chapter, year, grade, class, page, day, set, "
        "group, level, stage, part, round",
        "and": "and, &",
        "meaning starts": "a, an, the, to, not, very, of, in, for",
        "months": "january, february, march, april, may, june, july, august, september, october, "
        "november, december",
        "weekdays": "monday, tuesday, wednesday, thursday, friday, saturday, sunday",
        "fillers": "st, nd, rd, th, of, the",
    },
    "es": {
        "word": "palabra, palabras, vocabulario, palabra del día, más palabras",
        "maybe word": "respuesta, solución, término",
        "meaning": "definición, definiciones, significado, significados, descripción",
        "clue": "pista, pistas, indicio, indicios",
        "sentence": "frase, frases, oración, oraciones, ejemplo",
        "note": "nota, notas",
        "headline": "titular",
        "maybe headline": "título, noticia, artículo",
        "link": "enlace de la noticia, enlace, vínculo",
        "date": "fecha",
        "day": "día",
        "role": "función",
        "difficulty": "dificultad",
        "display": "grafía",
        "other": "español, inglés, francés, alemán, traducción, correo, no se usa",
        "full name": "nombre completo, nombre y apellidos, apellidos y nombre, alumno, alumnos, "
        "alumno a, estudiante, estudiantes, más nombres",
        "name": "nombre, nombres",
        "first name": "nombre de pila",
        "last name": "apellido, apellidos",
        "team": "equipo, equipos, nombre del equipo, equipo o casa",
        "house": "casa, oficina",
        "maybe team": "sede",
        "title": "palabras, vocabulario, lista",
        "roster title": "clase, lista, grupo, curso, alumnos",
        "label": "semana, unidad, lección, tema",
        "and": "y, e",
        "meaning starts": "un, una, el, la, los, las, no, muy, de, en, para",
        "months": "enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, "
        "noviembre, diciembre",
        "weekdays": "lunes, martes, miércoles, jueves, viernes, sábado, domingo",
        "fillers": "de, del, o",
    },
    "fr": {
        "word": "mot, mots, vocabulaire, mot du jour, autres mots",
        "maybe word": "réponse, terme",
        "meaning": "signification, sens, explication",
        "clue": "indice, indices, piste",
        "sentence": "phrase, phrases, exemple",
        "note": "remarque",
        "headline": "titre de l article, gros titre",
        "maybe headline": "titre",
        "link": "lien de l article, lien",
        "day": "jour",
        "difficulty": "difficulté",
        "display": "orthographe",
        "other": "français, anglais, espagnol, allemand, traduction, courriel, non utilisée",
        "full name": "nom complet, nom et prénom, élève, élèves, étudiant, autres noms",
        "name": "nom, noms",
        "first name": "prénom, prénoms",
        "last name": "nom de famille",
        "team": "équipe, équipes, nom de l équipe, équipe ou maison",
        "house": "maison, bureau",
        "maybe team": "agence",
        "title": "mots, vocabulaire, liste",
        "roster title": "classe, liste, groupe, élèves",
        "label": "semaine, unité, leçon, dictée",
        "and": "et",
        "meaning starts": "un, une, le, la, les, des, pas, très, de, en, pour",
        "months": "janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, "
        "novembre, décembre",
        "weekdays": "lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche",
        "fillers": "le, er",
    },
    "de": {
        "word": "wort, wörter, lernwort, lernwörter, lösungswort, vokabel, vokabeln, "
        "weitere wörter",
        "maybe word": "begriff, lösung, antwort",
        "meaning": "bedeutung, erklärung, beschreibung",
        "clue": "hinweis, hinweise, tipp",
        "sentence": "satz, sätze, beispiel, beispielsatz",
        "note": "notiz, anmerkung",
        "headline": "schlagzeile, überschrift",
        "maybe headline": "titel, artikel",
        "link": "link zum artikel, artikellink",
        "date": "datum",
        "day": "tag",
        "role": "rolle",
        "difficulty": "schwierigkeit",
        "display": "schreibweise",
        "other": "deutsch, englisch, französisch, spanisch, übersetzung, nummer, nicht verwendet",
        "full name": "vollständiger name, schüler, schüler in, teilnehmer, mitarbeiter, "
        "weitere namen",
        "name": "namen",
        "first name": "vorname, vornamen",
        "last name": "nachname, familienname",
        "team": "teamname, mannschaft, team oder haus",
        "house": "haus, büro",
        "maybe team": "standort",
        "title": "wörter, lernwörter, vokabeln, wortschatz, liste",
        "roster title": "klasse, klassenliste, gruppe, schüler",
        "label": "woche, lektion, einheit",
        "and": "und",
        "meaning starts": "ein, eine, der, die, das, nicht, sehr, zum, im, für",
        "months": "januar, februar, märz, april, mai, juni, juli, august, september, oktober, "
        "november, dezember",
        "weekdays": "montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag",
        "fillers": "den",
    },
    "pt": {
        "word": "palavra, palavras, vocabulário, palavra do dia, mais palavras",
        "maybe word": "resposta, solução, termo",
        "meaning": "definição, definições, significado, descrição",
        "clue": "dica, dicas, pista",
        "sentence": "frase, frases, exemplo",
        "note": "nota, observação",
        "headline": "manchete",
        "maybe headline": "título, matéria, notícia",
        "link": "link da matéria, link da notícia, ligação",
        "day": "data, dia",
        "role": "função",
        "difficulty": "dificuldade",
        "display": "grafia",
        "other": "português, tradução, não usada",
        "full name": "nome completo, aluno, alunos, nome do aluno, estudante, mais nomes",
        "name": "nome, nomes",
        "first name": "primeiro nome",
        "last name": "sobrenome, último nome",
        "team": "equipe, equipa, equipe ou casa, equipa ou casa",
        "house": "casa, escritório, time",
        "maybe team": "filial",
        "title": "palavras, vocabulário",
        "roster title": "turma, alunos",
        "label": "semana, unidade, lição, aula",
        "and": "e",
        "meaning starts": "um, uma, o, a, os, as, não, muito, de, em, para",
        "months": "janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, "
        "outubro, novembro, dezembro",
        "weekdays": "segunda, terça, quarta, quinta, sexta, sábado, domingo",
        "fillers": "de, feira, o",
    },
    "it": {
        "word": "parola, parole, vocaboli, parola del giorno, altre parole",
        "maybe word": "risposta, soluzione, termine",
        "meaning": "definizione, definizioni, significato, descrizione",
        "clue": "indizio, indizi, suggerimento",
        "sentence": "frase, frasi, esempio",
        "note": "nota",
        "headline": "titolo dell articolo",
        "maybe headline": "titolo, articolo",
        "link": "link all articolo, collegamento",
        "day": "data, giorno",
        "role": "ruolo",
        "difficulty": "difficoltà",
        "display": "grafia",
        "other": "italiano, inglese, traduzione, non usata",
        "full name": "nome e cognome, cognome e nome, nominativo, alunno, alunni, studente, "
        "altri nomi",
        "name": "nome, nomi",
        "last name": "cognome",
        "team": "squadra, squadre, squadra o casa, squadra o casata",
        "house": "casa, casata, ufficio",
        "maybe team": "sede",
        "title": "vocaboli",
        "roster title": "classe, elenco, alunni",
        "label": "settimana, unità, lezione",
        "and": "e, ed",
        "meaning starts": "un, uno, una, il, lo, la, non, molto, di, in, per",
        "months": "gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, "
        "ottobre, novembre, dicembre",
        "weekdays": "lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica",
        "fillers": "il, o",
    },
    "nl": {
        "word": "woord, woorden, woordenlijst, woord van de dag, meer woorden",
        "maybe word": "antwoord, oplossing, begrip",
        "meaning": "betekenis, definitie, omschrijving, uitleg",
        "clue": "aanwijzing, tip",
        "sentence": "zin, zinnen, voorbeeld, voorbeeldzin",
        "note": "notitie, opmerking",
        "headline": "kop, krantenkop",
        "maybe headline": "titel, artikel",
        "link": "link naar het artikel, koppeling",
        "date": "datum",
        "day": "dag",
        "role": "rol",
        "difficulty": "moeilijkheid",
        "display": "schrijfwijze",
        "other": "nederlands, engels, vertaling, niet gebruikt",
        "full name": "volledige naam, leerling, leerlingen, deelnemer, meer namen",
        "name": "naam, namen",
        "first name": "voornaam, roepnaam",
        "last name": "achternaam",
        "team": "teamnaam, ploeg, team of huis",
        "house": "huis, kantoor",
        "maybe team": "vestiging",
        "title": "woorden, woordenlijst, lijst",
        "roster title": "klas, groep, leerlingen",
        "label": "les, blok, thema",
        "and": "en",
        "meaning starts": "een, de, het, te, niet, heel, van, in, voor",
        "months": "januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, "
        "november, december",
        "weekdays": "maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag",
    },
    "ru": {
        "word": "слово, слова, слово дня, ещё слова",
        "maybe word": "ответ, термин",
        "meaning": "значение, определение, толкование, описание",
        "clue": "подсказка, подсказки, намёк",
        "sentence": "предложение, предложения, пример",
        "note": "примечание, заметка",
        "headline": "заголовок",
        "maybe headline": "статья, название",
        "link": "ссылка на статью, ссылка",
        "date": "дата",
        "day": "день",
        "role": "роль",
        "difficulty": "сложность",
        "display": "написание",
        "other": "русский, английский, перевод, не используется",
        "full name": "фио, ф и о, полное имя, фамилия и имя, ученик, ученики, участник, ещё имена",
        "name": "имя, имена",
        "last name": "фамилия",
        "team": "команда, команды, команда или дом, команда или факультет",
        "house": "дом, офис",
        "maybe team": "филиал",
        "title": "слова, слов, список",
        "roster title": "класс, список, группа",
        "label": "неделя, урок, тема",
        "and": "и",
        "meaning starts": "не, очень, для, в, на, из",
        "months": "января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, "
        "ноября, декабря",
        "weekdays": "понедельник, вторник, среда, четверг, пятница, суббота, воскресенье",
        "fillers": "г, года",
    },
}
# Short forms that are not the start of a month's name.
OTHER_MONTHS = {"mrz": 3, "mrt": 3, "май": 5}
# Everyday words in a list of their own language or of English. As headings they have a capital.
EVERYDAY_WORDS = {"слово", "слова", "parole"}


def lists_of(kind: str) -> list[list[str]]:
    """Each language's words of one kind, in order and without accents."""
    return [ENGLISH.fold(words[kind]).split(", ") for words in LANGUAGES.values() if kind in words]


def words_of(*kinds: str) -> set[str]:
    return {word for kind in kinds for words in lists_of(kind) for word in words}
