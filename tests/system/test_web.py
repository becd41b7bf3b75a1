"""`ramka serve` over HTTP: its guards, its downloads and its caches."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

from browser import TOKEN, serving
from cluster import until
from harness import ROOT, ramka, random_sentences, rows, vertical

GOLD = ROOT / "examples" / "gold.txt"


def get(url, path, method="GET", headers={}, token=TOKEN, **parameters):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request(method, f"{path}?{urlencode({**parameters, 'token': token})}", headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "db"
    ramka("run", ROOT / "examples" / "corpus.vert", "--db", folder)
    return folder


@pytest.fixture(scope="module")
def url(db):
    with serving("--db", db, "--gold", GOLD) as address:
        yield address


@pytest.mark.parametrize("host, status", [
    ("localhost", 200), ("LOCALHOST:9000", 200), ("127.0.0.1:1", 200), ("[::1]:80", 200),
    ("example.org", 403), ("localhost.example.org", 403), ("127.0.0.1.example.org:80", 403),
    ("127.0.0.10", 403), ("localhost:80@example.org", 403), ("8080", 403),
])
def test_answers_only_under_the_names_of_this_machine(url, host, status):
    for path in "/", "/api/status", "/page/main.js":
        assert get(url, path, headers={"Host": host}).status == status


def test_only_the_token_in_the_printed_address_admits(db):
    tokens = set()
    for _ in range(2):
        with serving("--db", db, token="", pattern=r"http://\S+") as url:
            token = url.split("?token=")[1]
            tokens.add(token)
            cookie = get(url, "/", token=token).headers["Set-Cookie"]
            assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
            for path in "/", "/api/status", "/api/lexicon", "/page/main.js":
                for wrong in "", token[:-1], token + "0":
                    assert get(url, path, token=wrong).status == 403
                    assert get(url, path, token="",
                               headers={"Authorization": f"Bearer {wrong}"}).status == 403
                for header in ({"Cookie": "a=b; " + cookie.split(";")[0]},
                               {"Authorization": f"Bearer {token}"}):
                    assert get(url, path, token="", headers=header).status == 200
    assert len(tokens) == 2 and len(token) == 32
    with serving("--db", db, "--no-token") as url:
        assert get(url, "/api/status", token="").status == 200


def test_listens_on_loopback_only(url):
    port = f":{urlsplit(url).port:04X}"
    with open("/proc/net/tcp") as table:
        sockets = [line.split() for line in table]
    listening = [local for _, local, _, state, *_ in sockets if state == "0A" and local.endswith(port)]
    assert listening == ["0100007F" + port]


def test_page_may_load_nothing_from_elsewhere(url):
    policy = get(url, "/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_second_server_cannot_share_the_port(url, db):
    assert "--port" in ramka("serve", "--db", db, "--port", urlsplit(url).port, status=1, timeout=20).stderr


def test_needs_a_store(tmp_path):
    assert "is not a ramka store" in ramka("serve", "--db", tmp_path, status=1, timeout=20).stderr


@pytest.mark.parametrize("path, parameters, status, message", [
    ("/api/verb", {"verb": "czekać", "filter": "best"}, 400, "there is no filter 'best'"),
    ("/api/verb", {"verb": "czekać", "cutoff": "nan"}, 400, "must be a number"),
    ("/api/verb", {"verb": "czekać", "limit": "-1"}, 400, "must be a number"),
    ("/api/verb", {"verb": b"\xff"}, 400, "not UTF-8"),
    ("/api/frame", {"frame": "np(acc"}, 400, "is no frame"),
    ("/api/frame", {"frame": "np(dat)+za"}, 400, "is no frame"),
    ("/api/lexicon", {"format": "xls"}, 400, "tsv, csv or json"),
    ("/api/evaluation", {"slots": "some"}, 400, "nominal or all"),
    ("/api/zipf", {"verb": "nie ma"}, 400, "never seen"),
    ("/api/other", {}, 404, "nothing"),
    ("/page/../CMakeLists.txt", {}, 404, "nothing"),
    ("/api/status", {"method": "DELETE"}, 405, "only reads"),
])
def test_wrong_requests_are_explained(url, path, parameters, status, message):
    response = get(url, path, **parameters)
    assert response.status == status and message in response.text


@pytest.mark.parametrize("view, parameters, command", [
    ("lexicon", {}, ["lexicon"]),
    ("lexicon", {"filter": "mle", "cutoff": 0.3}, ["lexicon", "--filter", "mle", "--cutoff", 0.3]),
    ("lexicon", {"filter": "mle"}, ["lexicon", "--filter", "mle"]),
    ("lexicon", {"filter": "bht"}, ["lexicon", "--filter", "bht", "--gold", GOLD]),
    ("lexicon", {"format": "walenty"}, ["lexicon"]),
    ("verb", {"verb": "czekać"}, ["query", "czekać", "--gold", GOLD]),
    ("verb", {"verb": "czekać", "filter": "learned", "cutoff": 0.6},
     ["query", "czekać", "--gold", GOLD, "--filter", "learned", "--cutoff", 0.6]),
    ("frame", {"frame": "np(dat)+np(acc)"}, ["query", "--frame", "np(acc)+np(dat)"]),
    ("comparison", {}, ["compare", "--gold", GOLD]),
    ("evaluation", {"slots": "all"}, ["evaluate", "--gold", GOLD, "--slots", "all"]),
    ("zipf", {"verb": "czekać"}, ["evaluate", "--verb", "czekać"]),
    ("spearman", {}, ["evaluate", "--show", "spearman"]),
])
def test_downloads_are_what_the_commands_print(url, db, view, parameters, command):
    parameters = {"format": "csv", **parameters}
    printed = ramka(*command, "--db", db, "--format", parameters["format"], encoding=None).stdout.decode()
    assert printed.count("\n") > 1
    assert get(url, f"/api/{view}", **parameters).text == printed


def test_follows_a_store_that_grows_or_is_replaced(tmp_path):
    db = tmp_path / "db"
    corpora = [tmp_path / f"{seed}.vert" for seed in range(3)]
    for seed, corpus in enumerate(corpora):
        corpus.write_text(vertical(random_sentences(seed, 200)))
    ramka("run", corpora[0], "--db", db, "--filter", "bmp")
    with serving("--db", db) as url:
        seen = set()
        for arguments in [corpora[0]], [corpora[1], "--fresh"], [corpora[1], corpora[2]]:
            ramka("run", *arguments, "--db", db, "--filter", "bmp")
            served = get(url, "/api/lexicon", format="tsv").text
            assert rows(served) == rows(ramka("lexicon", "--db", db).stdout)
            seen.add(served)
        assert len(seen) == 3


def test_follows_a_run_through_its_coordinator(cluster):
    cluster.run()
    until(lambda: cluster.status().get("files"), "the files are listed")
    with serving(*cluster.remote()) as url:
        status = json.loads(get(url, "/api/status").text)
        assert status["running"] and cluster.address in status["store"]
        assert "still running" in json.loads(get(url, "/api/verb", verb="rób0ać").text)["caveat"]


def test_offers_no_filter_that_lacks_its_dictionary(tmp_path):
    ramka("run", ROOT / "examples" / "corpus.vert", "--db", tmp_path, "--grammar", "paper")
    with serving("--db", tmp_path) as url:
        offered = json.loads(get(url, "/api/status").text)["filters"]
        assert "bmp" in offered and not {"learned", "bht"} & set(offered)
        assert "--gold" in get(url, "/api/verb", verb="czekać", filter="bht").text


def test_report_names_a_file_that_it_cannot_write(db, tmp_path):
    out = tmp_path / "absent" / "report.html"
    assert f"{out}: No such file" in ramka("report", "--db", db, "--out", out, status=1).stderr


@pytest.mark.parametrize("listed, confirmed", [("xp(adl)", True), ("xp(_)", True), ("xp(abl)", False)])
def test_kind_of_place_must_agree_if_the_dictionary_gives_one(db, tmp_path, listed, confirmed):
    (tmp_path / "gold.tsv").write_text(f"verb\tframe\nczekać\t{listed}\n")
    with serving("--db", db, "--gold", tmp_path / "gold.tsv") as url:
        verb = json.loads(get(url, "/api/verb", verb="czekać", frame="xp(adl)").text)
    assert [frame["in_gold"] for frame in verb["frames"]] == [confirmed]
