#!/usr/bin/env python3
"""Measures a shallow grammar, slot by slot, against the trees of a Polish UD treebank.

The `ud` grammar names each verb's dependents; docs/method.md defines the measure.
"""

import argparse
import collections
import gzip
import json
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
VERB_CLASSES = {"fin", "praet", "impt", "imps", "inf", "pcon", "pant", "bedzie", "winien", "pred"}
COMPLEMENTS = ("obj", "iobj", "obl:arg", "xcomp", "ccomp")
Json = dict[str, Any]


@dataclass
class Word:
    lemma: str
    tag: str
    head: int
    relation: str


Tree = dict[int, Word]


def read_trees(path: Path) -> Iterator[Tree]:
    text = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
    for block in text.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        yield {int(row[0]): Word(row[2], row[4], int(row[6]), row[7]) for row in rows if row[0].isdigit()}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def parse(ramka: str, treebank: Path, grammar: str) -> list[Json]:
    text = output_of(ramka, "parse", treebank, "--grammar", grammar, "--format", "json")
    return list(json.loads(text))


def is_negated(tree: Tree, verb: int) -> bool:
    if any(word.head == verb and word.lemma == "nie" for word in tree.values()):
        return True
    return tree[verb].relation.startswith("xcomp") and is_negated(tree, tree[verb].head)


def slots_of(sentence: Json, tree: Tree, verb: int) -> list[Json]:
    slots = [slot for seen in sentence["observations"] if seen["head"] == verb for slot in seen["slots"]]
    return [slot for slot in slots if slot["slot"] != "np(gen)" or not is_negated(tree, verb)]


def matches(found: Json, dependent: Json) -> bool:
    # A shallow grammar does not say where a clause ends, and a tree does not tell direct speech apart.
    name = "cp" if found["slot"] == "or" else found["slot"]
    clausal = name == "infp" or name.startswith("cp")
    holds_head = found["first"] <= dependent["head"] <= found["last"]
    return bool(name == dependent["slot"] and (clausal or holds_head))


def judge(shallow: Json, reference: Json, tree: Tree) -> Iterator[tuple[str, str, Json]]:
    """For each slot: "right" or "wrong" if it was found, and "found" or "missed" if it was wanted."""
    for verb, word in tree.items():
        if word.tag.split(":")[0] not in VERB_CLASSES or word.relation.startswith(("cop", "aux")):
            continue
        found, dependents = slots_of(shallow, tree, verb), slots_of(reference, tree, verb)
        for slot in found:
            yield "right" if any(matches(slot, other) for other in dependents) else "wrong", word.lemma, slot
        for slot in dependents:
            if tree[slot["head"]].relation.startswith(COMPLEMENTS):
                yield "found" if any(matches(other, slot) for other in found) else "missed", word.lemma, slot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, nargs="+", help="CoNLL-U with Polish XPOS, plain or gzipped")
    parser.add_argument("--grammar", default="polish")
    parser.add_argument("--ramka", default=str(ROOT / "build" / "ramka"))
    parser.add_argument("--errors", action="store_true", help="list every wrong and missed slot")
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("w", suffix=".rules", encoding="utf-8") as rules:
        # Adverbial clauses and reported speech are direct dependents too, though not among the complements.
        widened = "<ccomp> | <advcl> | <parataxis:obj> |"
        rules.write((ROOT / "grammar/rules/ud.rules").read_text("utf-8").replace("<ccomp> |", widened))
        rules.flush()
        for treebank in options.treebank:
            tally: collections.Counter[str] = collections.Counter()
            parses = (parse(options.ramka, treebank, grammar) for grammar in (options.grammar, rules.name))
            for shallow, reference, tree in zip(*parses, read_trees(treebank), strict=True):
                for verdict, verb, slot in judge(shallow, reference, tree):
                    tally[verdict] += 1
                    if options.errors and verdict in ("wrong", "missed"):
                        print(verdict, slot["slot"], verb, slot["text"], shallow["text"], sep="\t")
            precision = 100 * tally["right"] / (tally["right"] + tally["wrong"])
            recall = 100 * tally["found"] / (tally["found"] + tally["missed"])
            print(f"{treebank.name}\tprecision {precision:.1f}\trecall {recall:.1f}")


if __name__ == "__main__":
    main()
