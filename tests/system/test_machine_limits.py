"""Other users of the machine, and a lack of descriptors, threads, memory or disk."""

import os
import re
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from cluster import until
from harness import RAMKA, counts, ramka, random_sentences, vertical
from stores import model, run
from writers import save

SENTENCES = list(random_sentences(1, 400))
NOBODY = 65534


@pytest.fixture
def public():
    """A folder that every user can enter, with a corpus and a copy of ramka."""
    if os.geteuid() != 0:
        pytest.skip("acting as another user needs root")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        shutil.copy(RAMKA, folder / "ramka")
        save(folder / "corpus" / "a.vert", vertical(SENTENCES))
        yield folder


def as_nobody(folder, *arguments, status=0):
    return ramka(*arguments, status=status, executable=folder / "ramka", cwd=folder, user=NOBODY,
                 group=NOBODY,
                 extra_groups=[])


def test_lost_and_found_is_no_part_of_a_corpus_and_any_other_closed_folder_is_left_out(public):
    command = ["run", "corpus", "--db", "db", "--grammar", "paper"]
    (public / "corpus" / "lost+found").mkdir(0o700)
    as_nobody(public, *command)
    (public / "corpus" / "closed").mkdir(0o700)
    assert "closed: Permission denied" in as_nobody(public, *command, status=3).stderr
    (public / "corpus" / "closed").chmod(0o755)
    as_nobody(public, *command)
    assert counts(public / "db") == model(SENTENCES)


@pytest.mark.parametrize("closed", [None, ".", "rocksdb"])
def test_during_a_run_another_user_reads_just_what_they_could_before(public, closed):
    run(public / "corpus", public / "db")
    if closed:
        (public / "db" / closed).chmod(0o700)

    def check():
        done = as_nobody(public, "counts", "--db", "db", status=1 if closed else 0)
        assert "Permission denied" in done.stderr if closed else done.stdout == model(SENTENCES)

    check()
    with subprocess.Popen([RAMKA, "run", "-", "--db", public / "db", "--fresh"],
                          stdin=subprocess.PIPE) as writer:
        try:
            until((public / "db" / "query.sock").exists, "the writer")
            check()
        finally:
            writer.kill()


def limited(kind, most):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (most, most))}


def test_a_node_of_many_workers_needs_one_connection(cluster):
    few = ["prlimit", "--nofile=64"]
    run = cluster.run(inside=few)
    until(run.said, "the port")
    run.freeze()  # so that all have dialled before it ends
    nodes = [cluster.worker(threads=threads, inside=few) for threads in (256, 128, 128)]
    until(lambda: all(node.said() for node in nodes), "the workers to start")
    run.thaw()
    for process in (run, *nodes):
        process.ends()
    cluster.assert_exact()


def test_a_lack_of_descriptors_is_named_and_loses_nothing(tmp_path):
    for number in range(4):
        save(tmp_path / "c" / f"{number}.vert", vertical(SENTENCES[number::4]))
    ramka("keygen", tmp_path / "key")
    outcomes = set()
    for most in range(5, 50):
        done = run(tmp_path / "c", tmp_path / "db", "--listen", "127.0.0.1:0", "--key", tmp_path / "key",
                   status=None,
                   **limited(resource.RLIMIT_NOFILE, most))
        assert done.returncode == 0 or (done.returncode == 1 and "ulimit -n" in done.stderr), (most,
                                                                                               done.stderr)
        outcomes.add(done.returncode)
        if done.returncode == 0:
            break
    assert outcomes == {0, 1} and counts(tmp_path / "db") == model(SENTENCES)


def test_a_lack_of_threads_is_named(public):
    user, outcomes = 54321, set()
    for most in range(1, 24):
        done = ramka("run", "corpus", "--db", f"db{most}", "--workers", 2, status=None,
                     executable=public / "ramka",
                     cwd=public, user=user, **limited(resource.RLIMIT_NPROC, most))
        assert done.returncode == 0 or (done.returncode == 1 and "ulimit -u" in done.stderr), (most,
                                                                                               done.stderr)
        outcomes.add(done.returncode)
    assert outcomes == {0, 1}


def test_a_lack_of_memory_is_named(tmp_path):
    if ramka("--version", status=None, **limited(resource.RLIMIT_AS, 2 << 30)).returncode != 0:
        pytest.skip("a sanitizer needs more address space than the cap")
    path, failures = save(tmp_path / "a.vert", vertical(SENTENCES)), 0
    for megabytes in range(120, 400, 35):
        done = run(path, tmp_path / str(megabytes), status=None,
                   **limited(resource.RLIMIT_AS, megabytes << 20))
        assert done.returncode == 0 or re.search("out of (memory|threads)", done.stderr), (megabytes,
                                                                                           done.stderr)
        assert "bad_alloc" not in done.stderr
        failures += done.returncode != 0
    assert failures > 0


def test_a_full_disk_leaves_no_empty_key_and_keeps_the_old_report(tmp_path):
    run(save(tmp_path / "a.vert", vertical(SENTENCES)), tmp_path / "db")
    full, old = limited(resource.RLIMIT_FSIZE, 0), save(tmp_path / "out" / "old.html", "<p>Old</p>")
    for command in (["keygen", old.with_name("key")], ["report", "--db", tmp_path / "db", "--out", old],
                    ["report", "--db", tmp_path / "db", "--out", old.with_name("new.html")]):
        assert "cannot be written" in ramka(*command, status=1, **full).stderr
    assert list(old.parent.iterdir()) == [old] and old.read_text() == "<p>Old</p>"
