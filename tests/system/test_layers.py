"""The linter of the layering."""

import subprocess

from harness import ROOT


def lint(root, files):
    tree = {"docs/architecture.md": "`low/` `middle/` `top/a/` `top/b/`",
            "low/CMakeLists.txt": "ramka_folder(low LINKS Other::other)",
            "middle/CMakeLists.txt": "ramka_folder(middle USES low)",
            "top/CMakeLists.txt": "ramka_folder(top/a USES middle\n LINKS z)\nramka_folder(top/b USES low)"}
    for name, text in (tree | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    done = subprocess.run([ROOT / "scripts/lint-layers", root], capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stderr)
    return done.stderr.splitlines()


def test_a_folder_may_include_what_it_uses_and_what_those_use(tmp_path):
    assert lint(tmp_path, {"top/a/x.cpp": '#include "top/a/x.h"\n#include "low/y.h"'}) == []


def test_includes_upwards_and_sideways_are_found(tmp_path):
    files = {"low/y.h": '\n#include "middle/z.h"', "top/b/x.cpp": '#include "top/a/x.h"'}
    assert lint(tmp_path, files) == ["low/y.h:2: low/ may not include middle/z.h",
                                     "top/b/x.cpp:1: top/b/ may not include top/a/x.h"]


def test_a_folder_needs_a_declaration_and_a_job(tmp_path):
    assert lint(tmp_path, {"top/c/x.cpp": "", "docs/architecture.md": "`low/` `top/a/` `top/b/`"}) == [
        "docs/architecture.md: the job of middle/ is not stated",
        "top/c/x.cpp: its folder has no ramka_folder in a CMakeLists.txt"]
