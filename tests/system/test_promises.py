"""What docs/store.md promises, on one machine."""

import os
import random
import signal
import subprocess

import pytest

from harness import RAMKA, counts, ramka, random_sentences, rows, status, vertical
from stores import Counted, contents, interrupt, model, results, run, write


@pytest.fixture
def counted(tmp_path):
    return Counted(tmp_path)


@pytest.mark.parametrize("seed", range(12))
def test_any_workers_and_chunks_give_the_counts_of_the_model(tmp_path, seed):
    rng = random.Random(seed)
    corpus, sentences = tmp_path / "corpus", []
    for number in range(rng.randint(1, 6)):
        part = list(random_sentences(rng.random(), rng.choice([2, 30, 400, 1500]) if number else 1500))
        write(corpus / f"{number}.vert{rng.choice(['', '.gz'])}", part)
        sentences += part
    chunk_size = int(10 ** rng.uniform(2.5, 5.5))
    run(corpus, tmp_path / "spread", "--workers", rng.randint(2, 7), "--chunk-size", chunk_size)
    assert counts(tmp_path / "spread") == model(sentences)
    totals = status(tmp_path / "spread")
    assert (totals["segments"], totals["sentences"]) == (sum(map(len, sentences)), len(sentences))

    run(corpus, tmp_path / "single", "--workers", 1)
    assert results(tmp_path / "spread") == results(tmp_path / "single")


def test_a_chunk_may_be_smaller_than_a_sentence(counted):
    counted.run("--fresh", "--chunk-size", "1B", "--workers", 3)
    assert counted.is_unchanged()


def test_a_rerun_adds_nothing(counted):
    before = results(counted.db)
    assert "counted 0 new segments" in counted.run("--chunk-size", "1kB")
    os.utime(counted.file, (0, 0))
    assert "counted 0 new segments" in counted.run()
    assert results(counted.db) == before


def test_a_rerun_restores_a_deleted_lexicon(counted):
    before = results(counted.db)
    (counted.db / "lexicon.tsv").unlink()
    counted.run()
    assert results(counted.db) == before


@pytest.mark.parametrize("name, how, exit_status", [
    ("big.vert", signal.SIGKILL, -signal.SIGKILL),
    ("big.vert.gz", signal.SIGKILL, -signal.SIGKILL),
    ("big.vert", signal.SIGINT, 1),
])
def test_an_interrupted_run_goes_on_with_another_chunk_size(tmp_path, name, how, exit_status):
    sentences, corpus, db = list(random_sentences(2, 40_000)), tmp_path / name, tmp_path / "db"
    write(corpus, sentences)
    committed = 0
    for chunk_size in "200B", "333B":
        assert interrupt(corpus, db, chunk_size, committed, how).returncode == exit_status
        assert committed < status(db)["segments"] and not status(db)["complete"]
        committed = status(db)["segments"]
        assert "unfinished" in ramka("counts", "--db", db).stderr

    rest = sum(map(len, sentences)) - committed
    assert f"counted {rest:,} new segments" in run(corpus, db, "--chunk-size", "70kB").stderr
    assert counts(db) == model(sentences)
    run(corpus, tmp_path / "whole")
    assert results(db) == results(tmp_path / "whole")


def test_an_added_file_adds_its_own_counts(counted, tmp_path):
    more = list(random_sentences(2, 300))
    write(counted.corpus / "second.vert", more)
    assert f"counted {sum(map(len, more)):,} new segments" in counted.run()
    assert counts(counted.db) == model(counted.sentences + more)
    run(counted.corpus, tmp_path / "at once")
    assert results(counted.db) == results(tmp_path / "at once")


def test_a_moved_corpus_is_skipped_and_reported(counted, tmp_path):
    counted.corpus = counted.corpus.rename(tmp_path / "moved")
    assert f"{counted.corpus}/first.vert is the same as {counted.file}" in counted.run()
    assert counted.is_unchanged()


@pytest.mark.parametrize("options", [[], ["--fresh"]])
def test_a_second_copy_is_skipped_and_reported(counted, options):
    write(counted.corpus / "same.vert", counted.sentences)
    assert "1 duplicate file" in counted.run(*options)
    assert counted.is_unchanged()


def test_a_removed_file_stays_counted(counted):
    more = list(random_sentences(2, 300))
    counted.file.unlink()
    write(counted.corpus / "second.vert", more)
    counted.run()
    counted.sentences += more
    assert counted.is_unchanged()


def test_a_changed_file_stops_the_run_before_it_counts(counted):
    changed, more = counted.sentences[::-1], list(random_sentences(2, 300))
    write(counted.file, changed)
    write(counted.corpus / "added.vert", more)
    message = counted.run(status=1)
    assert f"{counted.file}: has changed" in message and "--fresh" in message
    assert counted.is_unchanged()
    counted.run("--fresh")
    assert counts(counted.db) == model(changed + more)


@pytest.mark.parametrize("options, cause", [
    (["--grammar", "polish"], "grammar paper"),
    (["--no-evidence"], "--no-evidence"),
    (["--encoding", "ISO-8859-2"], "--encoding"),
    (["--columns", "lemma,form,tag"], "--columns"),
    (["--input-format", "conllu"], "--input-format"),
])
def test_other_settings_stop_the_run_before_it_counts(counted, options, cause):
    write(counted.corpus / "added.vert", random_sentences(2, 10))
    message = ramka("run", counted.corpus, "--db", counted.db, *options, status=1).stderr
    assert cause in message and "--fresh" in message
    assert counted.is_unchanged()


def test_the_store_keeps_its_grammar_and_settings(counted, tmp_path):
    rules = tmp_path / "own.rules"
    rules.write_text(ramka("grammar", "paper").stdout.replace('"np({case})"', '"noun({case})"'))
    command = ["run", counted.corpus, "--db", counted.db]
    ramka(*command, "--fresh", "--grammar", rules, "--no-evidence")
    rules.write_text(ramka("grammar", "paper").stdout + "# edited\n")
    assert "another version of the grammar" in ramka(*command, "--grammar", rules, status=1).stderr

    rules.unlink()
    write(counted.corpus / "added.vert", random_sentences(2, 100))
    ramka(*command)
    assert status(counted.db)["sentences"] == 500 and not status(counted.db)["settings"]["evidence"]
    assert {"noun(acc)", "np(acc)"} & {row["frame"] for row in rows(counts(counted.db))} == {"noun(acc)"}


def test_fresh_forgets_all_but_the_files_of_others(counted, tmp_path):
    (counted.db / "notes.txt").write_text("mine")
    write(counted.file, random_sentences(2, 300, verbs=5))
    counted.run("--fresh")
    run(counted.corpus, tmp_path / "new")
    assert results(counted.db) == results(tmp_path / "new")
    assert (counted.db / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("names", [["thesis.tex"], ["lexicon.tsv", "rocksdb"], ["ramka-store"]])
def test_a_folder_that_is_no_store_is_left_untouched(counted, tmp_path, names):
    folder = tmp_path / "other"
    folder.mkdir()
    for name in names:
        (folder / name).write_text("mine")
    before = contents(folder)
    for command in ["run", counted.corpus], ["run", counted.corpus, "--fresh"], ["counts"]:
        assert f"{folder}: is not a ramka store" in ramka(*command, "--db", folder, status=1).stderr
    assert contents(folder) == before


def test_a_store_of_a_newer_format_is_refused_untouched(counted):
    (counted.db / "ramka-store").write_text("ramka store format 999\n")
    before = contents(counted.db)
    for command in ["run", counted.corpus], ["run", counted.corpus, "--fresh"], ["status"], ["lexicon"]:
        assert "newer ramka" in ramka(*command, "--db", counted.db, status=1).stderr
    assert contents(counted.db) == before


@pytest.mark.parametrize("arguments, message", [
    (["absent.vert"], "absent.vert: no such file or folder; check the path"),
    (["empty"], "no tagged corpus"),
    (["prose.txt"], "prose.txt: "),
    (["corpus", "--grammar", "absent.rules"], "absent.rules: no such rule file"),
    (["corpus", "--grammar", "bad.rules"], "bad.rules:2:8: "),
    (["corpus", "--gold", "absent.txt"], "absent.txt: "),
    (["corpus", "--gold", "bad.txt"], "bad.txt:2: "),
])
def test_bad_input_is_named_and_harms_nothing_even_with_fresh(counted, tmp_path, arguments, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "prose.txt").write_text("Ala ma kota.\n")
    (tmp_path / "bad.rules").write_text("stage nouns;\n  [NP: nuon];\n")
    (tmp_path / "bad.txt").write_text("dać\tV\tnp(bier)\ndać\tV\tnp(bier\n")
    before = results(counted.db)
    assert message in ramka("run", *arguments, "--db", "db", "--fresh", cwd=tmp_path, status=1).stderr
    assert results(counted.db) == before


def test_a_short_store_says_so_with_every_result(counted):
    lines = vertical(counted.sentences).splitlines()
    lines[2] = "Ona\ton"
    counted.file.write_text("\n".join(lines))
    assert f"{counted.file}:3: " in counted.run("--fresh", status=3)
    assert f"{counted.file}:3: " in counted.run(status=3)
    assert counts(counted.db) == model(counted.sentences[1:])
    for command in (["status"], ["counts"], ["lexicon"], ["query", "rób0ać"], ["query", "--frame", "none"],
                    ["evaluate", "--show", "zipf"], ["compare", "--with", counted.db]):
        assert "input was left out in 1 place" in ramka(*command, "--db", counted.db).stderr


def test_a_second_writer_is_refused(counted):
    with subprocess.Popen([RAMKA, "run", "-", "--db", counted.db, "--fresh"], stdin=subprocess.PIPE) as first:
        try:
            while not status(counted.db)["running"]:
                assert first.poll() is None
            assert "another ramka is writing" in counted.run(status=1)
        finally:
            first.kill()
    assert counted.is_unchanged()
