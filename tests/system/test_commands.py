"""The commands that read a store, on the example corpus."""

import csv
import io
import json
import math
import os
import pty
import re
import subprocess
from contextlib import suppress

import pytest

from harness import RAMKA, ROOT, counts, ramka, rows, status, vertical

CORPUS = ROOT / "examples" / "corpus.vert"
GOLD = ROOT / "examples" / "gold.txt"


def count(corpus, db, *options):
    return ramka("run", corpus, "--db", db, "--grammar", "paper", *options)


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    count(CORPUS, folder)
    return folder


def store_of(folder, clauses):
    """A store of clauses given as (verb, the case of its one noun or None, how many)."""
    sentences = [[("x", verb, "fin:sg:ter:imperf")] + [("to", "to", f"subst:sg:{case}:n")] * bool(case)
                 for verb, case, times in clauses for _ in range(times)]
    folder.mkdir(exist_ok=True)
    (folder / "corpus.vert").write_text(vertical(sentences))
    count(folder / "corpus.vert", folder / "db")
    return folder / "db"


def table(*arguments):
    return rows(ramka(*arguments).stdout)


def document(*arguments):
    return json.loads(ramka(*arguments, "--format", "json").stdout)


def pairs(listed):
    return {(row["verb"], row["frame"]) for row in listed}


def on_terminal(*arguments, **environment):
    """All that a command writes to a terminal."""
    ours, theirs = pty.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    with open(ours, "rb", buffering=0) as screen:
        with subprocess.Popen([RAMKA, *map(str, arguments)], stdout=theirs, stderr=theirs,
                              env={**inherited, **environment}) as process:
            os.close(theirs)
            shown = b""
            with suppress(OSError):  # how a terminal tells that its other end is closed
                while part := screen.read(4096):
                    shown += part
    assert process.returncode == 0, shown
    return shown.decode()


def test_status_gives_the_totals_of_the_text(db):
    lines = CORPUS.read_text().splitlines()
    expected = {"segments": sum("\t" in line for line in lines), "sentences": lines.count("<s>"),
                "observations": sum(int(row["k"]) for row in rows(counts(db)))}
    fields = {row["field"]: row["value"] for row in table("status", "--db", db)}
    assert {name: status(db)[name] for name in expected} == expected
    assert {name: int(fields[name]) for name in expected} == expected
    assert (fields["complete"], fields["running"], fields["grammar"]) == ("true", "false", "paper")
    assert int(fields["dropped: several verbs"]) > 0
    assert {**document("status", "--db", db, "--watch"), "passed_over": []} == status(db)


@pytest.mark.parametrize("options, miscue", [([], 0.01), (["--miscue", 0.2], 0.2)])
def test_counts_come_with_their_scores(db, options, miscue):
    listed = table("counts", "--db", db, "--scores", *options)
    assert list(listed[0]) == "verb frame k n f bmp mle lr t ratio difference".split()
    total = status(db)["observations"]
    for row in listed:
        k, n, f = (int(row[name]) for name in "knf")
        tail = sum(math.comb(n, i) * miscue ** i * (1 - miscue) ** (n - i) for i in range(k, n + 1))
        assert [float(row[name]) for name in ("bmp", "mle", "difference")] == pytest.approx(
            [-math.log10(tail), k / n, k / n - (f - k) / (total - n)])


def test_query_shows_frames_with_their_evidence(db):
    verb = document("query", "dziękować", "--db", db)
    best = verb["frames"][0]
    assert (verb["n"], best["frame"], best["k"], best["documents"]) == (12, "np(dat)+prepnp(za,acc)", 5, 5)
    assert len({example["source"] for example in best["examples"]}) == 3
    for example in best["examples"]:
        marked = {part["role"]: part["text"] for part in example["parts"] if "role" in part}
        assert set(marked) == {"verb", "np(dat)", "prepnp(za,acc)"}
        assert marked["verb"].startswith("dzięk") and marked["prepnp(za,acc)"].startswith("za ")
        assert re.fullmatch(r"[A-Z][\w ]+\w\.", example["text"]) and "corpus.vert" in example["source"]
    heads = {slot["slot"]: slot["heads"] for slot in verb["slots"]}
    assert heads["prepnp(po,loc)"] == [{"lemma": "obiad", "count": 1}]


def test_query_without_evidence_has_the_same_frames(db, tmp_path):
    count(CORPUS, tmp_path, "--no-evidence")
    assert counts(tmp_path) == counts(db)
    bare = table("query", "dziękować", "--db", tmp_path)
    assert pairs(bare) == pairs(table("query", "dziękować", "--db", db))
    assert {row["example"] + row["documents"] for row in bare} == {""}


@pytest.mark.parametrize("typed, advice", [
    ("dziekowac", "did you mean dziękować?"),
    ("DZIĘKOWAĆ", "did you mean dziękować?"),
    ("mieszkac", "did you mean mieszkać?"),
    ("rozmaiwać", "did you mean rozmawiać?"),
    ("interesować", "did you mean interesować się?"),
    ("zzz", "give its infinitive"),
])
def test_query_suggests_near_spellings(db, typed, advice):
    done = ramka("query", typed, "--db", db, status=1)
    assert advice in done.stderr and done.stdout == ""


def test_query_points_to_the_twin(db):
    assert "see also uczyć się" in ramka("query", "uczyć", "--db", db).stderr
    assert "See also uczyć (" in ramka("query", "uczyć", "się", "--db", db, "--format", "table").stdout


@pytest.mark.parametrize("typed, frame, verdict", [
    ("prepnp(za,bier) + NP(dat)", "np(dat)+prepnp(za,acc)", "accepted"),
    ("np(dat)+prepnp(po,loc)+prepnp(za,acc)", "np(dat)+prepnp(po,loc)+prepnp(za,acc)", "below the cutoff"),
    ("np(inst)", "np(inst)", "never seen"),
])
def test_query_says_why_a_frame_is_missing(db, typed, frame, verdict):
    row, = table("query", "dziękować", "--frame", typed, "--db", db)
    assert (row["frame"], row["verdict"]) == (frame, verdict)


def test_query_sets_the_dictionary_beside_the_frames(db):
    listed = table("query", "bać się", "--db", db, "--gold", GOLD)
    verdicts = {row["frame"]: (row["verdict"], row["in_gold"]) for row in listed}
    assert verdicts["np(gen)"] == ("accepted", "yes")
    assert verdicts["infp"] == ("never seen", "yes")
    assert verdicts["none"] == ("below the cutoff", "no")


def test_query_lists_the_verbs_of_a_frame(db):
    listed = [(row["verb"], row["verdict"]) for row in table("query", "--frame", "np(inst)", "--db", db)]
    assert listed == [("interesować się", "accepted"), ("zostać", "accepted"), ("wrócić", "below the cutoff")]


@pytest.mark.parametrize("name, cutoff", [("bmp", 4), ("mle", 0.25), ("lr", 9), ("t", 2), ("ratio", 7),
                                          ("difference", 0.3)])
def test_the_lexicon_has_the_frames_at_or_above_the_cutoff(db, name, cutoff):
    scored = table("counts", "--db", db, "--scores")
    expected = pairs(row for row in scored if float(row[name]) >= cutoff)
    assert 0 < len(expected) < len(scored)
    assert pairs(table("lexicon", "--db", db, "--filter", name, "--cutoff", cutoff)) == expected


@pytest.mark.parametrize("options", [
    [],
    ["--filter", "mle", "--cutoff", 0.3],
    ["--miscue", 0.1],
    ["--filter", "t", "--gold", GOLD],
    ["--filter", "bht", "--gold", GOLD],
])
def test_the_lexicon_of_the_last_run_is_the_default(db, tmp_path, options):
    count(CORPUS, tmp_path, "--filter", "none")
    count(CORPUS, tmp_path, *options)
    written = (tmp_path / "lexicon.tsv").read_text()
    assert written == ramka("lexicon", "--db", db, *options).stdout
    assert written == ramka("lexicon", "--db", tmp_path).stdout
    accepted = [row for row in table("query", "kupić", "--db", tmp_path) if row["verdict"] == "accepted"]
    assert pairs(accepted) == pairs(row for row in rows(written) if row["verb"] == "kupić")


def test_the_lexicon_can_be_narrowed_to_some_verbs(db):
    done = ramka("lexicon", "--db", db, "--verb", "dbać", "--verb", "spać", "--verb", "brak")
    assert pairs(rows(done.stdout)) == {("dbać", "prepnp(o,acc)"), ("spać", "none")}
    assert "'brak' was never seen" in done.stderr


def test_evaluate_scores_every_filter_in_every_band(db):
    command = ["evaluate", "--db", db, "--gold", GOLD, "--filter", "paper"]
    done = ramka(*command)
    listed = rows(done.stdout)
    filters = "bmp mle t difference lr ratio none bht llr".split()
    assert [(row["band"], row["filter"]) for row in listed] == [
        (band, name) for band in ("ALL", "HF", "MF", "LF") for name in filters]
    for row in listed[:len(filters)]:
        tp, fp, fn = (int(row[name]) for name in ("tp", "fp", "fn"))
        assert float(row["f"]) == pytest.approx(200 * tp / (2 * tp + fp + fn), abs=0.01)
        assert float(row["f_low"]) < float(row["f"]) < float(row["f_high"])
    assert "the protocol asks for 100" in done.stderr
    assert ramka(*command, "--seed", 1).stdout == done.stdout != ramka(*command, "--seed", 2).stdout
    assert [result["tp"] for result in document(*command)["results"]] == [int(row["tp"]) for row in listed]


def test_evaluate_fits_a_power_law(tmp_path):
    db = store_of(tmp_path, [("dać", "acc", 60), ("dać", "dat", 30), ("dać", None, 20), ("dać", "gen", 15)])
    done = ramka("evaluate", "--db", db, "--verb", "dać")
    assert [row["fitted"] for row in rows(done.stdout)] == ["60.00", "30.00", "20.00", "15.00"]
    assert "60 * rank^-1.000, R² 1.000" in done.stderr


def test_evaluate_correlates_each_verb_with_the_corpus(tmp_path):
    db = store_of(tmp_path, [("dać", "acc", 30), ("dać", "dat", 20), ("dać", None, 10),
                             ("spać", "acc", 1), ("spać", "dat", 2), ("spać", None, 3)])
    listed = table("evaluate", "--db", db, "--show", "spearman")
    assert {row["verb"]: float(row["spearman"]) for row in listed} == {"dać": 1, "spać": -1}


def test_compare_sorts_frames_against_a_dictionary(db):
    done = ramka("compare", "--db", db, "--gold", GOLD, "--verb", "kupić", "--verb", "bać się")
    found = {(row["verb"], row["frame"]): row for row in rows(done.stdout)}
    for pair, expected in {("kupić", "np(acc)"): ("confirmed", ""),
                           ("kupić", "np(acc)+prepnp(w,loc)"): ("new", ""),
                           ("kupić", "np(dat)"): ("unattested", "below the cutoff"),
                           ("bać się", "cp(że)"): ("unattested", "never seen")}.items():
        assert (found[pair]["status"], found[pair]["note"]) == expected
    assert re.search(r"\*kupiła?\* \[.+\] \[w \w+\]\.", found["kupić", "np(acc)+prepnp(w,loc)"]["example"])
    assert "5 frames confirmed, 1 new in the corpus, 4 unattested" in done.stderr


def test_compare_finds_what_differs_most_between_stores(tmp_path):
    ours = store_of(tmp_path / "ours", [("dać", "acc", 30), ("dać", "dat", 10), ("spać", None, 5)])
    theirs = store_of(tmp_path / "theirs", [("dać", "acc", 10), ("dać", "dat", 30), ("spać", None, 9)])
    first, second = table("compare", "--db", ours, "--with", theirs)
    assert (first["frame"], first["k"], first["other_k"]) == ("np(acc)", "30", "10")
    g2 = 2 * (60 * math.log(30 / 20) + 20 * math.log(10 / 20))
    p = math.erfc(math.sqrt(g2 / 2))
    assert [float(first[name]) for name in ("g2", "p", "p_bonferroni")] == pytest.approx([g2, p, 3 * p])
    assert float(first["log2_ratio"]) == -float(second["log2_ratio"]) == round(math.log2(30.5 / 10.5), 2)


@pytest.mark.parametrize("command", [["counts"], ["lexicon"], ["compare", "--gold", GOLD]])
def test_every_format_has_the_same_rows(db, command):
    tsv = table(*command, "--db", db)
    spreadsheet = ramka(*command, "--db", db, "--format", "csv").stdout
    assert spreadsheet.startswith("\N{BYTE ORDER MARK}")
    assert list(csv.DictReader(io.StringIO(spreadsheet[1:]))) == tsv
    assert [(row["verb"], row["frame"], row["k"]) for row in document(*command, "--db", db)] == [
        (row["verb"], row["frame"], int(row["k"])) for row in tsv]


@pytest.fixture(scope="module")
def odd_db(tmp_path_factory):
    verbs = ["=1+1", "@suma", "dwa słowa", 'w "cudzysłowie"', "a,b;c", "dwu:kropek", "verb"]
    return store_of(tmp_path_factory.mktemp("odd"), [(verb, "acc", 3) for verb in verbs])


def test_no_cell_of_a_spreadsheet_is_a_formula(odd_db):
    spreadsheet = ramka("lexicon", "--db", odd_db, "--format", "csv").stdout
    cells = [cell for row in csv.reader(io.StringIO(spreadsheet)) for cell in row]
    assert "'=1+1" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize("store", ["db", "odd_db"])
@pytest.mark.parametrize("export", ["walenty", "tsv", "csv"])
def test_an_export_reads_back_as_the_same_frames(request, tmp_path, store, export):
    source = ["--db", request.getfixturevalue(store), "--filter", "none"]
    (tmp_path / "gold").write_text(ramka("lexicon", *source, "--format", export).stdout)
    compared = table("compare", *source, "--gold", tmp_path / "gold")
    assert {row["status"] for row in compared} == {"confirmed"}
    assert pairs(compared) == pairs(row for row in table("lexicon", *source) if row["frame"] != "none")


@pytest.mark.parametrize("line, message", [
    ("", "Usage"),
    ("bogus", "see `ramka --help`"),
    ("run CORPUS", "--db is required"),
    ("run CORPUS --db DB --workers 0", "add --listen"),
    ("run CORPUS --db DB --chunk-size 1GB", "--chunk-size"),
    ("run CORPUS --db DB --filter bht", "--gold"),
    ("run CORPUS --db DB --address-file bound", "--address-file needs --listen"),
    ("counts", "give either --db"),
    ("counts --db DB --format xml", "--format"),
    ("counts --db DB --scores --miscue 2", "--miscue"),
    ("counts --db DB --miscue 0.1", "--miscue needs --scores"),
    ("lexicon --db DB --cutoff nan", "must be a number"),
    ("lexicon --db DB --hold-out", "--hold-out needs --gold"),
    ("lexicon --db DB --filter t --miscue 0.1", "--miscue belongs to the filter bmp"),
    ("query --db DB", "give a verb"),
    ("query --db DB --frame np(acc", "is no frame"),
    ("query --db DB --frame none --gold GOLD", "--gold needs a verb"),
    ("query --db DB dać --filter bht --gold GOLD", "`ramka run` or `ramka lexicon`"),
    ("evaluate --db DB", "--gold is required"),
    ("evaluate --db DB --gold GOLD --filter best", "there is no filter 'best'"),
    ("evaluate --db DB --gold GOLD --seed -1", "must not be negative"),
    ("evaluate --db DB --show spearman --verb dać", "--verb goes only with --show zipf"),
    ("compare --db DB", "give either --gold"),
    ("compare --db DB --with DB --filter mle", "--with compares counts"),
])
def test_wrong_usage_is_explained(db, line, message):
    values = {"DB": db, "GOLD": GOLD, "CORPUS": CORPUS}
    done = ramka(*(values.get(word, word) for word in line.split()), status=2)
    assert message in done.stderr and done.stdout == ""


def test_output_that_cannot_be_written_is_a_failure(db):
    with open("/dev/full", "w") as full:
        done = subprocess.run([RAMKA, "counts", "--db", db], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "the output cannot be written" in done.stderr


def test_progress_is_a_bar_on_a_terminal(tmp_path):
    shown = on_terminal("run", CORPUS, "--db", tmp_path, "--grammar", "paper")
    assert re.search(r"█{24} 100%, 1,748 segments, [\d.]+M/s[^\n]*\r\x1b\[Kramka: ", shown)


def test_progress_is_plain_lines_elsewhere(tmp_path):
    done = subprocess.run([RAMKA, "run", CORPUS, "--db", tmp_path, "--grammar", "paper"], capture_output=True)
    assert re.fullmatch(rb"(ramka: [ -~]+\n)+", done.stderr) and b"100%, 1,748 segments" in done.stderr
    assert (done.returncode, done.stdout) == (0, b"")


def test_a_terminal_gets_tables_and_colours(db):
    assert re.match(r"verb +frame +k +n +f\r\n", on_terminal("counts", "--db", db))
    assert "\x1b[1mdba\x1b[0m" in on_terminal("query", "dbać", "--db", db)
    plain = on_terminal("query", "dbać", "--db", db, NO_COLOR="1")
    assert "*dba* [o " in plain and "\x1b" not in plain
