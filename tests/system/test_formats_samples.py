"""Published corpora, against counts that are made without ramka."""

import gzip
import re
import subprocess
from xml.etree import ElementTree

import pytest

from harness import DATA, needs_data
from writers import count, save

pytestmark = needs_data
SAMPLES = DATA / "samples"
TREEBANKS = ["pl_lfg-ud-dev.conllu.gz", "pl_pdb-ud-dev.conllu.gz"]


def content(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


@pytest.mark.parametrize("given, files, elements, status", [
    ("xces", "*.xml", ["tok"], 0),
    ("ccl", "*.xml", ["tok"], 0),
    ("nkjp-tei/liner2", "ann_morphosyntax*", ["seg"], 0),
    ("nkjp-tei/nkjp1m", "ann_morphosyntax*", ["seg"], 0),
    ("poliqarp/lfg/xces", "*/morph.xml", ["tok"], 0),
    ("tei", "*.xml", ["w", "pc"], 3),  # most of its paragraphs are not tagged
])
def test_an_xml_sample_has_the_segments_that_another_parser_finds(given, files, elements, status):
    trees = [ElementTree.fromstring(content(path)) for path in (SAMPLES / given).glob(files)]
    segments = sum(len(tree.findall(f".//{{*}}{name}")) for tree in trees for name in elements)
    assert count(SAMPLES / given, status=status).status["segments"] == segments


@pytest.mark.parametrize("name", TREEBANKS)
def test_a_treebank_has_a_segment_for_each_word_line(name):
    text = content(DATA / "corpora" / name).decode()
    status = count(DATA / "corpora" / name).status
    assert status["segments"] == len(re.findall(r"(?m)^\d+\t", text))
    assert status["sentences"] == text.count("# sent_id")


def test_the_three_forms_of_one_corpus_count_the_same():
    folder = SAMPLES / "poliqarp" / "lfg"
    xces, first, second = (count(folder / form).result for form in ("xces", "v1", "v2"))
    assert xces == first == second
    assert xces[1:] == (len((folder / "expected-full.tsv").read_bytes().splitlines()), 600)


def test_frek_is_read_once_it_is_unpacked(tmp_path):
    archive = SAMPLES / "poliqarp" / "frek.tar.zst"
    assert "Poliqarp corpus, which must be unpacked" in count(archive, status=1).messages
    subprocess.run(["tar", "-xf", archive, "-C", tmp_path], check=True)
    whole, cut = (count(tmp_path / "frek" / "frek", "--chunk-size", size) for size in ("64MB", "100kB"))
    assert whole.result == cut.result
    assert whole.status["segments"] == 661_839


@pytest.mark.parametrize("name", TREEBANKS)
def test_universal_tags_alone_give_nearly_the_observations_of_polish_tags(tmp_path, name):
    text = content(DATA / "corpora" / name).decode()
    blanked = re.sub(r"(?m)^((?:[^\t\n]*\t){4})[^\t\n]*", r"\1_", text)
    polish, universal = count(DATA / "corpora" / name).frames, count(save(tmp_path / "ud", blanked)).frames
    shared = sum(min(k, universal.get(hypothesis, 0)) for hypothesis, k in polish.items())
    assert shared >= 0.998 * max(sum(polish.values()), sum(universal.values()))
