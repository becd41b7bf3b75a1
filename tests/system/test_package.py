"""The reference made from the command line's definitions, and the Debian package."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from harness import RAMKA, ROOT, ramka, rows


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_command_reference_is_current():
    committed = (ROOT / "docs" / "commands.md").read_text()
    assert committed == ramka("manual", "markdown").stdout, "run `ramka manual markdown > docs/commands.md`"


def test_the_man_page_renders_cleanly_with_every_option():
    done = subprocess.run(["groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbu"], capture_output=True,
                          input=ramka("manual", "man").stdout, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Świdziński" in done.stdout
    commands = re.findall(r"^  ([a-z]+) ", ramka("--help").stdout, re.MULTILINE)
    assert "run" in commands
    for command in commands:
        section = done.stdout.split(f"\n   ramka {command} ")[1].split("\n   ramka ")[0]
        for option in re.findall(r"^  (--[a-z-]+)", ramka(command, "--help").stdout, re.MULTILINE):
            assert option in section


@pytest.mark.parametrize("line, offered", [
    ("ramka ev", ["evaluate"]),
    ("ramka run corpus --ch", ["--chunk-size"]),
    ("ramka lexicon --format w", ["walenty"]),
    ("ramka counts --format w", []),
    ("ramka grammar p", ["polish", "paper"]),
    ("ramka run --db ", []),
])
def test_completion(line, offered):
    press_tab = """
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _ramka ramka "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[@]}"
    """
    script = ramka("manual", "bash").stdout + press_tab
    assert output_of("bash", "-c", script, "bash", *line.split(" ")).split() == offered


def settings_of_this_build():
    """With the same settings, ccache gives another checkout the objects of this one."""
    cache = Path(RAMKA).parent / "CMakeCache.txt"
    if not cache.exists() or not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout, and ramka in its build folder")
    values = dict(re.findall(r"^(\w+):\w+=(.*)$", cache.read_text(), re.MULTILINE))
    if values["RAMKA_SANITIZE"]:
        pytest.skip("a package is built without sanitizers")
    names = ("CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_COMPILE_WARNING_AS_ERROR")
    return ["-G", values["CMAKE_GENERATOR"], *(f"-D{name}={values.get(name, '')}" for name in names)]


def test_a_package_built_from_a_clone_runs_outside_it(tmp_path):
    settings = settings_of_this_build()
    clone, root = tmp_path / "clone", tmp_path / "root"
    output_of("git", "clone", ROOT.as_uri(), clone)
    building = {"cwd": clone, "env": {**os.environ, "CCACHE_BASEDIR": str(clone)}}
    output_of("cmake", "-S", ".", "-B", "build", *settings, **building)
    output_of("cmake", "--build", "build", "--parallel", str(len(os.sched_getaffinity(0))), **building)
    output_of("cmake", "--build", "build", "--target", "package", **building)
    package, = (clone / "build").glob("ramka_*.deb")
    depends = output_of("dpkg-deb", "--field", package, "Depends")
    assert "librocksdb" in depends and "libzmq" in depends

    # The scratch root knows of no other package; the libraries are those of this machine.
    (root / "var/lib/dpkg").mkdir(parents=True)
    output_of("dpkg", f"--root={root}", "--force-depends,not-root,bad-path", f"--log={tmp_path}/dpkg.log",
              "--install", package)
    share = root / "usr/share"
    for folder in "rules", "model":
        names = {file.name for file in clone.glob(f"*/{folder}/*")}
        assert {file.name for file in (share / "ramka" / folder).iterdir()} == names
    for name in "man/man1/ramka.1.gz", "bash-completion/completions/ramka", "doc/ramka/docs/store.md":
        assert (share / name).stat().st_size > 0

    clone.rename(tmp_path / "gone")
    examples = share / "doc/ramka/examples"
    installed = [root / "usr/bin/ramka", "run", examples / "corpus.vert", "--db", "store"]
    output_of(*installed, cwd=tmp_path)
    lexicon = {(row["verb"], row["frame"]) for row in rows((tmp_path / "store/lexicon.tsv").read_text())}
    assert ("czekać", "prepnp(na,acc)") in lexicon
    evaluation = rows(output_of(*installed, "--gold", examples / "gold.txt", cwd=tmp_path))
    assert next(float(row["f"]) for row in evaluation if row["filter"] == "bmp") > 70
