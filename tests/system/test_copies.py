"""A text is counted once, however it is packed or encoded; where that is in doubt, the run stops."""

import gzip
import json
import random
import signal

import pytest

from harness import counts, ramka, random_sentences, status, vertical
from stores import Counted, interrupt, model, results, run
from writers import COMPRESSIONS, TEXT, XML, conllu, count, poliqarp, save, tar, zipped

SENTENCES = list(random_sentences(1, 400))
PLAIN = vertical(SENTENCES)
OTHERS = list(random_sentences(2, 300))

COPIES = {
    **{name: pack(PLAIN.encode()) for name, pack in COMPRESSIONS.items()},
    **{name: write(SENTENCES) for name, write in TEXT.items() if name != "vertical"},
    "gzip in a tar": tar([("a.vert.gz", gzip.compress(PLAIN.encode()))]),
    "conllu in a zip": zipped([("a.conllu", conllu(SENTENCES))]),
    "crlf and a byte order mark": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "iso-8859-2": XML["xces"](SENTENCES).replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"),
    "other documents": vertical(SENTENCES, per_document=7),
    "poliqarp": None,
}


def save_copy(path, kind):
    return poliqarp(path, SENTENCES) if kind == "poliqarp" else save(path, COPIES[kind])


@pytest.fixture
def counted(tmp_path):
    return Counted(tmp_path, SENTENCES)


@pytest.mark.parametrize("kind", COPIES)
def test_a_copy_in_place_of_a_counted_file_adds_nothing(counted, kind):
    before = results(counted.db)
    counted.file.unlink()
    save_copy(counted.corpus / "copy", kind)
    for _ in range(2):
        assert f"is the same as {counted.file}" in counted.run()
    assert counted.is_unchanged() and results(counted.db) == before


@pytest.mark.parametrize("kind", COPIES)
@pytest.mark.parametrize("name", ["a", "z"])
def test_a_copy_beside_its_original_is_skipped_and_reported(tmp_path, kind, name):
    save(tmp_path / "m.vert", PLAIN)
    save(tmp_path / "other.vert", vertical(OTHERS))
    save_copy(tmp_path / name, kind)
    done = count(tmp_path)
    assert "1 duplicate file" in done.messages and done.counts == model(SENTENCES + OTHERS)


def test_an_archive_with_each_text_in_three_formats(tmp_path):
    sittings = [list(random_sentences(seed, 60)) for seed in range(30)]

    def with_ud_tags(sentences):
        return [[(form, lemma, "UPosTag=X") for form, lemma, _ in words] for words in sentences]

    members = [(f"{name}/{number}", TEXT[name](with_ud_tags(sitting) if name == "tei" else sitting))
               for name in ("conllu", "tei", "vertical") for number, sitting in enumerate(sittings)]
    done = count(save(tmp_path / "all.tgz", gzip.compress(tar(members))))
    assert "60 duplicate files" in done.messages and done.counts == model(sum(sittings, []))


def test_large_copies_are_read_until_it_is_sure(tmp_path):
    sentences = list(random_sentences(3, 25_000))
    save(tmp_path / "a.vert", vertical(sentences))
    save(tmp_path / "b.conllu", conllu(sentences))
    assert count(tmp_path).counts == model(sentences)
    save(tmp_path / "b.conllu", conllu(sentences + OTHERS[:1]))
    assert "shares much of its text" in count(tmp_path, status=1).messages


def test_a_file_that_is_packed_anew_in_place_has_not_changed(tmp_path):
    for level in 1, 9:
        run(save(tmp_path / "a.gz", gzip.compress(PLAIN.encode(), level)), tmp_path / "db")
    assert counts(tmp_path / "db") == model(SENTENCES)


def test_a_corrected_tag_is_a_change(counted):
    corrected = PLAIN.replace("subst:sg:acc:f", "subst:sg:gen:f", 1)
    save(counted.file, corrected)
    assert "has changed" in counted.run(status=1)
    counted.file.unlink()
    save(counted.corpus / "corrected.vert", corrected)
    assert "with other tags" in counted.run(status=1)
    assert counted.is_unchanged()


NEAR_COPIES = {
    "a sentence appended": SENTENCES + OTHERS[:1],
    "a sentence prepended": OTHERS[:1] + SENTENCES,
    "a sentence replaced": SENTENCES[:200] + OTHERS[:1] + SENTENCES[201:],
    "its first part": SENTENCES[:40],
    "a part from its middle": SENTENCES[150:200],
    "joined to another": OTHERS + SENTENCES,
    "a later release": SENTENCES[100:] + OTHERS[:100],
}


@pytest.mark.parametrize("kind", NEAR_COPIES)
def test_a_near_copy_stops_the_run_and_both_are_named(counted, tmp_path, kind):
    near = save(tmp_path / "renamed" / "first.vert", vertical(NEAR_COPIES[kind]))
    together = count(counted.file, near, status=1).messages
    counted.file.unlink()
    counted.corpus = near.parent
    for message in together, counted.run(status=1):
        assert str(near) in message and str(counted.file) in message and "--allow-overlap" in message
    assert counted.is_unchanged()
    counted.run("--allow-overlap")
    counted.run()
    assert counts(counted.db) == model(SENTENCES + NEAR_COPIES[kind])


@pytest.mark.parametrize("opening, own", [(3, 2), (6, 3), (50, 50), (300, 150), (1500, 3000)])
def test_texts_that_only_share_an_opening_are_no_copies(tmp_path, opening, own):
    texts = [[*random_sentences(0, opening), *random_sentences(seed, own)] for seed in range(10, 22)]
    for number, text in enumerate(texts):
        save(tmp_path / "statutes" / str(number), vertical(text))
    run(tmp_path / "statutes" / "0", tmp_path / "db")
    run(tmp_path / "statutes", tmp_path / "db")
    assert counts(tmp_path / "db") == count(tmp_path / "statutes").counts == model(sum(texts, []))


def test_short_documents_may_be_alike_and_are_still_counted_once_each(tmp_path):
    texts = [vertical(SENTENCES[:2]).replace("d0", name) for name in ("morning", "evening")]
    for number, text in enumerate(texts):
        save(tmp_path / "c" / f"{number}.vert", text)
    run(tmp_path / "c", tmp_path / "db")
    for number, text in enumerate(texts):
        save(tmp_path / "c" / f"{number}.vert.gz", gzip.compress(text.encode()))
    run(tmp_path / "c", tmp_path / "db")
    assert counts(tmp_path / "db") == count(tmp_path / "c").counts == model(SENTENCES[:2] * 2)


def test_an_overlap_that_no_opening_shows_fails_the_run_at_its_end(tmp_path):
    save(tmp_path / "c" / "all.vert", vertical([*random_sentences(3, 25_000), *SENTENCES]))
    save(tmp_path / "c" / "part.vert", PLAIN)
    for message in run(tmp_path / "c", tmp_path / "db", status=1).stderr, status(tmp_path / "db")["caveat"]:
        assert "all.vert" in message and "part.vert" in message and "counted twice" in message
    assert not status(tmp_path / "db")["complete"] and not (tmp_path / "db" / "lexicon.tsv").exists()
    run(tmp_path / "c", tmp_path / "db", "--allow-overlap")
    assert status(tmp_path / "db")["complete"]


@pytest.mark.parametrize("before, after", [(None, "gzip"), ("gzip", None), ("gzip", "zstd")])
def test_a_stopped_count_goes_on_in_another_packing(tmp_path, before, after):
    sentences, corpus, db = list(random_sentences(2, 40_000)), tmp_path / "c", tmp_path / "db"
    first = save(corpus / "first", COMPRESSIONS.get(before, bytes)(vertical(sentences).encode()))
    interrupt(corpus, db, "200B", 0, signal.SIGKILL)
    first.unlink()
    save(corpus / "second", COMPRESSIONS.get(after, bytes)(vertical(sentences).encode()))
    rest = sum(map(len, sentences)) - status(db)["segments"]
    assert f"counted {rest:,} new segments" in run(corpus, db).stderr
    assert counts(db) == model(sentences) and status(db)["complete"]


def documents(name, start):
    """Twenty documents of one sentence, each opened by `start`."""
    if name == "vertical":
        return "".join(vertical([SENTENCES[0]]).replace('<doc id="d0">', start) for _ in range(20))
    body = XML[name]([SENTENCES[0]]).split("\n", 1)[1]
    return f"<teiCorpus>{body * 20}</teiCorpus>" if name == "tei" else body * 20


@pytest.mark.parametrize("name, start", [
    ("vertical", '<doc genre="news" title="Today">'), ("vertical", '<doc id="same">'), ("vertical", "<doc>"),
    ("tei", ""), ("xces", ""), ("ccl", "")])
def test_documents_are_told_apart_without_ids(tmp_path, name, start):
    path = save(tmp_path / "corpus", documents(name, start))
    for db, chunk_size in ("whole", "4MB"), ("cut", f"{random.Random(name).randrange(100, 900)}B"):
        run(path, tmp_path / db, "--chunk-size", chunk_size)
        verb = counts(tmp_path / db).splitlines()[1].split("\t")[0]
        [frame] = json.loads(ramka("query", verb, "--db", tmp_path / db, "--format", "json").stdout)["frames"]
        assert frame["documents"] == 20
        assert "Today" not in start or frame["examples"][0]["source"].endswith(", Today")


PAIRED = [one + other for one, other in zip(SENTENCES[::2], SENTENCES[1::2])]


@pytest.mark.parametrize("sentences", [PAIRED, SENTENCES[::-1]], ids=["other ends", "another order"])
def test_the_same_segments_in_other_sentences_stop_the_run(counted, tmp_path, sentences):
    save(counted.corpus / "again.vert", vertical(sentences))
    for db in counted.db, tmp_path / "new":
        messages = run(counted.corpus, db, status=1).stderr
        assert "again.vert" in messages and "first.vert" in messages
    assert counted.is_unchanged()


@pytest.mark.parametrize("length", [1, 3])
def test_a_file_that_joins_very_short_ones_stops_the_run(tmp_path, length):
    for start in range(0, 60, length):
        save(tmp_path / "c" / f"{start}.vert", vertical(SENTENCES[start:start + length]))
    run(tmp_path / "c", tmp_path / "db")
    save(tmp_path / "c" / "all.vert", vertical(SENTENCES[:60]))
    for db in "db", "new":
        assert "all.vert" in run(tmp_path / "c", tmp_path / db, status=1).stderr


def test_a_counted_file_that_was_compressed_may_not_change_either(counted):
    counted.file.unlink()
    save(counted.corpus / "first.vert.gz", gzip.compress(PLAIN.encode()))
    counted.run()
    save(counted.corpus / "first.vert.gz", gzip.compress(vertical(OTHERS).encode()))
    assert "first.vert.gz: has changed since it was counted" in counted.run(status=1)
    assert counted.is_unchanged()
