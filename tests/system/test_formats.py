"""Every format, as it really comes, gives the counts that the same sentences give as plain vertical text."""

import gzip
import os
import re
import tarfile
import unicodedata

import pytest

from harness import counts, ramka, random_sentences, rows, vertical
from writers import COMPRESSIONS, TEXT, XML, conllu, count, count_of, poliqarp, save, tar

SENTENCES = list(random_sentences(1, 300))
FULL_STOP = (".", ".", "interp")
BOOK = ("książkę", "książka", "subst:sg:acc:f")
READS = ("czyta", "czytać", "fin:sg:ter:imperf")


@pytest.fixture(scope="module")
def expected():
    clean = count_of(SENTENCES)
    assert clean.status["segments"] == sum(map(len, SENTENCES))
    assert clean.status["observations"] == len(SENTENCES)
    return clean.result


def latin2(text):
    return text.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2")


SAVINGS = {
    "plain": lambda text: text,
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no final newline": str.rstrip,
    "decomposed letters": lambda text: unicodedata.normalize("NFD", text),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
}
XML_SAVINGS = {
    "one line": lambda text: text.replace("\n", ""),
    "indented": lambda text: text.replace("><", ">\n\t  <"),
    "single quotes": lambda text: text.replace('"', "'"),
    "spaces in tags": lambda text: re.sub(r"(\w)>", "\\1\n>", text).replace('="', ' = "'),
    "no declaration": lambda text: text.partition("\n")[2],
    "character references": lambda text: text.encode("ascii", "xmlcharrefreplace"),
    "comments": lambda text: text.replace("><", "><!-- </s></chunk></sentence><tok><w> --><"),
    "comment in a word": lambda text: text.replace(">rób", ">r<!-- -->ó<![CDATA[b]]>"),
    "declared ISO-8859-2": latin2,
    "declared Windows-1250": lambda text: text.replace("UTF-8", "windows-1250").encode("cp1250"),
}
QUIRKS = {
    ("xces", "no chunkList"): lambda text: re.sub("</?chunkList>", "", text),
    ("xces", "no paragraphs"): lambda text: text.replace('<chunk type="p">', "").replace("</chunk></", "</"),
    ("xces", "none chosen"): lambda text: text.replace(' disamb="1"', ""),
    ("xces", "rejected readings"): lambda text: text.replace(
        "</orth>", '</orth><lex disamb="0"><base>i</base><ctag>conj</ctag></lex>'),
    ("xces", "several chosen"): lambda text: re.sub("<lex.*</lex>", r"\g<0>\g<0>", text),
    ("xces", "no space"): lambda text: text.replace("<tok><orth>.<", "<ns/><tok><orth>.<"),
    ("ccl", "annotations"): lambda text: text.replace(
        "</tok>", '<ann chan="np">1</ann><prop key="lemma">x</prop></tok>'),
    ("nkjp", "includes"): lambda text: text.replace("<TEI>", '<xi:include href="header.xml"/><TEI>'),
    ("nkjp", "none chosen"): lambda text: re.sub(
        r'<f name="disamb">.*<string>([^:]*):(\w+):?(.*)</string></f></fs></f>',
        r'<f name="interps"><fs type="lex"><f name="base"><string>\1</string></f><f name="ctag">'
        r'<symbol value="\2"/></f><f name="msd"><symbol value="\3"/></f></fs></f>', text),
    ("tei", "wrappers"): lambda text: re.sub("<w .*</w>", r"<rs><name>\g<0></name></rs>", text),
    ("tei", "bare punctuation"): lambda text: text.replace('<w lemma="." msd="interp">.</w>', "<pc>.</pc>"),
    ("tei", "long header"): lambda text: text.replace("<p>On it</p>", "<p>On it</p>\n" * 30_000),
    ("conllu", "no blank lines"): lambda text: text.replace("\n\n", "\n"),
    ("conllu", "many blank lines"): lambda text: "\n" + text.replace("\n\n", "\n\n\n\n"),
    ("conllu", "comments"): lambda text: "# newdoc\n" + text.replace("\n\n", "\n\n# text = a\tb\n"),
    ("conllu", "ranges"): lambda text: re.sub("(?m)^1\t", "1-2\tx" + "\t_" * 8 + "\n1\t", text),
    ("conllu", "empty nodes"): lambda text: text.replace(
        "\n2\t", "\n1.1\tma\tmieć\tVERB\tfin:sg:ter:imperf" + "\t_" * 5 + "\n2\t"),
    ("vertical", "blank lines"): lambda text: re.sub("<.*>\n", "", text.replace("</s>", "")),
    ("vertical", "blank lines inside"): lambda text: text.replace("\n", "\n\n"),
    ("vertical", "more columns"): lambda text: re.sub("(?m)\t.*$", r"\g<0>\t1\tx", text),
    ("vertical", "attributes"): lambda text: text.replace("<s>", '<p n="1">\n<s id="a>b">'),
    ("vertical", "a stray NUL"): lambda text: text.replace("Ona", "O\0na", 1),
    ("vertical", "glue"): lambda text: text.replace("\n.\t", "\n<g/>\n.\t"),
    ("vertical", "unclosed sentences"): lambda text: text.replace("</s>\n", ""),
    ("vertical", "segments like markup"): lambda text: text.replace("\nOna\t", "\n<\t").replace(
        "\n.\t", "\n#\t"),
}
VARIANTS = {
    **{(name, how): change for name in TEXT for how, change in SAVINGS.items()},
    **{(name, how): change for name in XML for how, change in XML_SAVINGS.items()},
    **QUIRKS,
}


@pytest.mark.parametrize("name, how", VARIANTS)
def test_a_variant_counts_the_same(tmp_path, expected, name, how):
    path = save(tmp_path / "corpus.any", VARIANTS[name, how](TEXT[name](SENTENCES)))
    assert count(path, "--chunk-size", "5kB").result == expected


@pytest.mark.parametrize("name", ["conllu", "vertical"])
@pytest.mark.parametrize("encoding", ["iso-8859-2", "windows-1250"])
def test_a_named_encoding(tmp_path, expected, name, encoding):
    path = save(tmp_path / "corpus", TEXT[name](SENTENCES).encode(encoding))
    assert count(path, "--encoding", encoding).result == expected


@pytest.mark.parametrize("columns", ["form,tag,lemma", "tag,form,lemma", "_,lemma,_,form,tag"])
def test_named_columns(tmp_path, expected, columns):
    def reordered(word):
        return [dict(zip(["form", "lemma", "tag"], word)).get(name, "x") for name in columns.split(",")]
    path = save(tmp_path / "corpus", vertical([list(map(reordered, words)) for words in SENTENCES]))
    assert count(path, "--columns", columns).result == expected


def test_the_second_of_two_tag_columns_can_be_chosen(tmp_path, expected):
    path = save(tmp_path / "corpus", re.sub("(?m)\t([^\t]*)$", r"\tconj\t\1", vertical(SENTENCES)))
    assert count(path, "--columns", "form,lemma,_,tag").result == expected


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("ranges", [True, False])
def test_a_binary_corpus(tmp_path, expected, version, ranges):
    folder = poliqarp(tmp_path / "corpus", SENTENCES, version, ranges)
    assert count(folder, "--chunk-size", "1kB").result == expected


def test_a_binary_corpus_is_given_by_its_prefix_or_any_file_and_counts_once(tmp_path, expected):
    folder = poliqarp(tmp_path / "corpus", SENTENCES)
    for arguments in [[folder / "c"], sorted(folder.iterdir()), *([path] for path in folder.iterdir())]:
        assert count(*arguments).result == expected, arguments


def test_an_old_binary_corpus_may_lack_its_version_and_have_new_names(tmp_path, expected):
    folder = poliqarp(tmp_path / "corpus", SENTENCES)
    (folder / "c.cdf").unlink()
    for path in folder.glob("*subpos1*"):
        path.rename(str(path).replace("subpos1", "interp1"))
    assert count(folder).result == expected


@pytest.mark.parametrize("compression", COMPRESSIONS)
@pytest.mark.parametrize("members", [1, 7])
@pytest.mark.parametrize("chunk_size", ["100B", "4MB"])
def test_a_compressed_file(tmp_path, expected, compression, members, chunk_size):
    data = XML["xces"](SENTENCES).encode()
    step = len(data) // members + 1
    parts = [b"", *(data[at:at + step] for at in range(0, len(data), step))][members == 1:]
    path = save(tmp_path / "corpus", b"".join(map(COMPRESSIONS[compression], parts)))
    assert count(path, "--chunk-size", chunk_size).result == expected


def mixed_files():
    """The sentences spread over every text format and compression, among files that are no corpus."""
    packers = [*COMPRESSIONS.values(), bytes, bytes]
    for i, (name, write) in enumerate(TEXT.items()):
        yield f"żółć/{'long' * 30}/{name}", packers[i](write(SENTENCES[i::len(TEXT)]).encode())
    layer = XML["nkjp"](SENTENCES).replace('type="morph"', 'type="words"')
    yield from [("ann_words.xml.gz", gzip.compress(layer.encode())), ("README", "A corpus.\n"), ("empty", ""),
                ("header.xml", "<cesHeader><h.title>A</h.title></cesHeader>"), ("._x", bytes(range(256))),
                ("text.xml", "<TEI><text><p>Ona czyta.</p></text></TEI>"), ("a.dtd", "<!ELEMENT tok ANY>")]


def test_a_folder_of_several_formats_and_other_files(tmp_path, expected):
    for name, content in mixed_files():
        save(tmp_path / "corpus" / name, content)
    (tmp_path / "corpus" / "żółć" / "loop").symlink_to(tmp_path / "corpus")
    os.mkfifo(tmp_path / "corpus" / "pipe")
    counted = count(tmp_path / "corpus")
    assert counted.result == expected
    assert counted.messages.count("passed over") == 1 and "passed over 7 files" in counted.messages


def test_a_file_that_was_passed_over_counts_once_it_is_tagged(tmp_path, expected):
    run = ["run", tmp_path / "corpus", "--db", tmp_path / "db", "--grammar", "paper"]
    save(tmp_path / "corpus" / "one", vertical(SENTENCES[:100]))
    save(tmp_path / "corpus" / "two", "Ona czyta.")
    for _ in range(2):
        assert "passed over 1 file" in ramka(*run).stderr
    save(tmp_path / "corpus" / "two", vertical(SENTENCES[100:]))
    assert "passed over" not in ramka(*run).stderr
    assert counts(tmp_path / "db") == expected[0]
    save(tmp_path / "corpus" / "two", "Ona czyta.")
    assert "two: has changed" in ramka(*run, status=1).stderr


def test_binary_and_text_corpora_in_one_run(tmp_path, expected):
    poliqarp(tmp_path / "corpus" / "one", SENTENCES[:100], 1)
    poliqarp(tmp_path / "corpus" / "two", SENTENCES[100:200], 2)
    assert count(tmp_path / "corpus", save(tmp_path / "rest", conllu(SENTENCES[200:]))).result == expected


@pytest.mark.parametrize("compression", [None, *COMPRESSIONS])
@pytest.mark.parametrize("form", [tarfile.GNU_FORMAT, tarfile.PAX_FORMAT])
def test_a_tar_archive(tmp_path, expected, compression, form):
    path = save(tmp_path / "corpus", COMPRESSIONS.get(compression, bytes)(tar(mixed_files(), form)))
    assert count(path, "--chunk-size", "2kB").result == expected


def test_members_of_one_name_both_count(tmp_path, expected):
    members = [("a", vertical(SENTENCES[:100])), ("a", vertical(SENTENCES[100:]))]
    assert count(save(tmp_path / "corpus.tar", tar(members))).result == expected


@pytest.mark.parametrize("name", TEXT)
def test_standard_input(expected, name):
    assert count("-", "--chunk-size", "3kB", input=TEXT[name](SENTENCES)).result == expected


@pytest.mark.parametrize("compression", COMPRESSIONS)
def test_compressed_standard_input(tmp_path, expected, compression):
    with save(tmp_path / "corpus", COMPRESSIONS[compression](conllu(SENTENCES).encode())).open() as stream:
        assert count("-", stdin=stream).result == expected


@pytest.mark.parametrize("name", TEXT)
def test_joined_files_on_standard_input(expected, name):
    parts = ("\ufeff" + TEXT[name](part) for part in (SENTENCES[:100], SENTENCES[100:]))
    assert count("-", "--chunk-size", "3kB", input="".join(parts)).result == expected


def every_format(folder, sentences):
    yield poliqarp(folder / "binary", sentences)
    yield from (save(folder / name, write(sentences)) for name, write in TEXT.items())


@pytest.mark.parametrize("particle, neuter, verb", [
    ("qub", "n", "bać"), ("part", "n:ncol", "bać:v1"), ("qub", "n2", "bać"), ("PART", "N", "bać")])
def test_every_tagset_gives_the_same_frames(tmp_path, particle, neuter, verb):
    words = [("Nie", "nie", particle), ("boi", verb, "fin:sg:ter:imperf"), ("się", "się", particle),
             ("o", "o", "prep:acc"), ("okno", "okno", f"subst:sg:acc:{neuter}"), FULL_STOP]
    for path in every_format(tmp_path, [words]):
        assert count(path).frames == {("bać się", "prepnp(o,acc)"): 1}, path


@pytest.mark.parametrize("lemma", ["stać się", ":", "http://a.pl:80/b", '<a&"b">', "#", "a,b;c", "=1"])
def test_an_odd_lemma_is_kept_whole(tmp_path, lemma):
    for path in every_format(tmp_path, [[("x", lemma, READS[2]), BOOK, FULL_STOP]]):
        assert count(path).frames == {(lemma, "np(acc)"): 1}, path


def test_a_segment_without_readings_is_a_word_of_no_class(tmp_path):
    text = XML["xces"]([[("xyz", "xyz", "ign"), READS, BOOK]])
    counted = count(save(tmp_path / "corpus", re.sub("<lex[^/]*xyz.*</lex>", "", text)))
    assert (counted.frames, counted.status["segments"]) == ({("czytać", "np(acc)"): 1}, 3)


@pytest.mark.parametrize("xpos", [True, False])
def test_a_verb_with_clitics_is_one_verb(tmp_path, xpos):
    lines = [line.split() for line in [
        "1-3 Chciałbym _ _ _ _",
        "1 Chciał chcieć VERB praet:sg:m1:imperf Gender=Masc|Number=Sing|Tense=Past|VerbForm=Fin",
        "2 by być AUX qub _",
        "3 m być AUX aglt:sg:pri:imperf:nwok Aspect=Imp|Number=Sing|Person=1|Variant=Short",
        "4 książkę książka NOUN subst:sg:acc:f Case=Acc|Gender=Fem|Number=Sing"]]
    text = "\n".join("\t".join([*line[:4], line[4] if xpos else "_", line[5], *"____"]) for line in lines)
    assert rows(ramka("parse", "-", "--grammar", "paper", "--format", "tsv", input=text).stdout) == [
        {"verb": "chcieć", "frame": "np(acc)", "dropped": "", "sentence": "Chciałbym książkę"}]


def test_tei_with_universal_tags():
    text = """<TEI><text><u><seg><s>
      <w lemma="czekać" msd="UPosTag=VERB|Number=Sing|Person=3|Tense=Pres">Czeka</w>
      <w join="right">nań<w norm="na" lemma="na" msd="UPosTag=ADP"/>
        <w norm="ń" lemma="on" msd="UPosTag=PRON|Case=Acc|Person=3"/></w>
      <name><w lemma="Jan" msd="UPosTag=PROPN|Case=Nom" join="right">Jan</w></name>
      <pc msd="UPosTag=PUNCT">-</pc><linkGrp><link target="#a #b"/></linkGrp></s></seg></u></text></TEI>"""
    assert rows(ramka("parse", "-", "--grammar", "paper", "--format", "tsv", input=text).stdout) == [
        {"verb": "czekać", "frame": "prepnp(na,acc)", "dropped": "", "sentence": "Czeka na ń Jan-"}]
