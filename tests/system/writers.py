"""Writes sentences of (form, lemma, tag) in each corpus format, and counts what was written."""

import bz2
import gzip
import io
import lzma
import struct
import subprocess
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import harness

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def _xml(start, opener, segment, closer, end):
    """A writer that gives every segment a line of its own."""
    def write(sentences):
        body = (f"{opener}\n" + "".join(segment(*word) + "\n" for word in words) + f"{closer}\n"
                for words in sentences)
        return f"{DECLARATION}{start}\n{''.join(body)}{end}\n"
    return write


def _tok(form, lemma, tag):
    return (f'<tok><orth>{escape(form)}</orth>'
            f'<lex disamb="1"><base>{escape(lemma)}</base><ctag>{tag}</ctag></lex></tok>')


def _seg(form, lemma, tag):
    return (f'<seg><fs type="morph"><f name="orth"><string>{escape(form)}</string></f><f name="disamb"><fs>'
            f'<f name="interpretation"><string>{escape(lemma)}:{tag}</string></f></fs></f></fs></seg>')


def _w(form, lemma, tag):
    return f'<w lemma={quoteattr(lemma)} msd="{tag}">{escape(form)}</w>'


def conllu(sentences):
    return "".join(
        "".join(f"{i}\t{form}\t{lemma}\t_\t{tag}\t_\t_\t_\t_\t_\n"
                for i, (form, lemma, tag) in enumerate(words, 1)) + "\n"
        for words in sentences)


def _lines(segment, end="\n", start=""):
    """A writer that shows `segment` a word's number, whether it is the last, and its form, lemma and tag."""
    return lambda sentences: start + "".join(
        "".join(segment(i, i == len(words), *word) + "\n" for i, word in enumerate(words, 1)) + end
        for words in sentences)


def _edge(i, last, form, lemma, tag):
    eos = "eos" if last else ""
    return (f"{i - 1}\t{i}\t{form}\t{form}\tign\t\t\t0.1000\t\t{eos}\t\n"
            f"{i - 1}\t{i}\t{form}\t{lemma}\t{tag}\t\t\t0.9000\t\t{eos}\t\tdisamb")


def _conllx(i, last, form, lemma, tag):
    kind, *values = tag.split(":")
    return f"{i}\t{form}\t{lemma}\t{kind}\t{kind}\t{'|'.join(values) or '_'}\t0\tpred"


def _spejd(form, lemma, tag):
    rejected = '<lex disamb_sh="0"><base>x</base><ctag>ign</ctag></lex></tok>'
    word = _tok(form, lemma, tag).replace(' disamb="1"', "").replace("</tok>", rejected)
    return f"<group><syntok><orth>{escape(form)}</orth>{word}</syntok></group>" if "subst" in tag else word


# What taggers and corpus managers write, beside the formats below.
NEIGHBOURS = {
    "dag": _lines(_edge, end=""),
    "plain": _lines(lambda i, last, form, lemma,
                    tag: f"{form}\tspace\n\t{form}\tign\n\t{lemma}\t{tag}\tdisamb"),
    "conllup": _lines(lambda i, last, form, lemma, tag: f"{tag}\t{lemma}\t{form}\t{i}\t*",
                      start="# global.columns = XPOS LEMMA FORM ID PARSEME:MWE\n"),
    "conllx": _lines(_conllx),
    "lempos": _lines(lambda i, last, form, lemma, tag: f"{escape(form)}\t{tag}\t{escape(lemma)}-{tag[0]}"),
    "lemma-first": _lines(lambda i, last, form, lemma, tag: f"{lemma}\t{i}\t{form}\t{tag}"),
    "spejd": _xml("<cesAna><chunkList>", '<chunk type="s">', _spejd, "</chunk>", "</chunkList></cesAna>"),
}
XML = {
    "xces": _xml('<!DOCTYPE cesAna SYSTEM "xcesAnaIPI.dtd">\n<cesAna><chunkList><chunk type="p">',
                 '<chunk type="s">', _tok, "</chunk>", "</chunk></chunkList></cesAna>"),
    "ccl": _xml("<chunkList><chunk>", "<sentence>", _tok, "</sentence>", "</chunk></chunkList>"),
    "nkjp": _xml("<teiCorpus><TEI><text><p>", "<s>", _seg, "</s>", "</p></text></TEI></teiCorpus>"),
    "tei": _xml("<TEI><teiHeader><p>On it</p></teiHeader><text><p>", "<s>", _w, "</s>", "</p></text></TEI>"),
}
TEXT = {**XML, "conllu": conllu, "vertical": harness.vertical}


def trees_in(text):
    """The sentences of CoNLL-U, each as the rows of its words."""
    blocks = ([line.split("\t") for line in block.splitlines()] for block in text.split("\n\n"))
    return [words for rows in blocks if (words := [row for row in rows if row[0].isdigit()])]


def parlamint(trees, name="u"):
    def line(number, form, lemma, upos, _, feats, head, relation, *__):
        return "\t".join([escape(form), escape(form), escape(lemma), upos, feats.strip("_").replace("|", " "),
                          number, relation, head])
    sentences = ("<s>\n" + "".join(line(*word) + "\n" for word in words) + "</s>\n" for words in trees)
    return f'<speech id="{name}">\n{"".join(sentences)}</speech>\n'


def tei_trees(trees, name="u"):
    def sentence(key, words):
        text = "".join(f'<w xml:id="{key}.{number}" lemma={quoteattr(lemma)} msd="UPosTag={upos}|{feats}">'
                       f"{escape(form)}</w>\n" for number, form, lemma, upos, _, feats, *_ in words)
        links = "".join(f'<link ana="ud-syn:{word[7].replace(":", "_")}" target="#{key}.{word[6]} '
                        f'#{key}.{word[0]}"/>\n' for word in words)
        return f'<s xml:id="{key}.0">\n{text}<linkGrp>\n{links}</linkGrp></s>\n'
    return f"<TEI>{''.join(sentence(f'{name}.{i}', words) for i, words in enumerate(trees))}</TEI>\n"


def zstd(data):
    return subprocess.run(["zstd", "-c", "--check"], input=data, capture_output=True, check=True).stdout


COMPRESSIONS = {"gzip": gzip.compress, "zstd": zstd, "xz": lzma.compress, "bzip2": bz2.compress}


def tar(members, form=tarfile.GNU_FORMAT):
    """`members` is a list of names with their texts or bytes."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w", format=form) as archive:
        for name, content in members:
            data = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return stream.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return stream.getvalue()


def poliqarp(folder, sentences, version=1, ranges=True):
    """Writes the binary corpus `c` into a new folder."""
    forms, lemmas, tags, sets, records, spans = {}, {}, {}, {}, [], []

    def number(dictionary, payload):
        return dictionary.setdefault(payload, len(dictionary))

    for words in sentences:
        spans.append(struct.pack("<II", len(records), len(records) + len(words)))
        for word in words:
            form, lemma, tag = map(number, (forms, lemmas, tags), (text.encode() + b"\0" for text in word))
            if version == 1:
                chosen = number(sets, struct.pack("<I", lemma | tag << 20))
                records.append(struct.pack("<Q", 1 | form << 1 | chosen << 22))
            else:
                chosen = number(sets, struct.pack("<II", lemma, tag))
                records.append(struct.pack("<III", 1 | form << 1, chosen, 0))
    files = {"corpus.image": b"".join(records), "chunk.image": struct.pack("<IIII", 0, len(records), 0, 0)}
    if ranges:
        files["subchunk.item.s"] = b"".join(spans)
    for name, items in (("orth", forms), ("base1", lemmas), ("tag", tags),
                        ("subpos1" if version == 1 else "interp1", sets)):
        image, offsets = bytearray(), bytearray()
        for item in items:
            offsets += struct.pack("<I", len(image) + 4)
            image += struct.pack("<I", len(item)) + item + bytes(-len(item) % 4)
        files.update({f"{name}.image": image, f"{name}.offset": offsets})
    for name, data in files.items():
        save(folder / f"c.poliqarp.{name}", data)
    save(folder / "c.cdf", f"version = {version}\n")
    return folder


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@dataclass
class Count:
    counts: str
    status: dict
    messages: str

    @property
    def frames(self):
        return {(row["verb"], row["frame"]): int(row["k"]) for row in harness.rows(self.counts)}

    @property
    def result(self):
        return self.counts, self.status["segments"], self.status["sentences"]


def count(*arguments, status=0, **options):
    """Counts into a store that is then thrown away."""
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder) / "db"
        done = harness.ramka("run", *arguments, "--db", db, "--grammar", "paper", "--workers", 2,
                             status=status, **options)
        if done.returncode not in (0, 3):
            return Count("", {}, done.stderr)
        return Count(harness.counts(db), harness.status(db), done.stderr)


def count_of(sentences):
    with tempfile.TemporaryDirectory() as folder:
        return count(save(Path(folder) / "corpus", harness.vertical(sentences)))
