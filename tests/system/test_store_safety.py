"""No command harms a store or an input, and none takes a damaged or unfinished store for a whole one."""

import fcntl
import gzip
import json
import random
import re
import shutil
import signal
import subprocess

import pytest

from cluster import until
from harness import RAMKA, ROOT, counts, ramka, random_sentences, status, vertical
from stores import DAMAGE, Counted, contents, interrupt, model, results, run
from writers import conllu, save

MANY = list(random_sentences(2, 40_000))
EXAMPLE, GOLD = ROOT / "examples" / "corpus.vert", ROOT / "examples" / "gold.txt"


@pytest.fixture
def counted(tmp_path):
    return Counted(tmp_path)


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*"))


@pytest.mark.parametrize("kind", ["a wrong format", "a damaged gzip", "only bad sentences", "a cut-off gzip",
                                  "a wrong format for most", "an emptied file"])
def test_the_old_counts_survive_a_recount_that_fails(counted, tmp_path, kind):
    before, packed = results(counted.db), bytearray(gzip.compress(vertical(MANY).encode()))
    packed[len(packed) // 2] ^= 0x55
    save(tmp_path / "c" / "small", conllu(MANY[:3]))
    save(tmp_path / "c" / "main.vert", "" if kind == "an emptied file" else counted.file.read_text())
    arguments = {"a wrong format": [counted.file, "--input-format", "conllu"],
                 "a wrong format for most": [tmp_path / "c", "--input-format", "conllu"],
                 "an emptied file": [tmp_path / "c"],
                 "a cut-off gzip": [save(tmp_path / "cut.gz", packed[:1000])],
                 "a damaged gzip": [save(tmp_path / "new.gz", packed), "--chunk-size", "20kB"],
                 "only bad sentences": [save(tmp_path / "new", "<s>\ni\ti\tconj\n?\n</s>\n")]}[kind]
    assert "keeps its earlier counts" in ramka("run", *arguments, "--db", counted.db, "--fresh",
                                               status=1).stderr
    assert results(counted.db) == before and status(counted.db)["caveat"] == ""
    counted.run()
    assert results(counted.db) == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_recount_leaves_the_old_counts_and_goes_on_as_it_says(counted, tmp_path, how):
    before, new = counts(counted.db), save(tmp_path / "new.vert", vertical(MANY))
    stopped = interrupt(new, counted.db, "200B", status(counted.db)["segments"], how, "--fresh")
    assert how == signal.SIGKILL or "without --fresh to go on" in stopped.stderr
    assert counts(counted.db) == before and "a recount is unfinished" in status(counted.db)["caveat"]
    assert "unfinished recount of other files" in counted.run(status=1)

    given_up = shutil.copytree(counted.db, tmp_path / "given up",
                               ignore=shutil.ignore_patterns("*.recount", "*.sock"))
    run(counted.corpus, given_up)
    assert counts(given_up) == before

    added = int(re.search(r"counted ([\d,]+) new", run(new, counted.db).stderr)[1].replace(",", ""))
    assert 0 < added < sum(map(len, MANY))
    assert counts(counted.db) == model(MANY) and status(counted.db)["caveat"] == ""


def test_a_stopped_count_of_standard_input_says_to_start_again(tmp_path):
    command = [RAMKA, "run", "-", "--db", tmp_path / "db", "--grammar", "paper", "--chunk-size", "10kB"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdin.write(vertical(MANY[:5000]))
        process.stdin.flush()
        until(lambda: status(tmp_path / "db")["segments"], "a commit")
        process.terminate()
        assert "give all of it again, with --fresh" in process.stderr.read()
    ramka(*command[1:], "--fresh", input=vertical(MANY[:5000]))
    assert counts(tmp_path / "db") == model(MANY[:5000])


@pytest.mark.parametrize("step", [1, 2, 3])
def test_a_recount_that_dies_while_taking_the_old_ones_place_has_taken_it(counted, tmp_path, step):
    run(save(tmp_path / "new.vert", vertical(MANY[:300])), tmp_path / "new")
    successor = shutil.copytree(tmp_path / "new" / "rocksdb", counted.db / "rocksdb.next")
    shutil.copy(tmp_path / "new" / "lexicon.tsv", successor if step == 1 else counted.db)
    shutil.rmtree(counted.db / "rocksdb") if step == 3 else (counted.db / "rocksdb" / "CURRENT").unlink()
    assert counts(counted.db) == model(MANY[:300])
    run(tmp_path / "new.vert", counted.db)
    assert results(counted.db) == results(tmp_path / "new")


def test_a_recount_frees_the_room_of_the_old_counts_and_keeps_them_private(counted, tmp_path):
    ramka("run", EXAMPLE, "--db", counted.db, "--fresh")
    for path in counted.db / "rocksdb", counted.db / "lexicon.tsv":
        path.chmod(0o700)
    small = save(tmp_path / "small.vert", vertical(MANY[:12]))
    run(small, counted.db, "--fresh")
    run(small, tmp_path / "new")
    assert size_of(counted.db) < 1.5 * size_of(tmp_path / "new")
    assert {(counted.db / name).stat().st_mode & 0o777 for name in ("rocksdb", "lexicon.tsv")} == {0o700}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_reported_by_every_command_and_fresh_mends_it(counted, tmp_path, kind):
    DAMAGE[kind](counted.db, random.Random(1))
    before = contents(counted.db)
    for command in (["status"], ["counts"], ["lexicon"], ["query", "rób0ać"], ["serve", "--port", 0],
                    ["report", "--out", tmp_path / "r.html"], ["run", counted.corpus]):
        assert "the store is damaged" in ramka(*command, "--db", counted.db, status=1).stderr
    assert contents(counted.db) == before
    counted.run("--fresh")
    assert counted.is_unchanged()


def test_a_manifest_that_is_cut_anywhere_rolls_nothing_back(counted, tmp_path):
    save(counted.corpus / "second.vert", vertical(MANY[:100]))
    counted.run()
    whole = counts(counted.db)
    [manifest] = counted.db.glob("rocksdb/MANIFEST-*")
    data, refused = manifest.read_bytes(), 0
    for size in range(0, len(data), 23):
        manifest.write_bytes(data[:size])
        done = ramka("counts", "--db", counted.db, status=None)
        assert "the store is damaged" in done.stderr or (done.stdout, done.stderr) == (whole, "")
        refused += done.returncode
    assert refused > 10


def test_no_output_replaces_an_input_or_a_part_of_a_store(counted, tmp_path):
    gold, key, db = shutil.copy(GOLD, tmp_path / "g.html"), tmp_path / "key", counted.db
    ramka("keygen", key)
    (tmp_path / "link").symlink_to(gold)
    before = contents(tmp_path)
    for out in (gold, tmp_path / "link", counted.file, db / "lexicon.tsv", db / "ramka-store",
                db / "rocksdb" / "CURRENT", db / "rocksdb" / "new.html"):
        for command in (["report", "--gold", gold, "--out"],
                        ["train", "--gold", gold, "--credit", "x", "--out"],
                        ["aggregator", "--listen", "127.0.0.1:0", "--key", key, "--address-file"]):
            store = tmp_path.with_name(tmp_path.name + "-other") if command[0] == "aggregator" else db
            assert "would be lost" in ramka(*command, out, "--db", store, status=1).stderr
    assert "a copy of it" in counted.run("--gold", db / "lexicon.tsv", status=1)
    assert contents(tmp_path) == before
    for _ in range(2):
        ramka("report", "--db", db, "--out", db / "report")
    assert ramka("report", "--db", db, "--out", "/dev/stdout").stdout == (db / "report").read_text()


def test_a_suspended_reader_holds_no_writer_up(counted):
    save(counted.corpus / "second.vert", vertical(MANY[:100]))
    answers = counts(counted.db), model(counted.sentences + MANY[:100])
    readers = []
    with (counted.db / "ramka-store").open() as marker:
        fcntl.flock(marker, fcntl.LOCK_SH)
        for _ in range(8):
            # Each is stopped as soon as it has one of the store's files open, unless it is too quick.
            readers.append(subprocess.Popen([RAMKA, "counts", "--db", counted.db], stdout=subprocess.PIPE,
                                            text=True))
            while readers[-1].poll() is None and str(counted.db) not in open_files(readers[-1].pid):
                pass
            readers[-1].send_signal(signal.SIGSTOP)
        try:
            counted.run("--fresh", timeout=60)
        finally:
            for reader in readers:
                reader.send_signal(signal.SIGCONT)
    for reader in readers:
        assert reader.communicate()[0] in answers and reader.returncode == 0


def open_files(pid):
    try:
        return "".join(str(link.readlink()) for link in (ROOT / f"/proc/{pid}/fd").iterdir())
    except OSError:
        return ""


@pytest.mark.parametrize("change", [lambda text: text[:len(text) // 2], lambda text: text + "x\tnone\n"])
def test_a_rerun_mends_a_lexicon_that_is_not_as_it_was_written(counted, change):
    before, lexicon = results(counted.db), counted.db / "lexicon.tsv"
    lexicon.write_text(change(lexicon.read_text()))
    counted.run()
    assert results(counted.db) == before


def test_a_run_that_ends_before_its_lexicon_is_not_complete(tmp_path):
    (tmp_path / "gold.txt").write_text("nieznać\tV\tnp(bier)\n")
    ramka("run", EXAMPLE, "--db", tmp_path / "db", "--gold", tmp_path / "gold.txt", status=1)
    assert status(tmp_path / "db")["counted"] and not status(tmp_path / "db")["complete"]
    assert "unfinished" in ramka("counts", "--db", tmp_path / "db").stderr
    ramka("run", EXAMPLE, "--db", tmp_path / "db")
    assert status(tmp_path / "db")["complete"]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    db = tmp_path_factory.mktemp("trained") / "db"
    ramka("run", EXAMPLE, "--db", db, "--gold", GOLD)
    return db


@pytest.mark.parametrize("command, option", [
    (["lexicon", "--miscue", 0.05], "--miscue"), (["query", "dać", "--miscue", 0.05], "--miscue"),
    (["compare", "--gold", GOLD, "--miscue", 0.05], "--miscue"),
    (["run", EXAMPLE, "--miscue", 0.05], "--miscue"),
    (["lexicon", "--slots", "all"], "--slots"), (["run", EXAMPLE, "--slots", "all"], "--slots"),
    (["evaluate", "--show", "zipf", "--filter", "bmp"], "--filter")])
def test_an_option_that_cannot_apply_is_refused(trained, command, option):
    before = (trained / "lexicon.tsv").read_text()
    assert option in ramka(*command, "--db", trained, status=2).stderr
    assert ramka("lexicon", "--db", trained).stdout == before


@pytest.mark.parametrize("frame",
                         ["na+acc", "np(dat)+za", "np(akk)", "prepnp(na)", "np(acc", "np(acc)+", "acc"])
@pytest.mark.parametrize("verb", [[], ["dać"]])
def test_a_frame_in_no_notation_is_refused(trained, frame, verb):
    assert "is no frame" in ramka("query", *verb, "--frame", frame, "--db", trained, status=2).stderr


def test_a_frame_may_have_any_slot_of_the_stores_grammar(counted, tmp_path):
    rules = save(tmp_path / "own.rules",
                 ramka("grammar", "paper").stdout.replace('"np({case})"', '"Noun:{case}"'))
    ramka("run", counted.corpus, "--db", counted.db, "--fresh", "--grammar", rules)
    for frame, verdict in ("Noun:acc", "accepted"), ("prepnp(wbrew,dat)", "never seen"):
        answer = ramka("query", "rób0ać", "--frame", frame, "--db", counted.db, "--format", "json").stdout
        assert json.loads(answer)["frames"][0]["verdict"] == verdict


def test_a_recount_may_lose_what_the_old_counts_lacked_too_and_a_few_sentences(tmp_path):
    cut = save(tmp_path / "cut.gz", gzip.compress(vertical(MANY).encode())[:5000])
    for options in [], ["--fresh", "--no-evidence"]:
        run(cut, tmp_path / "db", *options, status=3)
    run(save(tmp_path / "few", vertical(MANY[:20]) + "<s>\ni\ti\tconj\n?\n</s>\n"), tmp_path / "db",
        "--fresh",
        status=3)
    assert counts(tmp_path / "db") == model(MANY[:20])


def test_a_damaged_recount_is_told_from_a_damaged_store(counted, tmp_path):
    interrupt(save(tmp_path / "new", vertical(MANY)), counted.db, "200B", status(counted.db)["segments"],
              signal.SIGKILL, "--fresh")
    (counted.db / "rocksdb.recount" / "CURRENT").unlink()
    assert f"remove {counted.db}/rocksdb.recount" in counted.run(status=1)
    assert counted.is_unchanged()
