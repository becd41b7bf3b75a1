"""Bad input is left out and named, or refused with its cause; it is never misread and never a crash."""

import gzip
import os
import random
import re
import resource
import socket
import struct
import subprocess

import pytest

from harness import RAMKA, ramka, random_sentences, vertical
from writers import COMPRESSIONS, TEXT, XML, conllu, count, count_of, poliqarp, save, tar

SENTENCES = list(random_sentences(2, 300))
MARKED = [("Ona", "on", "ppron3:sg:nom:f:ter"), ("MARK", "psuć", "fin:sg:ter:imperf"), (".", ".", "interp")]
WITH_MARK = SENTENCES[:200] + [MARKED] + SENTENCES[200:]
CHUNK_SIZES = ["500B", "4MB"]


@pytest.fixture(scope="module")
def expected():
    return count_of(SENTENCES).result


def with_marked_line(name, change):
    """The text with its marked line changed, and that line's number."""
    lines = TEXT[name](WITH_MARK).encode().split(b"\n")
    index = next(i for i, line in enumerate(lines) if b"MARK" in line)
    lines[index] = change(lines[index])
    return b"\n".join(lines), index + 1


def marked(text):
    return lambda line: line.replace(b"MARK", text)


FAULTS = {
    **{(name, "not UTF-8"): marked(b"\xb1\xea") for name in TEXT},
    **{(name, "limit of 1 MB"): marked(b"x" * 1_100_000) for name in TEXT},
    **{(name, "not well-formed"): marked(b"a<b") for name in XML},
    **{(name, "never expanded"): marked(b"&oacute;") for name in XML},
    **{(name, "limit of 256"): marked(b"<a>" * 300 + b"x" + b"</a>" * 300) for name in XML},
    ("xces", "well-formed"): lambda line: line.replace(b"</tok>", b""),
    ("nkjp", "well-formed"): lambda line: line.replace(b"<seg>", b"<seg"),
    ("ccl", "between segments"): lambda line: b"stray" + line,
    ("conllu", "wrong number of tab-separated"): lambda line: line.replace(b"\t", b" "),
    ("conllu", "lacks its id"): lambda line: b"x" + line,
    ("conllu", "do not run"): lambda line: b"7" + line,
    ("conllu", "no lemma"): lambda line: line.replace("psuć\t_".encode(), b"_\tVERB"),
    ("vertical", "too few"): lambda line: b"MARK",
}


@pytest.mark.parametrize("name, cause", FAULTS)
@pytest.mark.parametrize("chunk_size", CHUNK_SIZES)
def test_a_bad_sentence_is_left_out_and_named(tmp_path, expected, name, cause, chunk_size):
    text, line = with_marked_line(name, FAULTS[name, cause])
    counted = count(save(tmp_path / "corpus", text), "--chunk-size", chunk_size, status=3)
    assert counted.result == expected
    assert re.search(f"corpus:{line}: .*{cause}", counted.messages)
    assert len(counted.status["left_out"]) == 1


def test_the_store_remembers_what_was_left_out(tmp_path):
    text, line = with_marked_line("conllu", lambda line: b"?")
    run = ["run", save(tmp_path / "corpus", text), "--db", tmp_path / "db", "--grammar", "paper"]
    for _ in range(2):
        assert f"corpus:{line}:" in ramka(*run, status=3).stderr
    assert f"corpus:{line}:" in ramka("status", "--db", tmp_path / "db").stdout
    assert "left out" in ramka("counts", "--db", tmp_path / "db").stderr


def test_like_faults_fold_into_one_message(tmp_path, expected):
    for number in range(30):
        bad = [[(f"word{i}",)] for i in range(100)]
        save(tmp_path / "corpus" / str(number), vertical(SENTENCES[number::30] + bad))
    counted = count(tmp_path / "corpus", "--input-format", "vertical", status=3)
    assert counted.result == expected
    assert counted.messages.count("too few") == 1 and re.search("3,?000 places", counted.messages)
    assert len(counted.messages) < 2000


def retagged(tag):
    return [[(form, lemma, tag) for form, lemma, _ in words] for words in SENTENCES]


PLAIN = vertical(SENTENCES)
REFUSALS = {
    **{f"{name} with other tags": (write(retagged("Ncfsa")), "tags are not.*Ncfsa")
       for name, write in TEXT.items()},
    **{f"{name} without tags": (write(retagged("")), "not tagged|--columns") for name, write in XML.items()},
    **{f"{name} in ISO-8859-2": (write(SENTENCES).encode("iso-8859-2"), "--encoding")
       for name, write in TEXT.items()},
    **{f"{name} in UTF-16": (write(SENTENCES).encode("utf-16"), "UTF-16.*iconv")
       for name, write in TEXT.items()},
    **{f"{name} with CR line ends": (TEXT[name](SENTENCES).replace("\n", "\r"), "carriage return")
       for name in ("conllu", "vertical")},
    "conllu without tags": (conllu(retagged("_")), "not tagged"),
    "conllu without lemmas": (re.sub("\t[^\t]*ać\t_", "\t_\tVERB", conllu(SENTENCES)), "lemmatiser"),
    "vertical without tags": (re.sub("\t.*", "", PLAIN), "tagger"),
    "blank lines and other tags": (re.sub("<.*>", "", vertical(retagged("Ncfsa"))), "tags are not.*Ncfsa"),
    "other columns": (re.sub("\t(.*)\t(.*)", r"\t\2", PLAIN), "tags are in column 2, but"),
    "no lemmas": (re.sub("\t.*\t", "\t", PLAIN), "lemma"),
    "spaces for tabs": (PLAIN.replace("\t", " "), "tabs"),
    "conllu with spaces for tabs": (conllu(SENTENCES).replace("\t", "  "), "tabs"),
    "commas for tabs": (PLAIN.replace("\t", ","), "tabs"),
    "a false declaration": (XML["xces"](SENTENCES).replace("UTF-8", "ISO-8859-2"), "is UTF-8.*declaration"),
    "an unknown encoding": (XML["xces"](SENTENCES).replace("UTF-8", "mazovia-0"), "mazovia-0"),
    "raw text": ("Ona czyta książkę.\n" * 50, "plain text.*tagger"),
    "another XML": ("<html><body><p>Ona czyta.</p></body></html>", "XML.*html"),
    "nothing": ("", "no segments"),
    "noise": (b"\0" + random.Random(1).randbytes(9000), "binary"),
    "7z": (b"7z\xbc\xaf\x27\x1c\0\4", "7z.*unpack"),
    "an archive in an archive": (tar([("inner.tar", tar([("corpus", PLAIN)]))]), "unpack"),
}


@pytest.mark.parametrize("kind", REFUSALS)
@pytest.mark.parametrize("named", [True, False])
def test_what_is_no_readable_corpus_is_refused_with_its_cause(tmp_path, kind, named):
    content, cause = REFUSALS[kind]
    path = save(tmp_path / "folder" / "corpus", content)
    assert re.search(f"corpus.*({cause})", count(path if named else path.parent, status=1).messages)


@pytest.mark.parametrize("kind", ["vertical with other tags", "conllu in ISO-8859-2", "other columns",
                                  "xces without tags", "blank lines and other tags", "tei in UTF-16"])
def test_an_unreadable_corpus_beside_a_good_one_is_reported(tmp_path, expected, kind):
    content, cause = REFUSALS[kind]
    save(tmp_path / "folder" / "good", PLAIN)
    save(tmp_path / "folder" / "bad", content)
    counted = count(tmp_path / "folder", status=3)
    assert re.search(f"bad.*({cause})", counted.messages)
    assert counted.result == expected


@pytest.mark.parametrize("saved, given, cause", [
    ("utf-8", "iso-8859-2", "is UTF-8"), ("cp1250", "iso-8859-2", "not iso-8859-2"),
    ("iso-8859-2", "windows-1250", "iso-8859-2")])
def test_a_wrong_encoding_option_is_noticed(tmp_path, saved, given, cause):
    text = vertical([[("Śpią", "spać", "fin:pl:ter:imperf"), ("źle", "źle", "adv:pos")]] * 20)
    path = save(tmp_path / "corpus", text.encode(saved))
    assert cause in count(path, "--encoding", given, status=1).messages


@pytest.mark.parametrize("option", [["--encoding", "nonesuch"], ["--encoding", "utf-16"],
                                    ["--columns", "form,tag"], ["--columns", "form,lemma,tag,tag"]])
def test_an_impossible_option_is_wrong_usage(tmp_path, option):
    assert re.search("encoding|columns", count(save(tmp_path / "corpus", PLAIN), *option, status=2).messages)


def test_a_missing_file_is_named(tmp_path):
    assert "absent: no such file" in count(tmp_path / "absent", status=1).messages
    save(tmp_path / "corpus" / "good", PLAIN)
    (tmp_path / "corpus" / "link").symlink_to("absent")
    assert "link: No such file" in count(tmp_path / "corpus", status=3).messages


def assert_first_sentences(counted, sentences):
    kept = counted.status["sentences"]
    assert 0 < kept < len(sentences)
    assert counted.result == count_of(sentences[:kept]).result


@pytest.mark.parametrize("name", TEXT)
@pytest.mark.parametrize("chunk_size", CHUNK_SIZES)
def test_a_cut_off_file_keeps_its_whole_sentences(tmp_path, name, chunk_size):
    text = TEXT[name](WITH_MARK)
    ends = [text.index("MARK")] + [text.index("\n", text.index("MARK")) + 1] * (name != "conllu")
    for end in ends:
        counted = count(save(tmp_path / "corpus", text[:end]), "--chunk-size", chunk_size, status=3)
        assert counted.result == count_of(SENTENCES[:200]).result


MANY = list(random_sentences(3, 12_000))  # more than one block of bzip2


@pytest.mark.parametrize("compression", COMPRESSIONS)
@pytest.mark.parametrize("chunk_size", ["5kB", "4MB"])
def test_cut_off_compressed_data_keeps_its_whole_sentences(tmp_path, compression, chunk_size):
    packed = COMPRESSIONS[compression](conllu(MANY).encode())
    path = save(tmp_path / "corpus", packed[:len(packed) * 2 // 3])
    counted = count(path, "--chunk-size", chunk_size, status=3)
    assert "cut off" in counted.messages
    assert_first_sentences(counted, MANY)


@pytest.mark.parametrize("compression", COMPRESSIONS)
def test_data_cut_off_at_either_end_is_reported(tmp_path, compression):
    packed = COMPRESSIONS[compression](PLAIN.encode())
    assert "cut off" in count(save(tmp_path / "corpus", packed[:15]), status=1).messages
    assert "cut off" in count(save(tmp_path / "corpus", packed[:-1]), status=3).messages
    assert "cut off" in count(save(tmp_path / "corpus", packed + packed[:12]), status=3).messages


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x55]) + data[at:][1:]


@pytest.mark.parametrize("compression, checksum", [("gzip", -6), ("zstd", -2), ("xz", -10), ("bzip2", -3)])
@pytest.mark.parametrize("chunk_size", ["5kB", "4MB"])
def test_a_wrong_checksum_fails_the_run(tmp_path, compression, checksum, chunk_size):
    packed = flipped(COMPRESSIONS[compression](conllu(MANY).encode()), checksum)
    path = save(tmp_path / "corpus", packed)
    assert re.search("corpus: .*checksum", count(path, "--chunk-size", chunk_size, status=1).messages)
    with path.open() as stream:
        assert "checksum" in count("-", stdin=stream, status=1).messages


@pytest.mark.parametrize("compression", COMPRESSIONS)
def test_damaged_compressed_data_fails_the_run(tmp_path, compression):
    packed = COMPRESSIONS[compression](PLAIN.encode())
    for damaged in [flipped(packed, len(packed) // 2), packed + b"garbage at the end"]:
        assert "fetch it again" in count(save(tmp_path / "corpus", damaged), status=1).messages


@pytest.mark.parametrize("compression", [None, "gzip"])
def test_a_cut_off_archive_keeps_its_whole_sentences(tmp_path, compression):
    members = [(str(i), conllu(MANY[i:i + 3000])) for i in (0, 3000, 6000)]
    archive = COMPRESSIONS.get(compression, bytes)(tar(members))
    counted = count(save(tmp_path / "corpus.tar", archive[:len(archive) // 2]), status=3)
    assert "archive is cut off" in counted.messages
    assert_first_sentences(counted, MANY)


def test_an_archive_that_ends_between_members_is_cut_off(tmp_path):
    first = tar([("a", PLAIN)]).rstrip(b"\0")
    path = save(tmp_path / "corpus.tar", first + bytes(-len(first) % 512))
    assert "archive is cut off" in count(path, status=3).messages


def test_a_damaged_archive(tmp_path):
    archive = tar([("a", PLAIN), ("second", conllu(SENTENCES))])
    bad_header = save(tmp_path / "a.tar", flipped(archive, archive.index(b"second")))
    assert "damaged" in count(bad_header, status=3).messages
    bad_checksum = save(tmp_path / "a.tgz", flipped(gzip.compress(archive), -6))
    assert "checksum" in count(bad_checksum, status=1).messages


def test_a_fault_in_a_member_names_it(tmp_path):
    text, line = with_marked_line("xces", marked(b"<"))
    path = save(tmp_path / "corpus.tar", tar([("./żółw/morph.xml", text)]))
    assert f"corpus.tar/żółw/morph.xml:{line}:" in count(path, status=3).messages


def test_what_standard_input_cannot_take(tmp_path):
    assert "give its path" in count("-", input=tar([("a", PLAIN)]).decode(), status=1).messages
    assert "no segments" in count("-", input="", status=1).messages
    run = ["run", "-", "--db", tmp_path / "db", "--grammar", "paper"]
    ramka(*run, input=PLAIN)
    assert "--fresh" in ramka(*run, input=PLAIN, status=1).stderr


@pytest.mark.parametrize("compression", [None, *COMPRESSIONS])
def test_a_packed_binary_corpus_must_be_unpacked(tmp_path, compression):
    members = [(path.name, path.read_bytes()) for path in poliqarp(tmp_path / "c", SENTENCES).iterdir()]
    path = save(tmp_path / "download" / "c.bin.tar", COMPRESSIONS.get(compression, bytes)(tar(members)))
    for arguments in [[path], [path.parent], [path, "--input-format", "xces"]]:
        assert re.search("Poliqarp.*tar -xf", count(*arguments, status=1).messages)


def test_a_binary_corpus_is_read_beside_the_archive_that_it_came_from(tmp_path, expected):
    folder = poliqarp(tmp_path / "download", SENTENCES)
    save(folder / "c.bin.tar", tar([(path.name, path.read_bytes()) for path in folder.iterdir()]))
    assert count(folder).result == expected


INJURIES = {
    "missing": None,
    "empty": lambda data: b"",
    "a little short": lambda data: data[:-5],
    "halved": lambda data: data[:len(data) // 48 * 24],
    "all ones": lambda data: b"\xff" * len(data),
    "noise": lambda data: random.Random(1).randbytes(len(data)),
}
PARTS = ["corpus.image", "chunk.image", *(f"{name}.{kind}" for name in ("orth", "base1", "tag", "subpos1")
                                          for kind in ("image", "offset"))]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("injury", INJURIES)
def test_a_damaged_binary_corpus_is_an_error(tmp_path, part, injury):
    path = poliqarp(tmp_path / "corpus", SENTENCES) / f"c.poliqarp.{part}"
    path.write_bytes(INJURIES[injury](path.read_bytes())) if INJURIES[injury] else path.unlink()
    done = ramka("run", path.parent, "--db", tmp_path / "db", "--grammar", "paper", status=None)
    assert done.returncode in (1, 3)
    assert re.search("c.poliqarp.*(fetch|unpack)", done.stderr)


@pytest.mark.parametrize("ranges", [(5, 2), (0, 10**9), (0, 9, 4, 12), (0, 9, 9)])
def test_impossible_sentence_ranges_are_an_error(tmp_path, ranges):
    folder = poliqarp(tmp_path / "corpus", SENTENCES)
    save(folder / "c.poliqarp.subchunk.item.s", struct.pack(f"<{len(ranges)}I", *ranges))
    assert "subchunk.item.s: " in count(folder, status=1).messages


@pytest.mark.parametrize("definition, cause", [
    ("version = 2", "version"), ("version = 3", "version is 3"), ("endianness = big-endian", "big-endian")])
def test_a_binary_corpus_of_another_kind_is_refused(tmp_path, definition, cause):
    folder = poliqarp(tmp_path / "corpus", SENTENCES)
    save(folder / "c.cdf", definition)
    assert cause in count(folder, status=1).messages


def test_a_binary_corpus_with_other_tags_is_refused(tmp_path):
    assert "Ncfsa" in count(poliqarp(tmp_path / "corpus", retagged("Ncfsa")), status=1).messages


def test_a_bad_record_costs_one_sentence(tmp_path, expected):
    table = poliqarp(tmp_path / "corpus", WITH_MARK) / "c.poliqarp.corpus.image"
    position = sum(map(len, SENTENCES[:200]))
    table.write_bytes(flipped(table.read_bytes(), position * 8 + 2))
    counted = count(table, status=3)
    assert counted.result == expected and f"image:{position + 1}:" in counted.messages


def test_no_dtd_entity_or_include_is_fetched(tmp_path, expected):
    os.mkfifo(tmp_path / "trap")  # opening it would block
    with socket.create_server(("127.0.0.1", 0)) as server:
        for target in [tmp_path / "trap", f"http://127.0.0.1:{server.getsockname()[1]}/x"]:
            text = XML["tei"](WITH_MARK).replace("MARK", "&outer;").replace("<TEI>", (
                f'<!DOCTYPE TEI SYSTEM "{target}" [<!ENTITY outer SYSTEM "{target}">]>\n'
                f'<TEI><xi:include href="{target}"/>'))
            assert count(save(tmp_path / "corpus", text), status=3, timeout=60).result == expected
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture(scope="module")
def capped():
    """Options that run ramka in 2 GB of address space."""
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    if subprocess.run([RAMKA, "--help"], preexec_fn=cap, capture_output=True).returncode != 0:
        pytest.skip("a sanitizer needs more address space than the cap")
    return {"preexec_fn": cap}


def endless(path, start, filler):
    """A small gzip file that unpacks to `start` and then 3 GB of `filler`."""
    member = gzip.compress(filler * ((3 << 20) // len(filler)))
    return save(path, gzip.compress(start.encode()) + member * 1000)


@pytest.mark.parametrize("name, start, filler", [
    ("vertical", "", b"x"), ("conllu", "", b"\0"), ("xces", "<tok><orth>", b"x"), ("nkjp", "<!--", b"-"),
    ("tei", "", b"<a>"), ("ccl", "<tok ", b"a='b' ")])
def test_an_endless_line_text_or_nesting_is_left_out_in_bounded_memory(tmp_path, capped, name, start, filler):
    path = endless(tmp_path / "corpus", TEXT[name](SENTENCES) + start, filler)
    counted = count(path, status=3, **capped)
    assert counted.status["sentences"] == len(SENTENCES)
    assert "limit" in counted.messages


@pytest.mark.parametrize("name", [*TEXT, "poliqarp"])
def test_a_long_sentence_is_cut_at_the_limit(tmp_path, capped, name):
    sentences = [[word for words in MANY for word in words if word[0] != "."][:45_000]]
    path = tmp_path / "corpus"
    poliqarp(path, sentences) if name == "poliqarp" else save(path, TEXT[name](sentences))
    status = count(path, "--chunk-size", "300kB", **capped).status
    assert (status["segments"], status["sentences"]) == (45_000, 5)


def test_nested_entities_are_not_expanded(tmp_path, capped, expected):
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
    text = XML["ccl"](WITH_MARK).replace("MARK", "&e12;").replace(
        "<chunkList>", f'<!DOCTYPE chunkList [<!ENTITY e0 "ha">{entities}]><chunkList>')
    assert count(save(tmp_path / "corpus", text), status=3, **capped).result == expected


@pytest.mark.parametrize("part", ["orth.image", "tag.offset", "meta.image"])
def test_a_huge_binary_dictionary_is_refused(tmp_path, capped, part):
    folder = poliqarp(tmp_path / "corpus", SENTENCES)
    for name in ["meta.image", "meta-value.image", "meta-value.offset"]:
        save(folder / f"c.poliqarp.{name}", "")
    os.truncate(folder / f"c.poliqarp.{part}", 3 << 30)
    assert "limit" in count(folder, status=1, **capped).messages


def test_a_huge_dictionary_is_refused(tmp_path, capped):
    gold = endless(tmp_path / "gold", "", b"x\tV\tnp(bier)\n")
    assert "limit" in count(save(tmp_path / "corpus", PLAIN), "--gold", gold, status=1, **capped).messages
