"""The learned filter: on the example, and against the reference dictionaries on verbs that it never saw."""

import os
import re
import subprocess
import sys

import pytest

from harness import DATA, ROOT, SHARED, needs_data, ramka, rows

EXAMPLE = ROOT / "examples"
GOLD = EXAMPLE / "gold.txt"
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
    options = ["lexicon", "--db", example, "--filter", "learned", "--gold", GOLD]
    on_one_core = ramka(*options, preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}))
    assert frames(on_one_core.stdout) and on_one_core.stdout == ramka(*options).stdout


def test_importance_shares_out_each_models_gain_among_named_features():
    listed = rows(ramka("train", "--importance").stdout)
    for trees, feature in ("slot", "slot.share"), ("frame", "frame.slot_chance.product"):
        gains = {row["feature"]: float(row["gain"]) for row in listed if row["trees"] == trees}
        assert list(gains.values()) == sorted(gains.values(), reverse=True)
        assert sum(gains.values()) == pytest.approx(100, abs=0.5) and gains[feature] > 1


def test_training_needs_all_its_options_and_importance_takes_none(example):
    assert "needs --db, --gold, --credit and --out" in ramka("train", "--db", example, status=2).stderr
    assert "give it alone" in ramka("train", "--importance", "--db", example, status=2).stderr


def learned_with(tmp_path, rules, gold=GOLD):
    """The store of the example under a user's grammar."""
    grammar, db = tmp_path / "my.rules", tmp_path / "db"
    grammar.write_text(rules, "utf-8")
    ramka("run", EXAMPLE / "corpus.vert", "--db", db, "--grammar", grammar, "--filter", "learned",
          "--gold", gold)
    return db


def polish_with_locatives_as(slot):
    rules = ramka("grammar", "polish").stdout
    return rules.replace("  PP & Agent ->", f'  PP & loc -> slot "{slot}";\n  PP & Agent ->')


@pytest.mark.parametrize("slot", ["xp(locat)", "xp(adl)", "xp(_)", "xp(anything)"])
def test_a_place_that_the_grammar_names_reaches_the_lexicon_with_its_clauses(tmp_path, slot):
    db = learned_with(tmp_path, polish_with_locatives_as(slot))
    lexicon = rows((db / "lexicon.tsv").read_text("utf-8"))
    assert [row["k"] for row in lexicon if (row["verb"], row["frame"]) == ("mieszkać", slot)] == ["11"]
    shown = rows(ramka("query", "mieszkać", "--db", db, "--frame", slot).stdout)[0]
    assert (shown["k"], shown["verdict"]) == ("11", "accepted") and re.search(r"\[(w|na) ", shown["example"])
    assert ("czekać", "prepnp(na,acc)") in frames(ramka("compare", "--db", db, "--gold", GOLD).stdout)
    assert float(rows(ramka("evaluate", "--db", db, "--gold", GOLD).stdout)[0]["f"]) > 50


def test_a_place_that_the_grammar_names_is_learned_from_a_dictionarys_general_slots(tmp_path):
    gold = tmp_path / "gold.txt"
    gold.write_text(re.sub(r"prepnp\(\w+,loc\)", "xp(locat)", GOLD.read_text("utf-8")), "utf-8")
    db = learned_with(tmp_path, polish_with_locatives_as("xp(locat)"), gold)
    assert ("mieszkać", "xp(locat)") in frames((db / "lexicon.tsv").read_text("utf-8"))


@pytest.mark.parametrize("role", ["", 'Noun -> note "xp(locat)";', 'Noun -> slot "{name}";'],
                         ids=["no slots", "only notes", "a slot named none"])
def test_a_grammar_with_no_frame_but_the_empty_one_gives_each_verb_just_that(tmp_path, role):
    db = learned_with(tmp_path, f"""stage words; [Verb: fin | praet]; [Noun "none": subst];
                                    roles; Verb -> verb; interp -> break; {role}""")
    lexicon = rows(ramka("lexicon", "--db", db, "--cutoff", 0).stdout)
    assert {row["frame"] for row in lexicon} == {"none"}
    assert len(lexicon) == len({row["verb"] for row in lexicon})
    assert [row["frame"] for row in rows(ramka("query", "czekać", "--db", db).stdout)] == ["none"]
    compared = rows(ramka("compare", "--db", db, "--gold", GOLD).stdout)
    assert {row["status"] for row in compared} == {"unattested"}
    assert {float(row["f"]) for row in rows(ramka("evaluate", "--db", db, "--gold", GOLD).stdout)} == {0}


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
