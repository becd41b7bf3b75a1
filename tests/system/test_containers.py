"""All of an archive or a folder is counted, or else the exit status and the store say what is not."""

import gzip
import os
import random
import signal
import subprocess
import zipfile

import pytest

from harness import counts, ramka, random_sentences, status, vertical
from stores import interrupt, model, run
from writers import count, poliqarp, save, tar, zipped

PARTS = [list(random_sentences(seed, 200)) for seed in range(4)]
A, B, C, D = map(vertical, PARTS)
FIRST_TWO = model(PARTS[0] + PARTS[1])


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_archives_that_were_joined_are_all_counted(tmp_path, pack):
    joined = b"".join(pack(tar([("a.vert", text)])) for text in (A, B))
    assert count(save(tmp_path / "all", joined)).counts == FIRST_TWO


def zeroed(data, begin, size):
    return data[:begin] + bytes(size) + data[begin + size:]


def test_a_zeroed_header_or_tail_is_reported(tmp_path):
    archive = tar([("first", A), ("second", B * 4), ("third", C)])
    header = archive.index(b"second")
    for size in 512, 1024, len(archive) - header:
        done = count(save(tmp_path / "c.tar", zeroed(archive, header, size)), status=3)
        assert "archive is cut off or damaged" in done.messages


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
@pytest.mark.parametrize("chunk_size", ["1kB", "4MB"])
def test_a_zip_is_read_like_a_tar(tmp_path, method, chunk_size):
    save(tmp_path / "a.vert", A)
    members = [("żółw/", ""), ("żółw/b.vert.gz", gzip.compress(B.encode())), ("żółw/README", "About it.\n"),
               ("__MACOSX/żółw/._b.vert.gz", b"\0\5\26\7" + bytes(200))]
    save(tmp_path / "rest.zip", zipped(members, method))
    done = count(tmp_path, "--chunk-size", chunk_size)
    assert done.counts == FIRST_TWO and f"{tmp_path}/rest.zip/żółw/README" in done.status["passed_over"]


@pytest.mark.parametrize("options", [[], ["-fz"], ["-0"]])
def test_a_zip_that_was_written_to_a_pipe(tmp_path, options):
    save(tmp_path / "c" / "a.vert", A), save(tmp_path / "c" / "b.vert", B)
    piped = "-fz" not in options
    made = subprocess.run(["zip", "-qr", *options, "-" if piped else "c.zip", "c"], cwd=tmp_path,
                          capture_output=True, check=True)
    assert count(save(tmp_path / "c.zip", made.stdout) if piped else tmp_path / "c.zip").counts == FIRST_TWO


def test_a_zip_that_is_not_whole_is_never_taken_for_it(tmp_path):
    whole = zipped([("first", A), ("second", B), ("third", C)])
    second = whole.index(b"PK\3\4", 1)
    joined = whole + zipped([("d", D)]), whole + tar([("d", vertical(random_sentences(9, 3)))])
    for short in zeroed(whole, second, 30), whole[:second + 700], whole[:second], *joined:
        assert "archive is cut off or damaged" in count(save(tmp_path / "c.zip", short), status=3).messages
    stored = zipped([("first", A)], zipfile.ZIP_STORED).replace(b"subst:sg:acc", b"subst:sg:gen", 1)
    assert "checksum" in count(save(tmp_path / "c.zip", stored), status=1).messages


def test_an_encrypted_member_is_left_out(tmp_path):
    save(tmp_path / "a.vert", A), save(tmp_path / "b.vert", B)
    subprocess.run("zip -q -P secret c.zip a.vert && zip -q c.zip b.vert", shell=True, cwd=tmp_path,
                   check=True)
    done = count(tmp_path / "c.zip", status=3)
    assert "a.vert: is encrypted" in done.messages and done.counts == model(PARTS[1])


def test_a_zipped_binary_corpus_must_be_unpacked(tmp_path):
    members = [(path.name, path.read_bytes()) for path in poliqarp(tmp_path / "c", PARTS[0]).iterdir()]
    assert "unzip" in count(save(tmp_path / "c.zip", zipped(members)), status=1).messages


LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
FAILED_CORPORA = [
    ("b", bytes(1 << 20) + B.encode(), "zeros"), ("b.vert", "", "no segments"),
    ("B.CONLLU", "\n", "no segments"),
    ("b.vert.gz", gzip.compress(b""), "no segments"), ("b.gz", "", "no segments"),
    ("morph.xml", "", "no segments"),
    ("b.txt", LFS, "git lfs pull"), ("b", b"7z\xbc\xaf\x27\x1c\0\4", "unpack"),
    ("b.gz", gzip.compress(gzip.compress(B.encode())), "twice over"),
    ("b.zip", "<html><body>404</body></html>", "html"), ("b.vrt", "Ala\nma\nkota\n", "tagger"),
    ("b.xml", b"\0" + random.Random(1).randbytes(9000), "binary"),
]


@pytest.mark.parametrize("name, content, cause", FAILED_CORPORA, ids=lambda value: repr(value)[:20])
@pytest.mark.parametrize("archived", [False, True])
def test_what_was_meant_as_a_corpus_is_left_out_and_not_passed_over(tmp_path, name, content, cause, archived):
    save(tmp_path / "a.vert", A)
    save(tmp_path / "c.tar", tar([(name, content)])) if archived else save(tmp_path / name, content)
    [problem] = count(tmp_path, status=3).status["left_out"]
    assert problem["places"][0]["file"].endswith(name) and cause in problem["cause"]


def test_status_lists_all_that_was_passed_over(tmp_path):
    db, others = tmp_path / "db", {"README": "Text.\n", "header.xml": "<header/>", "EMPTY": "",
                                   "large": "x\n" * 50_000,
                                   "notes.docx": zipped([("word/document.xml", "<w/>")])}
    paths = [save(tmp_path / "c" / str(number) / name, content)
             for number in range(6) for name, content in others.items()]
    save(tmp_path / "c" / "a.vert", A), save(tmp_path / "d" / "b.vert", B)
    paths.append(save(tmp_path / "d" / "LICENSE", "Free.\n"))
    for folder in "cdc":
        run(tmp_path / folder, db)
    assert status(db)["passed_over"] == sorted(map(str, paths))
    assert ramka("status", "--db", db).stdout.count("passed over\t") == len(paths)
    paths.pop(0).unlink()
    run(tmp_path / "c", db)
    assert status(db)["passed_over"] == sorted(map(str, paths))


def test_a_file_that_a_stopped_run_never_reached_is_named_if_it_is_gone(tmp_path):
    many, corpus, db = list(random_sentences(9, 40_000)), tmp_path / "c", tmp_path / "db"
    save(corpus / "a.vert", vertical(many))
    second = save(corpus / "b.vert", B)
    interrupt(corpus, db, "200B", 0, signal.SIGINT)
    second.unlink()
    for _ in range(2):
        assert f"{second}: an earlier run did not finish this file" in run(corpus, db, status=3).stderr
    assert (status(db)["complete"], status(db)["files_done"], status(db)["files"]) == (False, 1, 2)
    save(corpus / "back.gz", gzip.compress(B.encode()))
    run(corpus, db)
    assert status(db)["complete"] and counts(db) == model(many + PARTS[1])


def test_an_archive_that_is_repacked_with_other_members_jams_nothing(tmp_path):
    path, db = tmp_path / "x.tar", tmp_path / "db"
    run(save(path, tar([("a.vert", A), ("b.vert", B)])), db)
    save(path, tar([("c.vert", C), ("d.vert", "<s>\nOna\ton\tppron3:sg:nom:f:ter\n?\n</s>\n")]))
    os.utime(path, (1, 1))
    for _ in range(3):
        assert "x.tar/d.vert:3: " in run(path, db, status=3).stderr
    run(save(path, tar([("d.vert", D), ("b.vert", B)])), db)
    assert counts(db) == model(sum(PARTS, [])) and status(db)["complete"]
