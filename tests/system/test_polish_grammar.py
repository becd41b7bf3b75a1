"""The `polish` grammar on a sentence for each construction that it knows. Tags are model-labelled."""

import json
import subprocess
import sys

import pytest
from harness import DATA, RAMKA, ROOT, needs_data, ramka

WORDS = """
, , interp|. . interp|? ? interp|: : interp|— — interp|nie nie qub|się się qub|by by qub
m być aglt:sg:pri:imperf:nwok|że że comp|iż iż comp|żeby żeby comp|aby aby comp|czy czy qub|jak jak conj
gdy gdy comp|i i conj|zwykle zwykle adv|na na prep:acc|na2 na prep:loc|w w prep:loc|z z prep:gen
do do prep:gen|przez przez prep:acc|po po prep:acc|przeciwko przeciwko prep:dat|jako jako prep:nom
kto kto subst:sg:nom:m1|to to subst:sg:acc:n|mu on ppron3:sg:dat:m1:ter:nakc:npraep
jej on ppron3:sg:dat:f:ter:akc:npraep|którą który adj:sg:acc:f:pos|pięć pięć num:pl:acc:f:rec
trzy trzy num:pl:acc:f:congr|nowych nowy adj:pl:gen:f:pos|całą cały adj:sg:acc:f:pos
1990 1990 adj:sg:loc:m3:pos|r rok brev:pun|polsku polski adjp|zmęczonym zmęczony adj:sg:inst:m1:pos
książek książka subst:pl:gen:f|książki książka subst:pl:acc:f|książka książka subst:sg:nom:f
książkę książka subst:sg:acc:f|osób osoba subst:pl:gen:f|list list subst:sg:acc:m3|List list subst:sg:nom:m3
drzwi drzwi subst:pl:acc:n|noc noc subst:sg:acc:f|pociąg pociąg subst:sg:acc:m3|temat temat subst:sg:acc:m3
budżetu budżet subst:sg:gen:m3|lekarzem lekarz subst:sg:inst:m1|lekarza lekarz subst:sg:acc:m1
lekarz lekarz subst:sg:nom:m1|dom dom subst:sg:acc:m3|cegły cegła subst:sg:gen:f
kwiaty kwiat subst:pl:acc:m3|matce matka subst:sg:dat:f|stole stół subst:sg:loc:m3
chleb chleb subst:sg:acc:m3|masło masło subst:sg:acc:n|ustęp ustęp subst:sg:acc:m3
wieczorem wieczór subst:sg:inst:m3|styczniu styczeń subst:sg:loc:m3|kupiła kupić praet:sg:f:perf
kupił kupić praet:sg:m1:perf|kupić kupić inf:perf|przyszło przyjść praet:sg:n:perf
przyszedł przyjść praet:sg:m1:perf|czyta czytać fin:sg:ter:imperf|czytam czytać fin:sg:pri:imperf
czytać czytać inf:imperf|chce chcieć fin:sg:ter:imperf|będzie być bedzie:sg:ter:imperf
pisać pisać inf:imperf|pisał pisać praet:sg:m1:imperf|napisał napisać praet:sg:m1:perf
kazał kazać praet:sg:m1:perf|zamknąć zamknąć inf:perf|zaczął zacząć praet:sg:m1:perf|śmiać śmiać inf:imperf
boi bać fin:sg:ter:imperf|wracać wracać inf:imperf|powiedział powiedzieć praet:sg:m1:perf
wróci wrócić fin:sg:ter:perf|wrócił wrócić praet:sg:m1:perf|zapytał zapytać praet:sg:m1:perf
pada padać fin:sg:ter:imperf|czekał czekać praet:sg:m1:imperf|dyskutowali dyskutować praet:pl:m1:imperf
został zostać praet:sg:m1:perf|wysłany wysłać ppas:sg:nom:m3:perf:aff|widział widzieć praet:sg:m1:imperf
dał dać praet:sg:m1:perf|zbudowany zbudować ppas:sg:acc:m3:perf:aff|leży leżeć fin:sg:ter:imperf
trzeba trzeba pred|pomóc pomóc inf:perf|dodaje dodawać fin:sg:ter:imperf
przeczytał przeczytać praet:sg:m1:perf|wstał wstać praet:sg:m1:perf|zamknął zamknąć praet:sg:m1:perf
prosił prosić praet:sg:m1:imperf|było być praet:sg:n:imperf|sądzę sądzić fin:sg:pri:imperf
mówi mówić fin:sg:ter:imperf|lubi lubić fin:sg:ter:imperf|umyć umyć inf:perf
pomaga pomagać fin:sg:ter:imperf|głosował głosować praet:sg:m1:imperf|pracuje pracować fin:sg:ter:imperf
może móc fin:sg:ter:imperf|zostać zostać inf:perf
"""
TAGGED = {entry.split()[0]: entry.split() for entry in WORDS.strip().replace("\n", "|").split("|")}

CASES = {
    "kupiła pięć nowych książek": "kupić np(acc)",
    "kupiła trzy książki": "kupić np(acc)",
    "przyszło pięć osób": "przyjść none",
    "pięć osób czyta książkę": "czytać np(acc)",
    "nie czyta książek": "",
    "nie chce czytać książek": "chcieć infp",
    "nie pomaga matce": "pomagać np(dat)",
    "będzie pisał list": "pisać np(acc)",
    "pisać będzie list": "pisać np(acc)",
    "napisał by m list": "napisać np(acc)",
    "kazał mu zamknąć drzwi": "kazać infp+np(dat); zamknąć np(acc)",
    "kazał mu się umyć": "kazać infp+np(dat); umyć się none",
    "zaczął się śmiać": "zacząć infp; śmiać się none",
    "boi się wracać": "bać się infp; wracać none",
    "książkę chce czytać": "chcieć infp; czytać np(acc)",
    "powiedział jej , że wróci": "powiedzieć cp(że)+np(dat); wrócić none",
    "powiedział , iż wróci": "powiedzieć cp(że); wrócić none",
    "prosił , aby wrócił": "prosić cp(żeby); wrócić none",
    "prosił , żeby zamknąć drzwi": "prosić cp(żeby); zamknąć np(acc)",
    "zapytał , czy pada": "zapytać cp(int); padać none",
    "zapytał lekarza , kto wróci": "zapytać cp(int)+np(acc); wrócić none",
    "lubi , gdy pada": "lubić cp(gdy); padać none",
    "powiedział : — wróci": "powiedzieć or; wrócić none",
    "czekał całą noc na pociąg": "czekać prepnp(na,acc)",
    "wrócił w 1990 r .": "wrócić none",
    "wrócił w styczniu wieczorem": "wrócić none",
    "dyskutowali na temat budżetu": "dyskutować comprepnp(na temat)",
    "głosował przeciwko matce": "głosować prepnp(przeciw,dat)",
    "pracuje jako lekarz": "pracować prepnp(jako,str)",
    "mówi po polsku": "mówić prepadjp(po,postp)",
    "został lekarzem": "zostać np(inst)",
    "został zmęczonym": "zostać adjp(inst)",
    "List został wysłany": "wysłać np(acc)",
    "List został wysłany przez lekarza": "wysłać np(acc)",
    "List może zostać wysłany matce": "móc infp; wysłać np(acc)+np(dat)",
    "widział dom zbudowany z cegły": "widzieć np(acc)",
    "dał , jak zwykle , kwiaty matce": "dać np(acc)+np(dat)",
    "dał , jak sądzę , kwiaty matce": "dać np(acc)+np(dat); sądzić none",
    "książka , którą czytam , leży na2 stole": "czytać np(acc); leżeć prepnp(na,loc)",
    "dał książkę , którą czytam , matce": "czytać np(acc); dać np(acc)+np(dat)",
    "trzeba mu pomóc": "trzeba infp; pomóc np(dat)",
    "trzeba było mu pomóc": "trzeba infp; pomóc np(dat)",
    "czekał na to , że wróci": "czekać prepnp(na,acc); wrócić none",
    "przyszedł , żeby kupić chleb": "przyjść none; kupić np(acc)",
    "kupił chleb , żeby pomóc matce": "kupić np(acc); pomóc np(dat)",
    "dodaje się ustęp": "dodawać np(acc)",
    "kupił i przeczytał książkę": "kupić np(acc); przeczytać np(acc)",
    "wstał i zamknął drzwi": "wstać none; zamknąć np(acc)",
    "kupił chleb i masło": "kupić np(acc)",
}

# How each of the other tagsets writes what NKJP's does.
TAGSETS = {
    "nkjp": {},
    "ipi pan": {"comp": "conj", "brev:pun": "subst:sg:loc:m3", "adv": "qub"},
    "morfeusz": {"qub": "part", "adjp": "adjp:dat", "subst:pl:acc:n": "subst:pl:acc:n:pt"},
}


@pytest.fixture(scope="module", params=TAGSETS)
def observed(request, tmp_path_factory):
    renamed = TAGSETS[request.param]
    lines = []
    for sentence in CASES:
        for form, lemma, tag in (TAGGED[word] for word in f"{sentence} .".split()):
            lines.append(f"{form}\t{lemma}\t{renamed.get(tag, tag)}")
        lines.append("")
    path = tmp_path_factory.mktemp("polish") / "cases.vert"
    path.write_text("\n".join(lines), "utf-8")
    parses = json.loads(ramka("parse", path, "--format", "json").stdout)
    return {
        sentence: {f"{seen['verb']} {seen['frame']}" for seen in parse["observations"]}
        for sentence, parse in zip(CASES, parses, strict=True)
    }


@pytest.mark.parametrize("sentence", CASES)
def test_observations(observed, sentence):
    assert observed[sentence] == set(filter(None, CASES[sentence].split("; ")))


@needs_data
def test_slots_on_the_treebanks():
    treebanks = sorted((DATA / "corpora").glob("*-dev.conllu.gz"))
    command = [sys.executable, ROOT / "bench" / "treebank.py", "--ramka", RAMKA, *treebanks]
    lines = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.splitlines()
    assert len(lines) == 2
    for _, _, precision, _, recall in map(str.split, lines):
        assert float(precision) >= 88 and float(recall) >= 80
