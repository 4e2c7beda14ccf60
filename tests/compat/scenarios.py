"""What the curators and players of the recorded sites did, from 1 to 4 January 2027."""

import csv
import io

from PIL import Image

from tests.compat.curator import admin_path, parse

MONDAY = "2027-01-04T12:00:00Z"


def _api(slug):
    return "/api" if slug == "main" else f"/e/{slug}/api"


def _import(site, slug, text, *options):
    edition = [] if slug == "main" else ["--edition", slug]
    printed = site.manage("import_words", "-", *edition, *options, stdin=text).stdout
    site.wait_for_refresh()
    return printed


def _ask(site, slug, route, body=None, token=None):
    response = site.call(f"{_api(slug)}/{route}", body, token)
    assert response.ok, (slug, route, body, response.text)
    return response.json()


def _guess(site, slug, word_id, words, token=None):
    for number, word in enumerate(words, start=1):
        _ask(site, slug, "guess", {"wordId": word_id, "guess": word, "tryNo": number}, token)


def _play_today(site, slug, words, token=None):
    _guess(site, slug, _ask(site, slug, "daily", None, token)["wordId"], words, token)


def _practise(site, slug, challenges, token=None):
    for word in challenges:
        _ask(site, slug, "challenge", {"word": word}, token)
    for _ in range(2):
        _ask(site, slug, "play-again", {}, token)


def _link(curator, slug, word, **texts):
    """Returns the link's id."""
    page = curator.submit(f"{admin_path(slug)}game/links/", word=word, **texts)
    return int(page.url.split("/")[-2])


def _add_members(site, slug, names):
    links = site.manage("add_members", "-", "--edition", slug, stdin="\n".join(names)).stdout
    return [row[-1].partition("#m=")[2] for row in csv.reader(links.splitlines()[1:])]


def _upload_logo(curator, slug, colour):
    Image.new("RGB", (64, 64), colour).save(logo := io.BytesIO(), "PNG")
    files = {"upload": ("logo.png", logo.getvalue())}
    curator.submit(f"{admin_path(slug)}game/brand/", files, accent="#1d4e89")


def edit_english(site, curator, slug):
    """One of each edit that 1.0.0 knew."""
    curator.edit_word(slug, "crane", definition="Our school’s bird.\r\nIt wades, “slowly”.")
    curator.edit_word(slug, "apple", difficulty="6.5")
    curator.edit_word(slug, "otter", definition="")
    curator.edit_word(slug, "aahed", definition="=Said aah")
    curator.edit_word(slug, "shirt", role="guess")
    curator.edit_word(slug, "abaci", role="target")
    curator.edit_word(slug, "kraut", role="guess")
    curator.act_on(slug, "ghost", "block")
    curator.act_on(slug, "soare", "block")
    curator.act_on(slug, "aargh", "make_target")
    # These end as they shipped, but for any mark of a curator's choice.
    for word, there, back in [("aalii", "blocked", "guess"), ("maple", "guess", "target")]:
        curator.edit_word(slug, word, role=there)
        curator.edit_word(slug, word, role=back)
    add = f"{admin_path(slug)}game/word/add/"
    curator.submit(add, text="zorua", role="target", definition="Our mascot, né Zorro")
    curator.submit(add, text="blorp", role="blocked")
    days = "2027-01-02,crane,A bird,It wades\n2027-01-04,zorua,=Our mascot,\n"
    days += "2027-01-05,heron,,\n2027-01-06,quokka,,Smile\n2027-01-07,tiger,,\n"
    _import(site, slug, f"date,word,clue,note\n{days}")
    # Blocking takes a word off its day, and leaves its link and its challenge.
    _link(curator, slug, "tiger", clue="Stripes")
    _ask(site, slug, "challenge", {"word": "tiger"})
    curator.act_on(slug, "tiger", "block")
    _link(curator, slug, "wugzy", clue="Made up", note="It is")
    deleted = _link(curator, slug, "lemon")
    curator.post(f"{admin_path(slug)}game/links/{deleted}/delete/", {})
    _practise(site, slug, ["crane", "garden", "aahed"])


def _play_main_until_monday(site, curator):
    site.set_time("2027-01-02T12:00:00Z")
    _play_today(site, "main", ["slate", "crane"])
    site.set_time(MONDAY)
    _play_today(site, "main", ["yeeet"])
    _play_today(site, "main", ["qwert"])
    _play_today(site, "main", ["slate", "house", "zorua"])
    site.wait_for_refresh()
    curator.post("/admin/game/refusedguess/", {"allow": "yeeet"})


def edited(site, curator):
    edit_english(site, curator, "main")
    # 2.0.0 ships these: the first three as guesses, the last as blocked.
    _import(site, "main", "word,definition\ncovid,A virus\n")
    _import(site, "main", "word,difficulty\nsakura,4.2\nfinna,\n", "--role", "guess")
    _import(site, "main", "word\nblackie\n", "--role", "guess")
    _play_main_until_monday(site, curator)


def _add_group_with_every_permission(curator):
    page = parse(curator.get("/admin/auth/group/add/"))
    every = [option["value"] for option in page.select("[name=permissions] option")]
    curator.submit("/admin/auth/group/add/", name="Everything", permissions=every)


def delegated(site, curator):
    _add_group_with_every_permission(curator)
    edit_english(site, curator, "main")
    _play_main_until_monday(site, curator)


def replaced(site, curator):
    curator.edit_word("main", "apple", definition="Demoted, with a meaning of ours.")
    listed = "word,definition\ncrane,\nheron,Ours\nabaci,\nzorua,Our mascot\ngarden,\n"
    _import(site, "main", listed, "--replace-targets", "--schedule-from", "2027-01-02")
    _practise(site, "main", ["crane", "apple"])
    site.set_time(MONDAY)
    _play_today(site, "main", ["slate", "abaci"])


def twice_upgraded(site, curator):
    """Begun on 1.0.0, so the words that 2.0.0 added come after its curators' own."""
    edited(site, curator)
    site.stop()
    site.install("2.0.0").start()
    listed = "word\ncrane\nwe're\nice age\nzorua\notter\n"
    _import(site, "main", listed, "--replace-targets")
    _import(site, "main", "word\nshirt\nplanet\n")
    site.manage("edition", "main", "--pool", "children", "--tries", "7")
    site.wait_for_refresh()
    _practise(site, "main", ["crane", "we're"])


def _spell_english(site, slug):
    """Phrases, accents and homographs, which came with 2.0.0. Returns a set's id."""
    listed = "word,definition\nwere,Past of are\nwe're,We are\nice age,A cold time\nSiobhán,\n"
    _import(site, slug, listed, "--schedule-from", "2027-01-11")
    _import(site, slug, "word,definition\nshe'll,She will\nCafé,\n")
    listed = "word,clue\ndon't,Do not\ncat,\nCrane,A name\n"
    return _import(site, slug, listed, "--as-set", "Week 3").split("/")[-1].strip()


def _preview(curator, slug, *pages):
    for page in pages:
        assert curator.post(f"{admin_path(slug)}game/{page}/preview/", {}).history


def _office(site, slug, words):
    """The last member plays nothing."""
    today, other = words
    _import(site, slug, f"date,word\n2027-01-01,{today}\n2027-01-04,{other}\n", "--start-today")
    tokens = _add_members(site, slug, ["Zoë", "=Second", "Third"])
    _play_today(site, slug, [other, today], tokens[0])
    _play_today(site, slug, [today], tokens[1])
    _practise(site, slug, [other], tokens[0])
    return tokens


def school(site, curator):
    site.manage("edition", "year-3", "--name", "Year 3", "--pool", "children")
    site.manage("edition", "club")
    site.manage("edition", "office", "--members")
    site.manage("edition", "diario", "--language", "es", "--embed-from", "example.org")
    site.manage("edition", "greek", "--keyboard", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
    sets = {}
    for slug in ["main", "year-3"]:
        edit_english(site, curator, slug)
        sets[slug] = _spell_english(site, slug)
    site.manage("edition", "year-3", "--tries", "8")
    site.wait_for_refresh()
    _practise(site, "year-3", ["crane"])
    # A target outside the pool, with a new meaning, is still no target there.
    curator.edit_word("year-3", "abbey", definition="A church.")
    curator.submit("/admin/e/year-3/game/settings/holidays/", first="2027-01-08")

    _import(site, "club", "word\ncrane\nabaci\nzorua\n", "--replace-targets")
    _practise(site, "club", ["crane", "apple"])
    listed = "word,definition\npapa,Patata\npapá,Padre\nárbol,Nuestro árbol\nñandú,\n"
    _import(site, "diario", listed, "--schedule-from", "2027-01-04")
    curator.act_on("diario", "perro", "block")
    _practise(site, "diario", ["papá", "señor"])
    _import(site, "greek", "word\nγάτα\nθάλασσα\n", "--schedule-from", "2027-01-04")
    _practise(site, "greek", ["γατα"])
    tokens = _office(site, "office", ["maple", "crane"])
    _import(
        site, "office", "word,definition\nzorua,Still a secret\n", "--schedule-from", "2027-01-12"
    )
    curator.edit_word("office", "ghost", role="blocked")
    _guess(site, "office", _link(curator, "office", "lemon"), ["melon", "lemon"], tokens[0])

    _play_main_until_monday(site, curator)
    _play_today(site, "office", ["slate", "crane"], tokens[0])
    _play_today(site, "office", ["slate"], tokens[1])
    for slug, word in [
        ("year-3", "zorua"),
        ("club", "slate"),
        ("diario", "papa"),
        ("greek", "γατα"),
    ]:
        _play_today(site, slug, [word])
    # The same word then has a practice puzzle for each number of tries.
    site.manage("edition", "year-3", "--tries", "5")
    site.wait_for_refresh()
    _practise(site, "year-3", ["crane", "we're", "were"])
    _upload_logo(curator, "diario", "navy")
    _upload_logo(curator, "main", "teal")
    for slug, set_id in sets.items():
        _preview(curator, slug, "calendar/2027-01-06", "calendar/2027-01-25", f"sets/{set_id}")


def spanish(site, curator):
    """Main is Spanish, for members, and has only its own targets. English is in another edition."""
    curator.edit_word("main", "arbol", definition="Nuestro árbol.")
    curator.edit_word("main", "perro", role="blocked")
    curator.edit_word("main", "gatos", role="blocked")
    curator.edit_word("main", "gatos", role="guess")
    site.manage("edition", "main", "--members")
    _import(
        site,
        "main",
        "word,definition\npapa,Patata\npapá,Padre\nseñor,\n",
        "--schedule-from",
        "2027-01-05",
    )
    tokens = _office(site, "main", ["playa", "árbol"])
    site.manage("edition", "main", "--pool", "own")
    for slug, language, word in [("english", "en", "crane"), ("clase", "es", "árbol")]:
        site.manage("edition", slug, "--language", language)
        _import(
            site, slug, f"word,definition\n{word},Only in {slug}\n", "--schedule-from", "2027-01-04"
        )
        _practise(site, slug, [word, "radio"])
    site.set_time(MONDAY)
    _play_today(site, "main", ["playa", "arbol"], tokens[0])
    _play_today(site, "english", ["crane"])
    _play_today(site, "clase", ["perro", "arbol"])


def office(site, curator):
    """A little of everything on the smallest bank, and members who played late."""
    _add_group_with_every_permission(curator)
    curator.edit_word("main", "radio", definition="Onze radio.")
    site.manage("edition", "team", "--language", "nl", "--members")
    listed = "word\nradio\nappel\ntafel\nwater\nstoel\n"
    _import(site, "team", listed, "--start-today")
    set_id = _import(site, "team", "word\nradio\nzee-egel\n", "--as-set", "Week 3").split("/")[-1]
    curator.submit("/admin/e/team/game/settings/holidays/", first="2027-01-08")
    _upload_logo(curator, "team", "navy")
    first, second, _ = _add_members(site, "team", ["Zoë", "Second", "Third"])
    word_id = _ask(site, "team", "daily", None, first)["wordId"]
    for token, finished in [(first, "00:30"), (second, "01:30")]:
        site.set_time("2027-01-01T23:50:00Z")
        _guess(site, "team", word_id, ["water"], token)
        site.set_time(f"2027-01-02T{finished}:00Z")
        _guess(site, "team", word_id, ["water", "radio"], token)
    site.set_time(MONDAY)
    missed = _ask(site, "team", "daily?date=2027-01-03", None, first)["wordId"]
    _guess(site, "team", missed, ["tafel"], first)
    _play_today(site, "team", ["water"], first)
    _play_today(site, "main", ["qwert"])
    _practise(site, "main", ["radio"])
    _preview(curator, "team", f"sets/{set_id.strip()}")


def relettered(site, curator):
    """Main gave up its French bank for a keyboard of its own, and an edition changed language."""
    curator.edit_word("main", "table", definition="Notre table.")
    curator.edit_word("main", "chien", role="blocked")
    site.manage(
        "edition", "main", "--language", "en", "--keyboard", "qwertyuiopå asdfghjklöä zxcvbnm"
    )
    site.manage("edition", "klas", "--language", "de")
    curator.edit_word("klas", "radio", definition="Unser Radio.")
    site.manage("edition", "klas", "--language", "nl")
    _import(site, "main", "word\ncrane\nsmörgås\n", "--schedule-from", "2027-01-04")
    _practise(site, "main", ["crane"])
    site.set_time(MONDAY)
    _play_today(site, "main", ["crane"])
    _play_today(site, "klas", ["radio"])


# Each site's first release, what happened on it, and its settings.
SITES = {
    "2.0.0-relettered": ("2.0.0", relettered, {"WORDLE_LANGUAGE": "fr"}),
    "2.0.0-office": ("2.0.0", office, {"WORDLE_LANGUAGE": "nl"}),
    "2.0.0-spanish": ("2.0.0", spanish, {"WORDLE_LANGUAGE": "es"}),
    "2.0.0-school": ("2.0.0", school, {}),
    "1.0.0-edited": ("1.0.0", edited, {}),
    "1.0.0-delegated": ("1.0.0", delegated, {}),
    "1.0.0-replaced": ("1.0.0", replaced, {}),
    "2.0.0-from-1.0.0": ("1.0.0", twice_upgraded, {}),
}
DUMPED = {"1.0.0-delegated", "2.0.0-office", "2.0.0-school", "2.0.0-spanish"}
