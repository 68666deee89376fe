"""Put Python, NumPy, treelib and a code editor into the site, for docs/python-on-the-page.md."""

import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import treelib
from tools.chapters import ROOT

MODULES = ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"
CACHE = MODULES / ".cache" / "treelib"  # outside _build, which every build empties
PINS = ROOT / "requirements-page.txt"
PYODIDES_WHEELS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
NEVER_IMPORTED = re.compile(
    r"/(tests|f2py|include|lib(?=/[^/]*\.a$)|_examples)/|\.(pyi|pxd)$|_tests\.cpython"
)
TOOLS = Path(__file__).parent


@cache
def why_no_runtime() -> str:
    """What stands in the way, or "" once all that is needed is on this computer."""
    if not shutil.which("node") or not (PYODIDE / "package.json").exists():
        return "install Node.js with npm, run `npm ci`, and build again."
    try:
        _numpy()
    except subprocess.CalledProcessError as error:
        return f"pip could not fetch what {PINS.name} names. It said:\n{error.stderr}"
    return ""


def write_runtime(folder: Path) -> dict[str, dict[str, Any]]:
    """Write the files, and return each one's address within the folder, and its size."""
    editor, editor_packages = _bundle_editor()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    files = {
        "editor.js": editor,
        "worker.js": (TOOLS / "worker.mjs").read_bytes(),
        # .js, since some servers do not know that .mjs is JavaScript.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        # The page unzips each .bin itself, so the download is small whatever the server does.
        "wasm.bin": _cached(
            PYODIDE / "package.json", lambda: _gzip((PYODIDE / "pyodide.asm.wasm").read_bytes())
        ),
        "stdlib.bin": _gzip((PYODIDE / "python_stdlib.zip").read_bytes()),
        "lock.bin": _gzip(json.dumps(lock | {"packages": {}}).encode()),  # so that none is sought elsewhere
        "numpy.bin": _numpy(),
        "treelib.bin": _treelib(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    (folder / "licences.txt").write_text(_licences(editor_packages), encoding="utf-8")
    return {
        name: {"address": f"{name}?v={_digest(content)}", "bytes": len(content)}
        for name, content in files.items()
    }


def _bundle_editor() -> tuple[bytes, list[str]]:
    """The editor as one module, and the npm packages that went into it."""
    esbuild = shutil.which("esbuild", path=MODULES / ".bin") or "esbuild"
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "inputs.json"
        options = ["--bundle", "--minify", "--format=esm", "--log-level=warning", f"--metafile={report}"]
        options.append(f"--outfile={scratch}/editor.js")
        subprocess.run([esbuild, TOOLS / "editor.mjs", *options], check=True)
        packages = re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)/", report.read_text("utf-8"))
        return (Path(scratch) / "editor.js").read_bytes(), sorted(set(packages))


def _numpy() -> bytes:
    def fetch() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            options = ["--no-deps", "--only-binary=:all:", *PYODIDES_WHEELS, "-r", str(PINS), "-d", scratch]
            command = [sys.executable, "-m", "pip", "download", *options]
            subprocess.run(command, check=True, capture_output=True, text=True)
            with zipfile.ZipFile(next(Path(scratch).glob("numpy-*.whl"))) as wheel:
                names = [name for name in wheel.namelist() if not name.endswith("/")]
                return _archive({name: wheel.read(name) for name in names if not NEVER_IMPORTED.search(name)})

    return _cached(PINS, fetch)


def _treelib() -> bytes:
    home = Path(treelib.__file__).parent
    files = [file for file in sorted(home.rglob("*")) if file.suffix in (".py", ".csv")]
    return _archive({file.relative_to(home.parent).as_posix(): file.read_bytes() for file in files})


def _archive(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return _gzip(packed.getvalue())


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _cached(pin: Path, make: Callable[[], bytes]) -> bytes:
    """What `make` gave last time, unless the pin or this recipe has changed."""
    path = CACHE / _digest(pin.read_bytes() + Path(__file__).read_bytes())
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        content = make()
        with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(path)
    return path.read_bytes()


def _licences(editor_packages: list[str]) -> str:
    version = json.loads((PYODIDE / "package.json").read_text("utf-8"))["version"]
    texts = {
        f"Pyodide {version}": (
            "Unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
            "Its source is at https://github.com/pyodide/pyodide\n"
            "It holds Python, copyright 2001 Python Software Foundation, all rights reserved, under the\n"
            "PSF License: https://docs.python.org/3/license.html\n"
        )
    }
    for name in editor_packages:
        texts[name] = next((MODULES / name).glob("LICENSE*")).read_text("utf-8")
    with tarfile.open(fileobj=io.BytesIO(_numpy())) as archive:
        for entry in archive:
            if ".dist-info/licenses/" in entry.name and (file := archive.extractfile(entry)):
                texts[entry.name] = file.read().decode()
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items())
