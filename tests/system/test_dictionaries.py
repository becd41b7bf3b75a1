"""The three formats of --gold, as they really come."""

import csv
import gzip
import io
import re
import unicodedata

import pytest

from harness import DATA, needs_data, ramka, rows, vertical
from writers import save

ODD_VERBS = ["stać się", "a: b", 'x"y', '"z', "a,b;c", "=1", "{", "Żółcić"]


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dictionaries")
    sentences = [[("x", verb, "fin:sg:ter:imperf"), ("mu", "on", "ppron3:sg:dat:m1:ter"),
                  ("dom", "dom", "subst:sg:acc:m3")] for verb in ODD_VERBS] * 20
    ramka("run", save(folder / "corpus", vertical(sentences)), "--db", folder / "db", "--grammar", "paper")
    return folder / "db"


def entries(db, path):
    """The verbs and frames that ramka finds in a dictionary."""
    compared = rows(ramka("compare", "--db", db, "--gold", path, "--filter", "none").stdout)
    return {(row["verb"], row["frame"]) for row in compared if row["status"] != "new"}


EXPECTED = {("bać się", "np(dat)"), ("bać się", "prepnp(o,acc)"), ("bać się", "np(dat)+prepnp(o,acc)"),
            ("pytać", "cp(int)"), ("móc", "cp(żeby)")}
DICTIONARIES = {
    "swidzinski": "% A comment\nbać się\tV\tprepnp('o',bier)+np(cel)\n"
                  "pytać\tV\tsentp('pz')\nmóc\tV\tsentp('żeby')\n",
    "walenty": "% A comment\nbać się: pewny: _: : imperf: subj{np(str)} + obj{np(dat)} + {prepnp(o,acc)}\n"
               "pytać: pewny: _: : imperf: subj{np(str)} + {cp(int)}\nmóc: pewny: _: : _: {cp(żeby)}\n",
    "table": "verb\tframe\tk\n" + "".join(f"{verb}\t{frame}\t1\n" for verb, frame in sorted(EXPECTED)),
}


def as_csv(text, change=lambda row: row, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(change(line.split("\t")) for line in text.splitlines())
    return stream.getvalue()


SAVINGS = {
    "plain": lambda text: text,
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "indented": lambda text: "  " + text.replace("\n", " \n  "),
    "decomposed letters": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" się", "\xa0się").replace("+", "+\xa0"),
    "upper case": str.upper,
    "twice": lambda text: ("\ufeff" + text) * 2,
    "gzip": lambda text: gzip.compress(text.encode()),
}
QUIRKS = {
    ("swidzinski", "no quotes"): lambda text: text.replace("'", ""),
    ("swidzinski", "stray spaces"): lambda text: re.sub("[\t+,]", r" \g<0> ", text),
    ("swidzinski", "empty schemata"): lambda text: text + "spać\tV\t\nspać\tQ\n",
    ("walenty", "old release"): lambda text: text.replace(" pewny: _: :", ""),
    ("walenty", "control"): lambda text: text.replace("subj", "subj,controller").replace("obj", "controllee"),
    ("walenty", "alternatives"): lambda text: text.replace("{cp(int)}", "{ncp(str,int); cp(int[co;kto]);or}"),
    ("walenty", "expansions"): lambda text: text.replace(
        "{cp(int)}", "{cp(int)} + {xp(mod[advp(mod);ncp(inst,że)])} + {xp(abl);:prepnp(z,gen)}"),
    ("walenty", "idioms"): lambda text: text + "".join(
        f"móc: pewny: _: : _: {{np(gen)}} + {{{idiom}}}\n"
        for idiom in ["lexnp(str,sg,'kres',natr)", "fixed('a: b')", "lex(np(str),sg,'kres',atr({np(gen)}))"]),
    ("walenty", "wrong schemata"): lambda text: text + "móc: zły: _: : _: {np(gen)}\n",
    ("table", "commas"): as_csv,
    ("table", "semicolons"): lambda text: as_csv(text, delimiter=";"),
    ("table", "quotes"): lambda text: as_csv(text, delimiter="\t", quoting=csv.QUOTE_ALL),
    ("table", "empty rows"): lambda text: as_csv(text.replace("\n", "\n\t\t\n"), delimiter=";"),
    ("table", "a title"): lambda text: as_csv("My verbs\t\t\n\t\t\n" + text),
    ("table", "other columns"): lambda text: as_csv(text, lambda row: ["", *reversed(row)]),
    ("table", "notes of two lines"): lambda text: as_csv(
        text, lambda row: [*row, "k" if "k" in row else "a\n\nb"]),
    ("table", "slots in another order"): lambda text: text.replace(
        "np(dat)+prepnp(o,acc)", "prepnp(o, acc) + np(dat)"),
}
VARIANTS = {**{(name, how): change for name in DICTIONARIES for how, change in SAVINGS.items()}, **QUIRKS}


@pytest.mark.parametrize("name, how", VARIANTS)
def test_a_variant_has_the_same_entries(tmp_path, db, name, how):
    assert entries(db, save(tmp_path / "gold", VARIANTS[name, how](DICTIONARIES[name]))) == EXPECTED


def test_every_case_has_its_polish_name(tmp_path, db):
    names = {"mian": "nom", "dop": "gen", "cel": "dat", "bier": "acc", "narz": "inst", "miej": "loc"}
    gold = save(tmp_path / "gold", "".join(f"iść\tV\tprepnp('po',{name})\n" for name in names))
    assert entries(db, gold) == {("iść", f"prepnp(po,{name})") for name in names.values()}


def test_a_table_lists_frames_and_not_their_parts(tmp_path, db):
    gold = save(tmp_path / "gold", "verb,frame\ndać,np(acc)+np(dat)\nspać,none\n")
    assert entries(db, gold) == {("dać", "np(acc)+np(dat)")}


@pytest.mark.parametrize("form", ["tsv", "csv", "walenty"])
def test_an_exported_lexicon_reads_back_exactly(tmp_path, db, form):
    exported = ramka("lexicon", "--db", db, "--filter", "none", "--format", form).stdout
    assert entries(db, save(tmp_path / "gold", exported)) == {(verb, "np(acc)+np(dat)") for verb in ODD_VERBS}


@pytest.mark.parametrize("name, line, cause", [
    ("swidzinski", "dać\tnp(bier)", "verb TAB V TAB schema"),
    ("swidzinski", "dać V np(bier)", "verb TAB V TAB schema"),
    ("swidzinski", "dać\tV\tnp(bier", "no phrase"),
    ("swidzinski", "dać\tV\tnp(bier) np(cel)", "no phrase"),
    ("swidzinski", "dać\tV\tnp(bier),np(cel)", "no phrase"),
    ("swidzinski", "dać\tV\t" + "+".join(f"prepnp(p{i},cel)" for i in range(40)), "limit"),
    ("walenty", "dać: perf: subj{np(str)} + {np(dat)", "no position"),
    ("walenty", "dać: perf: subj{np(str) + {np(dat)}", "missing"),
    ("walenty", "dać: perf: np(str) + {np(dat)}", "no position"),
    ("walenty", ": perf: {np(dat)}", "verb is missing"),
    ("walenty", "dać: perf: {" + "x" * 1_100_000 + "}", "limit"),
    ("table", "dać", "lacks"),
    ("table", "dać\taccusative", "no frame"),
    ("table", "dać\tnp(acc)+dative", "no frame"),
    ("table", "\tnp(acc)", "verb is missing"),
], ids=lambda value: value[:30])
def test_a_bad_line_is_named(tmp_path, db, name, line, cause):
    gold = save(tmp_path / "gold", DICTIONARIES[name] + line + "\n")
    number = DICTIONARIES[name].count("\n") + 1
    refusal = ramka("compare", "--db", db, "--gold", gold, status=1).stderr
    assert re.search(f"gold:{number}: .*{cause}", refusal)


@pytest.mark.parametrize("content, cause", [
    *((text.encode(encoding), "not UTF-8")
      for text in DICTIONARIES.values() for encoding in ("cp1250", "utf-16")),
    (b"% only a comment\n", "no entries"),
    (DICTIONARIES["table"].partition("\n")[2], "header row"),
    ('verb,frame\n"dać,np(acc)\nmieć,np(acc)\n', "gold:2: a quotation mark"),
    (gzip.compress(DICTIONARIES["walenty"].encode())[:-9], "cut off"),
], ids=lambda value: str(len(value)))
def test_what_is_no_dictionary_is_refused(tmp_path, db, content, cause):
    assert cause in ramka("compare", "--db", db, "--gold", save(tmp_path / "gold", content), status=1).stderr


@needs_data
@pytest.mark.parametrize("name, entry", [
    ("swidzinski.txt", ("giąć się", "np(dat)+prepnp(z,gen)")),
    ("walenty-verbs.txt", ("chapać", "np(acc)+np(inst)")),
    ("walenty-native-2013.txt", ("absorbować", "np(acc)+np(inst)")),
    ("walenty-native-adjectives.txt", ("doświadczalny", "prepnp(przez,acc)")),
])
def test_a_published_dictionary_is_read(db, name, entry):
    assert entry in entries(db, DATA / "dictionaries" / name)
