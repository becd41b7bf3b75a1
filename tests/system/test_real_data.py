"""The paper's method on 23 million segments of Polish, against Świdziński's dictionary."""

import re
import subprocess
import sys
from collections import defaultdict
from statistics import mean

import pytest

from harness import DATA, SHARED, needs_data, ramka, rows, status

pytestmark = needs_data
GOLD = DATA / "dictionaries" / "swidzinski.txt"


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    ramka("run", *(DATA / "corpora").glob("*.vert.*"), "--db", folder, "--grammar", "paper")
    return folder


def test_every_segment_is_counted(db):
    totals = status(db)
    assert (totals["segments"], totals["complete"], totals["left_out"]) == (23_154_976, True, [])


def test_bmp_and_mle_beat_the_other_statistics(db):
    scores = defaultdict(list)
    for seed in range(1, 11):
        done = ramka("evaluate", "--db", db, "--gold", GOLD, "--filter", "paper", "--seed", seed)
        for row in rows(done.stdout):
            if row["band"] == "ALL":
                scores[row["filter"]].append(float(row["f"]))
    f = {name: mean(values) for name, values in scores.items()}
    assert min(f["bmp"], f["mle"]) > max(f["t"], f["lr"], f["difference"], f["ratio"]), f


def test_bmp_reaches_the_figure_of_the_paper_on_unseen_verbs(db, tmp_path):
    lexicon = tmp_path / "lexicon.tsv"
    lexicon.write_text(ramka("lexicon", "--db", db, "--filter", "bmp", "--gold", GOLD, "--hold-out").stdout)
    score = subprocess.check_output([sys.executable, SHARED / "bin/score", "--test-verbs", lexicon, GOLD,
                                     DATA / "verb-frequencies.tsv"], encoding="utf-8")
    assert float(re.search(r"frames .* F ([\d.]+)", score)[1]) >= 48.5, score
