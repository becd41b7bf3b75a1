"""What taggers and corpus managers write beside the main formats is read rightly, or refused."""

import csv
import gzip
import re

import pytest

from harness import DATA, ROOT, SHARED, needs_data, ramka, random_sentences, rows, vertical
from stores import model
from writers import NEIGHBOURS, count, parlamint, save, tei_trees, trees_in, zipped

SENTENCES = list(random_sentences(1, 300))
CASES = SHARED / "cases"
EXPECTED = rows((CASES / "expected.tsv").read_text()) if CASES.is_dir() else []


def counted(tmp_path, text, *options, status=0):
    """Each verb and frame with its count, under the default grammar; or else the message."""
    db = tmp_path / "db"
    done = ramka("run", save(tmp_path / "text", text), "--db", db, "--filter", "none", *options,
                 status=status)
    if status == 1:
        return done.stderr
    return {f"{row['verb']} {row['frame']} {row['k']}" for row in rows(ramka("counts", "--db", db).stdout)}


def tabbed(*lines):
    return "".join(line.replace(" ", "\t").replace("~~", " ") + "\n" for line in lines)


def tree(*words):
    """Each is "form lemma upos feats head relation"."""
    return tabbed(*("{} {} {} {} _ {} {} {} _ _".format(i, *word.split()) for i,
                    word in enumerate(words, 1)), "")


@needs_data
@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_the_shared_cases(tmp_path, case):
    refused = case["right"] == "refused"
    found = counted(tmp_path, (CASES / case["file"]).read_bytes(), *case["options"].split(),
                    status=int(refused))
    if refused:
        assert "relations" in found or "trees" in found
    else:
        assert found == set(case["right"].replace("one verb, twice", "quejar se none 2").split("; "))


@pytest.mark.parametrize("name", NEIGHBOURS)
@pytest.mark.parametrize("saved, chunk_size", [(str, "1MB"), (str, "300B"),
                                               (lambda text: "\ufeff" + text.replace("\n", "\r\n"), "1kB")])
def test_each_gives_the_same_counts(tmp_path, name, saved, chunk_size):
    done = count(save(tmp_path / "text", saved(NEIGHBOURS[name](SENTENCES))), "--chunk-size", chunk_size)
    assert done.result == (model(SENTENCES), sum(map(len, SENTENCES)), len(SENTENCES))


@needs_data
@pytest.mark.parametrize("write, grammar", [(parlamint, "polish"), (tei_trees, "ud")])
def test_parlamints_formats_give_what_a_treebank_does(tmp_path, write, grammar):
    trees = trees_in(gzip.decompress((DATA / "corpora" / "pl_pdb-ud-dev.conllu.gz").read_bytes()).decode())
    untagged = "".join("".join("\t".join([*row[:4], "_", *row[5:8], "_\t_\n"]) for row in words) + "\n"
                       for words in trees)
    expected = counted(tmp_path / "conllu", untagged, "--grammar", grammar)
    assert len(expected) > 1000 and counted(tmp_path, write(trees), "--grammar", grammar) == expected


def test_only_the_chosen_segmentation_of_a_dag_is_text():
    done = count(ROOT / "tests/fuzz/seeds/lines/dag.txt")
    assert (done.status["segments"], done.status["sentences"]) == (7, 5)


@pytest.mark.parametrize("name", ["lempos", "lemma-first"])
def test_columns_that_are_found_are_told_and_advice_on_them_works(tmp_path, name):
    text = save(tmp_path / "text", NEIGHBOURS[name](SENTENCES))
    [told] = re.findall(r"with the columns (\S+),", count(text).messages)
    [advised] = re.findall(r"--columns (\S+)", count(text, "--columns", "tag,form,lemma", status=1).messages)
    assert told == advised and count(text, "--columns", advised).counts == model(SENTENCES)


def test_columns_are_not_advised_if_they_would_not_help(tmp_path):
    text = NEIGHBOURS["lempos"](SENTENCES).encode("iso-8859-2")
    assert "--encoding" in counted(tmp_path, text, "--columns", "form,lemma,tag", status=1)


def test_lempos_is_found_where_punctuation_has_no_class(tmp_path):
    text = tabbed(*["- - interp"] * 30, "Czyta czytać-v fin:sg:ter:imperf", "list list-n subst:sg:acc:m3")
    assert counted(tmp_path, text) == {"czytać np(acc) 1"}


def test_a_vertical_without_lemmas_is_refused(tmp_path):
    text = vertical([[(form, form.lower(), tag) for form, _, tag in words] for words in SENTENCES])
    assert "no column has the verbs' infinitives" in counted(tmp_path, text, status=1)


def test_a_verb_that_treetagger_did_not_know_costs_only_its_clause(tmp_path):
    text = tabbed("Czytam fin:sg:pri:imperf czytać", "bloga subst:sg:acc:m2 <unknown>", "! SENT !",
                  "Hejtują fin:pl:ter:imperf <unknown>", "go ppron3:sg:acc:m1:ter on", ". SENT .")
    assert counted(tmp_path, text) == {"czytać np(acc) 1"}
    assert "a verb with no lemma" in ramka("status", "--db", tmp_path / "db").stdout


@pytest.mark.parametrize("tag",
                         ["subst:du:dat:manim1", "subst:sg:dat:m", "adjb:sg:dat:m:pos", "subst:sg:dat:new"])
def test_a_historical_or_unknown_value_leaves_the_case(tmp_path, tag):
    text = tabbed("Ufam ufać:Vż fin:sg:pri:biasp", f"bratu brat {tag}")
    assert any(line.startswith("ufać ") and "(dat)" in line for line in counted(tmp_path, text))


def test_clitics_that_spacy_leaves_on_a_word(tmp_path):
    past = "Clitic=Yes|Gender=Masc|Number=Sing|Person=1|Tense=Past|Variant=Long|VerbForm=Fin"
    text = (tree(f"Byłem być~~być AUX {past} _ _", "kowalem kowal NOUN Case=Ins|Number=Sing _ _")
            + tree(f"Prosiłbym prosić~~by~~być VERB {past} _ _", ", , PUNCT _ _ _",
                   "żebyś żeby~~być SCONJ Clitic=Yes|Person=2 _ _", "spał spać VERB Tense=Past _ _"))
    assert counted(tmp_path, text) == {"być np(inst) 1", "prosić cp(żeby) 1", "spać none 1"}


GERMAN = (tree("Ich ich PRON Case=Nom 2 nsubj", "ruhe ruhen VERB VerbForm=Fin 0 root",
               "mich ich PRON Case=Acc|Reflex=Yes 2 expl:pv", "aus aus ADP _ 2 compound:prt")
          + tree("Sich sich PRON Case=Acc|Reflex=Yes 2 expl:pv", "ausruhen ausruhen VERB VerbForm=Inf 0 root")
          + tree("Lerne lernen VERB VerbForm=Fin 0 root", "kennen kennen VERB VerbForm=Inf 1 compound:prt"))


def test_a_verb_has_one_name_in_every_person_and_order(tmp_path):
    assert counted(tmp_path, GERMAN, "--grammar", "ud") == {"ausruhen sich none 2", "kennenlernen none 1"}


def test_another_language_is_refused_by_the_polish_grammar(tmp_path):
    assert "--grammar ud" in counted(tmp_path, GERMAN, status=1)


@pytest.mark.parametrize("write",
                         [lambda text: "# a comment\n" * 500 + text, lambda text: tei_trees(trees_in(text))])
def test_so_is_a_small_file_of_it_in_a_folder(tmp_path, write):
    save(tmp_path / "polish", vertical(SENTENCES)), save(tmp_path / "german", write(GERMAN))
    done = count(tmp_path, status=3)
    assert "not to be Polish" in done.messages and done.counts == model(SENTENCES)


def test_a_numbered_vertical_with_eight_columns_is_no_conll(tmp_path):
    text = tabbed("1 Pada padać fin:sg:ter:imperf a b c d", "2 . . interp a b c d")
    assert counted(tmp_path, text) == {"padać none 1"}


def test_an_english_pronoun_fills_the_slot_of_a_noun(tmp_path):
    text = "".join(tree("See see VERB VerbForm=Fin 0 root", f"{word} 1 obj")
                   for word in ("him he PRON Case=Acc", "cats cat NOUN Number=Plur"))
    assert counted(tmp_path, text, "--grammar", "ud") == {"see np(obj) 2"}


ODD = ["#", "%", '"', '"a', 'a"', "'", "'=", "=", "a b", "a,b", "cel", "[a"]


@pytest.mark.parametrize("form", ["tsv", "csv", "walenty"])
def test_odd_lemmas_survive_an_export_and_its_reading_back(tmp_path, form):
    odd = [[("Robi", lemma, "fin:sg:ter:imperf"), ("dla", lemma, "prep:gen"),
            ("psa", "pies", "subst:sg:gen:m2")]
           for lemma in ODD]
    db = tmp_path / "db"
    ramka("run", save(tmp_path / "text", vertical(odd + SENTENCES)), "--db", db, "--filter", "none")
    export = save(tmp_path / "export", ramka("lexicon", "--db", db, "--format", form).stdout)
    for lemma in ODD:
        listed = ramka("query", "--db", db, "--gold", export, "--", lemma).stdout
        [row] = csv.DictReader(listed.splitlines(), delimiter="\t")
        assert (row["verb"], row["k"], row["in_gold"]) == (lemma, "1", "yes")


def test_a_tsv_has_the_same_rows_and_columns_for_a_reader_of_quotes(tmp_path):
    quoted = [[('"', '"', "interp"), *words] for words in SENTENCES]
    counted(tmp_path, vertical(quoted))
    lines = ramka("query", "rób0ać", "--db", tmp_path / "db").stdout.splitlines()
    read = list(csv.reader(lines, delimiter="\t"))
    assert len(lines) > 2 and [len(row) for row in read] == [len(line.split("\t")) for line in lines]
    assert all(row[read[0].index("example")].startswith('"') for row in read[1:])


def test_a_zipped_walenty_is_read_and_its_xml_release_is_named(tmp_path):
    counted(tmp_path, vertical(SENTENCES))
    entry = "{}: pewny: _: : imperf: subj{{np(str)}} + {{or}}\n".format
    release = zipped([("w/README.txt", "On it.\n" * 99), ("w/walenty_verbs_verified.txt", entry("spać")),
                      ("w/walenty_verbs_all.txt", entry("spać") + entry("rób0ać")),
                      ("w/walenty_adverbs_all.txt", entry("źle") * 9)])
    query = ["query", "rób0ać", "--db", tmp_path / "db", "--gold"]
    listed = rows(ramka(*query, save(tmp_path / "w.zip", release)).stdout)
    assert [row["frame"] for row in listed if row["in_gold"] == "yes"] == ["or"]
    xml = '<?xml version="1.0"?>\n<TEI/>'
    for content in xml, zipped([("walenty.xml", xml)]):
        assert "text release" in ramka(*query, save(tmp_path / "w", content), status=1).stderr


@pytest.mark.parametrize("schema, verb, frames", [
    ("obj{np(part)}", "rób0ać", {"np(acc)", "np(gen)"}),
    ("{cp(żeby2)}", "rób0ać", {"cp(że)", "cp(żeby)"}),
    ("{np(inst)} + {refl}", "rób0ać się", {"np(inst)"}),
    ("{np(inst)} + {refl}", "rób0ać", set()),
    ("{recip}", "rób0ać się", {"none"}),
    ("{compar(jako)}", "rób0ać", {"prepnp(jako,str)"}),
    ("{xp(adl[prepnp(do,gen);comprepnp(w stronę)]);or}", "rób0ać",
     {"prepnp(do,gen)", "comprepnp(w stronę)", "or"})])
def test_walentys_notation(tmp_path, schema, verb, frames):
    counted(tmp_path, vertical(SENTENCES))
    gold = save(tmp_path / "gold", f"rób0ać: pewny: _: : imperf: subj{{np(str)}} + {schema}\n")
    listed = rows(ramka("query", verb, "--db", tmp_path / "db", "--gold", gold).stdout)
    assert {row["frame"] for row in listed if row["in_gold"] == "yes"} == frames
