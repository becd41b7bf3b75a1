"""The learned filter: on the example, and against the reference dictionaries on verbs that it never saw."""

import os
import re
import subprocess
import sys

import pytest

from harness import DATA, ROOT, SHARED, needs_data, ramka, rows

EXAMPLE = ROOT / "examples"
SWIDZINSKI = DATA / "dictionaries" / "swidzinski.txt"
WALENTY = DATA / "dictionaries" / "walenty-verbs.txt"


def frames(tsv):
    return {(row["verb"], row["frame"]) for row in rows(tsv)}


def f_on_test_verbs(db, gold, *options):
    lexicon = db.with_suffix(".tsv")
    lexicon.write_text(ramka("lexicon", "--db", db, *options).stdout, "utf-8")
    score = subprocess.check_output([sys.executable, SHARED / "bin/score", "--test-verbs", lexicon, gold,
                                     DATA / "verb-frequencies.tsv"], encoding="utf-8")
    return float(re.search(r"frames .* F ([\d.]+)", score)[1])


def counted(tmp_path_factory, *corpus):
    db = tmp_path_factory.mktemp("learned") / "db"
    ramka("run", *corpus, "--db", db, "--no-evidence")
    return db


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return counted(tmp_path_factory, EXAMPLE / "corpus.vert")


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return counted(tmp_path_factory, *(DATA / "corpora").glob("*.vert.*"))


def test_the_built_in_model_is_the_default_and_gives_probabilities(example):
    lexicon = (example / "lexicon.tsv").read_text("utf-8")
    assert lexicon == ramka("lexicon", "--db", example, "--filter", "learned").stdout
    assert {("dziękować", "np(dat)+prepnp(za,acc)"), ("czekać", "prepnp(na,acc)")} <= frames(lexicon)
    assert all(0.3 <= float(row["score"]) <= 1 for row in rows(lexicon))


def test_training_is_repeatable_on_any_number_of_cores(example):
    options = ["lexicon", "--db", example, "--filter", "learned", "--gold", EXAMPLE / "gold.txt"]
    on_one_core = ramka(*options, preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}))
    assert frames(on_one_core.stdout) and on_one_core.stdout == ramka(*options).stdout


@needs_data
def test_places_stay_in_the_lexicon(large):
    lexicon = {(row["verb"], row["frame"]): row for row in rows((large / "lexicon.tsv").read_text("utf-8"))}
    assert "prepnp(w,loc)" in lexicon["mieszkać", "xp(locat)"]["realisations"]
    assert "prepnp(do,gen)" in lexicon["wejść", "xp(adl)"]["realisations"]
    assert "prepnp(na,loc)" in lexicon["położyć", "np(acc)+xp(locat)"]["realisations"]
    assert ("tęsknić", "prepnp(za,inst)") in lexicon and ("tęsknić", "xp(locat)") not in lexicon


@needs_data
def test_quality_on_unseen_verbs_does_not_fall(large):
    assert f_on_test_verbs(large, WALENTY) >= 58
    assert f_on_test_verbs(large, SWIDZINSKI, "--gold", SWIDZINSKI, "--hold-out") >= 67


@needs_data
def test_on_a_small_corpus_the_built_in_model_beats_a_tuned_bmp_by_ten_points(tmp_path_factory):
    db = counted(tmp_path_factory, DATA / "corpora" / "nkjp1m.vert.gz")
    for gold in SWIDZINSKI, WALENTY:
        tuned = f_on_test_verbs(db, gold, "--filter", "bmp", "--gold", gold, "--hold-out")
        assert f_on_test_verbs(db, gold) >= tuned + 10
