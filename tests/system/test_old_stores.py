"""A store that a released ramka wrote opens whole, and takes more files."""

import gzip
import json
import os
import tarfile

import pytest

from harness import ROOT, counts, ramka, random_sentences, status, vertical
from stores import contents
from writers import save

EXAMPLE = (ROOT / "examples" / "corpus.vert").read_text()
MORE = list(random_sentences(7, 40_000))
NAMES = ["finished", "trained", "no-evidence", "unfinished", "left-out"]


def unpack(name, folder):
    with tarfile.open(ROOT / "tests" / "fixtures" / "format1" / f"{name}.tar.xz") as archive:
        archive.extractall(folder)
    return folder / "db"


def has_all_of(new, old):
    """Later releases may add fields."""
    if isinstance(old, dict):
        return all(has_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(has_all_of, new, old))
    return new == old


def assert_as_released(db):
    expected = {path.name: path.read_text() for path in (db.parent / "expected").iterdir()}
    assert counts(db) == expected["counts"]
    assert "lexicon" not in expected or ramka("lexicon", "--db", db).stdout == expected["lexicon"]
    query = ramka("query", "dziękować", "--db", db, "--format", "json").stdout
    assert has_all_of(json.loads(query), json.loads(expected["query"]))
    assert has_all_of(status(db), json.loads(expected["status"]))


@pytest.mark.parametrize("name", NAMES)
def test_it_is_read_untouched_and_is_the_same_once_migrated(tmp_path, name):
    db = unpack(name, tmp_path)
    before = contents(db)
    assert_as_released(db)
    assert contents(db) == before
    ramka("run", save(tmp_path / "prose", "Ala ma kota.\n"), "--db", db, status=1)
    assert (db / "ramka-store").read_text() == "ramka store format 2\n"
    assert_as_released(db)


@pytest.mark.parametrize("name", NAMES[:4])
def test_it_is_finished_or_takes_more_files(tmp_path, name):
    db = unpack(name, tmp_path)
    save(tmp_path / "c" / "corpus.vert", EXAMPLE), save(tmp_path / "c" / "more.vert", vertical(MORE))
    for store in db, tmp_path / "new":
        ramka("run", tmp_path / "c", "--db", store)
    assert counts(db) == counts(tmp_path / "new") and status(db)["complete"]
    assert (db / "lexicon.tsv").read_text() == (tmp_path / "new" / "lexicon.tsv").read_text()


def test_its_texts_are_not_counted_again(tmp_path):
    db, packed = unpack("finished", tmp_path), gzip.compress(EXAMPLE.encode())
    assert "may be a copy of /srv/corpus/corpus.vert" in ramka(
        "run", save(tmp_path / "c" / "corpus.vert.gz", packed), "--db", db, status=1).stderr
    assert "may be a copy of" in ramka("run", save(tmp_path / "renamed", packed), "--db", db, status=1).stderr
    save(tmp_path / "c" / "corpus.vert", EXAMPLE)
    assert "duplicate file" in ramka("run", tmp_path / "c", "--db", db).stderr
    assert counts(db) == (tmp_path / "expected" / "counts").read_text()


def test_a_manifest_that_is_cut_short_is_noticed(tmp_path):
    db = unpack("left-out", tmp_path)
    [manifest] = db.glob("rocksdb/MANIFEST-*")
    whole, refused = counts(db), 0
    for size in range(manifest.stat().st_size, 0, -37):
        os.truncate(manifest, size)
        done = ramka("counts", "--db", db, status=None)
        assert "the store is damaged" in done.stderr or done.stdout == whole
        refused += done.returncode
    assert refused > 10
