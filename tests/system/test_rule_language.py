"""The rule language and the `ud` grammar, through `ramka parse`."""

import itertools
import json
import random
import re

import pytest

from harness import ramka

ROLES = "roles; fin -> verb;"


def parse(tmp_path, rules, corpus):
    (tmp_path / "my.rules").write_text(rules, "utf-8")
    (tmp_path / "corpus").write_text(corpus, "utf-8")
    done = ramka("parse", tmp_path / "corpus", "--grammar", tmp_path / "my.rules", "--format", "json")
    return json.loads(done.stdout)


def observed(sentence):
    return [f"{seen['verb']} {seen['frame']}" for seen in sentence["observations"]]


def random_pattern(rng):
    """As a rule and as a regular expression. It cannot match nothing."""
    def part(depth):
        if depth == 0 or rng.random() < 0.6:
            return rng.choice("abc")
        return f"({sequence(depth - 1)}|{sequence(depth - 1)})"

    def sequence(depth):
        parts = [part(depth) + rng.choice(["", "*", "?", "+", "*?"]) for _ in range(rng.randrange(3))]
        parts.insert(rng.randrange(len(parts) + 1), part(depth))
        return "".join(parts)

    expression = sequence(2)
    return re.sub("[abc]", r' "\g<0>"', expression), expression


@pytest.mark.parametrize("seed", range(12))
def test_a_stage_matches_as_regular_expressions_do(tmp_path, seed):
    rng = random.Random(seed)
    (first, first_re), (second, second_re), (ahead, ahead_re) = (random_pattern(rng) for _ in range(3))
    texts = ["".join(rng.choices("abc", k=rng.randrange(1, 12))) for _ in range(150)]
    corpus = "\n".join("".join(f"{letter}\t{letter}\tqub\n" for letter in text) for text in texts)
    sentences = parse(tmp_path, f"stage one; [X: {first}] / {ahead}; [Y: {second}]; {ROLES}", corpus)
    for text, sentence in zip(texts, sentences, strict=True):
        matches = re.finditer(f"(?P<X>{first_re})(?={ahead_re})|(?P<Y>{second_re})", text)
        phrases = [(p["label"], p["first"] - 1, p["last"]) for p in sentence["stages"][-1]["phrases"]]
        assert [p for p in phrases if p[0]] == [("X" if m["X"] else "Y", *m.span()) for m in matches]


def test_agreement_narrows_readings_whatever_their_order(tmp_path):
    def token(readings):
        lexes = "".join(f'<lex disamb="1"><base>{lemma}</base><ctag>{tag}</ctag></lex>'
                        for lemma, tag in readings)
        return f"<tok><orth>x</orth>{lexes}</tok>"

    verbs = [("mama", "subst:pl:gen:f"), ("mieć", "fin:sg:pri:imperf"), ("mamić", "impt:sg:sec:imperf")]
    nouns = [("dom", "subst:sg:nom:m3"), ("dom", "subst:sg:acc:m3"), ("dom", "subst:sg:loc:m3")]
    prepositions = [("na", "prep:acc"), ("nad", "prep:inst")]
    orders = itertools.product(*map(itertools.permutations, (verbs, prepositions, nouns)))
    chunks = "".join(f"<chunk>{''.join(map(token, order))}</chunk>" for order in orders)
    rules = 'stage one; [PP: @~prep ^~subst]; roles; fin -> verb; PP -> slot "prepnp({name},{case})";'
    sentences = parse(tmp_path, rules, f"<cesAna>{chunks}</cesAna>")
    assert [observed(sentence) for sentence in sentences] == [["mieć prepnp(na,acc)"]] * 72


def test_no_rule_reaches_across_the_edge_of_a_sentence(tmp_path):
    rules = f'stage one; edge [First: any]; [Last: any] / edge; [Pair: "b" any*]; {ROLES}'
    sentences = parse(tmp_path, rules, "a\ta\tqub\nb\tb\tqub\nc\tc\tqub\n\n" * 40)
    labels = [[phrase["label"] for phrase in sentence["stages"][-1]["phrases"]] for sentence in sentences]
    assert labels == [["First", "Pair"]] * 40


@pytest.mark.parametrize("rules, message", [
    ("stage one;\n  [NP: sbust];", ":2:8: 'sbust' is no tag feature"),
    ("stage one;\n[NP: adj*];", ":2:1: this rule could match nothing"),
    ("stage one; [NP: PP];", ":1:17: no rule above gives the label PP"),
    ('stage one; "ż" (subst;', ":1:22: expected ')'"),
    ("roles; fin -> verb if Lost;", ":1:23: no role sets the mark Lost"),
])
def test_an_error_names_its_line_and_column(tmp_path, rules, message):
    (tmp_path / "my.rules").write_text(rules, "utf-8")
    assert f"my.rules{message}" in ramka("parse", "-", "--grammar", tmp_path / "my.rules", status=1).stderr


def test_ud_on_a_language_without_case(tmp_path):
    trees = [
        "I I PRON Case=Nom 2 nsubj|gave give VERB _ 0 root|him he PRON Case=Acc 2 iobj|tea tea NOUN _ 2 obj",
        "Rely rely VERB _ 0 root|on on ADP _ 3 case|friends friend NOUN _ 1 obl",
        "Give give VERB _ 0 root|it it PRON Case=Acc 1 obj|up up ADP _ 1 compound:prt",
        "Say say VERB _ 0 root|that that SCONJ _ 3 mark|wants want VERB _ 1 ccomp|go go VERB _ 3 xcomp",
    ]
    corpus = "\n".join(
        "".join("{}\t{}\t{}\t{}\t_\t{}\t{}\t{}\t_\t_\n".format(number, *word.split())
                for number, word in enumerate(tree.split("|"), 1))
        for tree in trees)
    sentences = parse(tmp_path, ramka("grammar", "ud").stdout, corpus)
    assert sentences[1]["observations"][0]["slots"][0]["text"] == "on friends"
    assert list(map(observed, sentences)) == [
        ["give np(iobj)+np(obj)"], ["rely prepnp(on)"], ["give up np(obj)"],
        ["say cp(that)", "want infp", "go none"]]
