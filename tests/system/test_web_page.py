"""The workbench and the report, as someone sees them in Chromium."""

import itertools
import subprocess

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser import Browser, serving
from harness import RAMKA, ROOT, ramka, random_sentences, rows, status, vertical

GOLD = ROOT / "examples" / "gold.txt"
MARKUP = "x</script><img/src=x>"


@pytest.fixture(scope="module")
def chromium():
    with Browser() as browser:
        yield browser


@pytest.fixture
def page(chromium):
    """A test fails if its page throws, or goes against the content security policy."""
    chromium.resize(1280, 900)
    yield chromium
    chromium.get("about:blank")
    assert [entry for entry in chromium.get_log("browser") if entry["source"] != "network"] == []


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page") / "db"
    ramka("run", ROOT / "examples" / "corpus.vert", "--db", folder, "--filter", "bmp")
    return folder


@pytest.fixture(scope="module")
def url(db):
    with serving("--db", db, "--gold", GOLD) as address:
        yield address


def frames_shown(page, heading):
    return page.execute_script(
        """const list = [...document.querySelectorAll('.list')]
             .find(list => list.firstChild.textContent === arguments[0]);
           return [...list?.querySelectorAll('summary .frame') ?? []].map(frame => frame.textContent)""",
        heading)


def accepted(db, verb, *options):
    return [row["frame"] for row in rows(ramka("lexicon", "--db", db, "--verb", verb, *options).stdout)]


def plotted(page):
    """The number of points in each plot that has been drawn."""
    script = """return Object.values(Chart.instances).filter(chart => chart.width > 0)
                  .map(chart => chart.data.datasets.flatMap(dataset => dataset.data).length)"""
    return page.until(lambda: page.execute_script(script))


def test_verb_is_found_and_read_by_keyboard_alone(page, url):
    page.visit(url)
    page.press("/", "DZIEK")
    page.until(lambda: page.texts("#matches span:first-child") == ["dziękować"])
    page.press(Keys.ENTER)
    page.until(lambda: page.texts("h1") == ["dziękować"])
    opened = len(page.texts("details[open]"))
    for _ in range(10):
        page.press(Keys.TAB)
        if page.switch_to.active_element.tag_name == "summary":
            break
    page.press(Keys.ENTER)
    assert len(page.texts("details[open]")) == opened - 1
    page.back()
    page.until(lambda: page.texts("h1") == ["Lexicon of db"])


def test_arrows_choose_among_matches(page, url):
    page.visit(url)
    page.press("/", "p")
    matches = page.until(lambda: page.texts("#matches span:first-child"))
    page.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ENTER)
    page.until(lambda: page.texts("h1") != ["Lexicon of db"])
    assert page.texts("h1") == [matches[1]]


def test_verb_has_frames_marked_examples_head_words_and_the_dictionary(page, url, db):
    page.visit(url + "/verb/czekać")
    assert frames_shown(page, "Accepted") == accepted(db, "czekać")
    assert all("czek" in verb.lower() for verb in page.texts(".examples b"))
    marked = page.texts(".examples mark[title='prepnp(na,acc)']")
    assert marked and all(phrase.lower().startswith("na ") for phrase in marked)
    assert "corpus.vert" in page.texts("cite")[0]
    assert "prepnp(na,acc)confirmed" in page.texts("aside li")
    assert page.texts("aside .heads span")


def test_slot_narrows_the_frames(page, url):
    page.visit(url + "/verb/dziękować")
    every = page.texts("summary .frame")
    page.one("aside a[href*='slot=np%28dat']").click()
    page.settle()
    assert page.texts("summary .frame") == [frame for frame in every if "np(dat)" in frame] != every


def test_unseen_verb_gets_near_spellings(page, url):
    page.visit(url + "/verb/czekc")
    assert "Never seen" in page.one("main").text
    page.follow("czekać")
    assert page.texts("h1") == ["czekać"]


def test_filter_and_cutoff_change_verdicts_and_go_along(page, url, db):
    page.visit(url + "/verb/dziękować")
    Select(page.one("#filter")).select_by_visible_text("mle")
    page.settle()
    lenient = frames_shown(page, "Accepted")
    assert lenient == accepted(db, "dziękować", "--filter", "mle")
    page.one("#cutoff").send_keys(Keys.CONTROL, "a", Keys.NULL, "0.2", Keys.ENTER)
    page.settle()
    strict = accepted(db, "dziękować", "--filter", "mle", "--cutoff", 0.2)
    assert frames_shown(page, "Accepted") == strict != lenient
    page.follow("Other verbs with this frame")
    assert page.texts("h1") == strict[:1] and "dziękować" in page.texts("summary a")
    assert "filter=mle&cutoff=0.2" in page.one("a[download]").get_attribute("href")
    page.one("#slider").send_keys(Keys.END)
    page.settle()
    assert page.current_url.endswith("cutoff=1")
    page.follow("Reset")
    assert page.one("#filter").get_attribute("value") == "bmp"


def test_frame_is_typed_in_any_order_and_its_verbs_open(page, url, db):
    page.visit(url)
    page.press("/", "np(dat) + np(bier)", Keys.ENTER)
    page.until(lambda: page.texts("h1") == ["np(acc)+np(dat)"])
    verbs = rows(ramka("query", "--db", db, "--frame", "np(acc)+np(dat)").stdout)
    assert page.texts("summary a") == [row["verb"] for row in verbs if row["verdict"] == "accepted"]
    page.one("summary").click()
    assert page.until(lambda: page.texts(".examples mark[title='np(dat)']"))


def test_evaluation_has_the_figures_of_the_command(page, url, db):
    page.visit(url + "/evaluation")
    printed = rows(ramka("evaluate", "--db", db, "--gold", GOLD).stdout)
    results = [row for row in printed if row["band"] == "ALL"]
    page.until(lambda: "learned" in page.texts("td"))
    assert page.texts("td:nth-child(1)") == [row["filter"] for row in results]
    shown = [float(f) for f in page.texts("td:nth-child(5)")]
    assert shown == pytest.approx([float(row["f"]) for row in results], abs=0.06)
    assert plotted(page)[-1] > len(results)
    page.follow("Distributions")
    assert len(plotted(page)) == 2


@pytest.mark.parametrize("path", [
    "/", "/verb/dziękować", "/frames", "/frame/np(acc)", "/comparison?show=confirmed", "/evaluation",
    "/distributions", "/distributions?verb=czekać", "/status",
])
def test_every_view_has_a_download_and_fits_a_narrow_screen(page, url, path):
    page.resize(360, 700)
    page.visit(url + path)
    assert not page.texts(".warning")
    assert page.execute_script("return document.documentElement.scrollWidth") <= 360
    fetch = "return fetch(document.querySelector('a[download]').href).then(response => response.text())"
    assert page.execute_script(fetch).count("\t" if path != "/status" else ":") > 3


def test_rare_frames_wait_until_they_are_asked_for(page, tmp_path):
    phrases = [[(word, word, "prep:gen"), ("domu", "dom", "subst:sg:gen:m3")]
               for word in "do od z u dla bez obok według".split()]
    verb = [("Idzie", "iść", "fin:sg:ter:imperf")]
    sentences = [sum(chosen, verb) for size in (2, 3, 4) for chosen in itertools.combinations(phrases, size)]
    (tmp_path / "a.vert").write_text(vertical(sentences))
    ramka("run", tmp_path / "a.vert", "--db", tmp_path / "db", "--grammar", "paper", "--no-evidence")
    with serving("--db", tmp_path / "db") as url:
        page.visit(url + "/verb/iść")
        assert len(frames_shown(page, "Below the cutoff")) == 25
        assert "No sentences were kept" in page.one("main").text
        page.follow("Show all")
        page.one("button.more").click()
        assert len(frames_shown(page, "Below the cutoff")) == len(sentences)
        page.follow("Evaluation")
        assert "--gold" in page.one("main").text


def test_corpus_text_stays_text_and_a_short_store_says_so(page, tmp_path):
    hostile = [("Czyta", MARKUP + "ać", "fin:sg:ter:imperf"), (MARKUP, MARKUP, "subst:sg:acc:f")]
    (tmp_path / "<img src=x>.vert").write_bytes(vertical([hostile]).encode() + b"<s>\n\xff\tx\tign\n</s>\n")
    db = tmp_path / "<!--<script>"
    ramka("run", tmp_path / "<img src=x>.vert", "--db", db, "--encoding", "utf-8", status=3)
    with serving("--db", db) as url:
        page.visit(url)
        page.follow(MARKUP)
        assert page.texts("h1") == [MARKUP + "ać"]
        assert page.texts("mark") == [MARKUP] and "<img src=x>.vert" in page.texts("cite")[0]
        assert "left out" in page.one("#caveat").text and not page.texts("img")
    ramka("report", "--db", db, "--out", tmp_path / "report.html")
    page.visit((tmp_path / "report.html").as_uri())
    assert page.texts("h1") == ["Valence frames of <!--<script>"]
    assert "<img src=x>.vert" in page.one(".problems").text and not page.texts("img")
    assert "left out" in page.one(".caveat").text


def test_running_count_is_followed_live(page, tmp_path):
    db = tmp_path / "db"
    command = [RAMKA, "run", "-", "--db", db, "--workers", "2", "--chunk-size", "16KB", "--filter", "bmp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as run:
        run.stdin.write(vertical(random_sentences(1, 20000)))
        run.stdin.flush()
        page.until(lambda: ramka("status", "--db", db, status=None).returncode == 0)
        page.until(lambda: status(db)["segments"] > 0)
        with serving("--db", db) as url:
            page.visit(url + "/verb/rób0ać")
            assert "still running" in page.one("#caveat").text
            run.stdin.write(vertical(random_sentences(2, 20000)))
            run.stdin.flush()
            page.until(lambda: page.texts("#caveat a") == ["Refresh"])
            page.follow("Status")
            assert "Counting" in page.texts("b") and page.texts("h2")[0] == "Workers"
            assert page.texts(".stack > .panel tbody tr")
            run.stdin.close()
            page.until(lambda: "Complete" in page.texts("b"))
            assert page.texts(".tiles dd")[0] == f"{status(db)['segments']:,}"
            assert not page.one("#caveat").is_displayed()
    assert run.returncode == 0


def test_report_is_one_file_with_summary_evaluation_and_plots(page, db, tmp_path):
    ramka("report", "--db", db, "--gold", GOLD, "--out", tmp_path / "report.html")
    page.visit((tmp_path / "report.html").as_uri())
    assert page.texts(".tiles dd")[0] == f"{status(db)['segments']:,}"
    assert "bmp" in page.texts("td") and len(plotted(page)) == 3
    assert not page.texts("[src], [href]")
