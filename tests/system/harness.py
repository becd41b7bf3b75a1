"""Runs the real binary: the one that RAMKA names, or build/ramka."""

import csv
import json
import os
import random
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
RAMKA = os.environ.get("RAMKA", str(ROOT / "build" / "ramka"))
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the corpora in ../shared/data are absent")


def ramka(*arguments, status=0, timeout=600, **options):
    """The finished process, with text output. It must exit with `status`, unless that is None."""
    options.setdefault("encoding", "utf-8")
    done = subprocess.run([RAMKA, *map(str, arguments)], capture_output=True, timeout=timeout, **options)
    assert status in (None, done.returncode), f"exit status {done.returncode}: {done.stderr}"
    return done


def rows(tsv):
    header, *lines = csv.reader(tsv.splitlines(), delimiter="\t")
    return [dict(zip(header, line)) for line in lines]


def counts(db):
    return ramka("counts", "--db", db).stdout


def status(db):
    return json.loads(ramka("status", "--db", db, "--format", "json").stdout)


def random_sentences(seed, count, verbs=60):
    """Sentences as lists of (form, lemma, tag), each with one verb and a few complements."""
    rng = random.Random(seed)
    complements = [
        [("książkę", "książka", "subst:sg:acc:f")],
        [("nowy", "nowy", "adj:sg:acc:m3:pos"), ("dom", "dom", "subst:sg:acc:m3")],
        [("bratu", "brat", "subst:sg:dat:m1")],
        [("piórem", "pióro", "subst:sg:inst:n")],
        [("na", "na", "prep:acc"), ("pociąg", "pociąg", "subst:sg:acc:m3")],
        [("o", "o", "prep:loc"), ("żółwiu", "żółw", "subst:sg:loc:m2")],
        [("do", "do", "prep:gen"), ("szkoły", "szkoła", "subst:sg:gen:f")],
    ]
    for _ in range(count):
        stem = f"rób{int(verbs * rng.random() ** 3)}"
        words = [("Ona", "on", "ppron3:sg:nom:f:ter"), (stem + "ała", stem + "ać", "praet:sg:f:imperf")]
        if rng.random() < 0.2:
            words.append(("się", "się", "qub"))
        for complement in rng.sample(complements, rng.randrange(4)):
            words += complement
        yield words + [(".", ".", "interp")]


def vertical(sentences, per_document=50):
    lines = []
    for number, sentence in enumerate(sentences):
        if number % per_document == 0:
            lines += ["</doc>"] * (number > 0) + [f'<doc id="d{number}">']
        lines += ["<s>", *map("\t".join, sentence), "</s>"]
    return "\n".join(lines + ["</doc>\n"])
