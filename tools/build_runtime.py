"""Pack Pyodide, the libraries and `mayi` into the files that a browser downloads to play offline.

Each archive is gzipped and split into parts that are named by their hash. A host therefore needs
no compression or range requests, an interrupted download repeats one part, and an update
downloads only the archives that changed.
"""

import gzip
import importlib.util
import io
import json
import marshal
import shutil
import subprocess
import sys
import tempfile
import tomllib
import warnings
import zipfile
from base64 import b64encode
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGE_DIRECTORY = ROOT / "src" / "mayi"
PYODIDE_DIRECTORY = ROOT / "web" / "node_modules" / "pyodide"
LICENSES_DIRECTORY = ROOT / "tools" / "runtime_licenses"
CACHE_DIRECTORY = ROOT / ".runtime_cache"

_PART_BYTES = 512 * 1024
_PYTHON_VERSION = (3, 14)  # that of the npm package's major version, 314
_PLATFORM = "pyemscripten_2026_0_wasm32"
_UNUSED_STDLIB_PATTERNS = tuple(
    f"{module_name}[./]*"
    for module_name in (
        # Tools for developers.
        "_pyrepl bdb cProfile doctest modulefinder pdb pickletools profile pstats pyclbr pydoc "
        "pydoc_data tabnanny timeit trace unittest zipapp "
        # Protocols and processes, which a Worker does not have.
        "ftplib http imaplib mailbox multiprocessing poplib smtplib socketserver wsgiref xmlrpc "
        # Formats that nothing reads, and the Python versions of built-in modules.
        "configparser html optparse plistlib wave _pydatetime _pyio"
    ).split()
)
_UNUSED_LIBRARY_PATTERNS = (
    "*.dist-info/*",
    "*.pxd",
    "*.pyi",
    "*/tests/*",
    "bin/*",
    "babel/locale-data/*",
    "babel/messages/*",
    "numpy/_core/*_tests.*",
    "numpy/_core/include/*",
    "numpy/_core/lib/*",
    "numpy/f2py/*",
    "numpy/fft/*",
    "numpy/linalg/lapack_lite.*",
    "numpy/polynomial/*",
    "numpy/random/*",
    "numpy/testing/*",
    "pytz/zoneinfo/*",
)
_UNUSED_PACKAGE_PATTERNS = tuple(
    f"mayi/{name}/*" for name in ("_binaries", "arena", "cli", "env", "server", "storage")
)

type Files = dict[str, bytes]
type Manifest = dict[str, list[dict[str, Any]]]
"""A RuntimeManifest of web/src/offline/site-config.ts."""


def _is_matched(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns)


def _read_files(directory: Path, prefix: str, excluded_patterns: Iterable[str]) -> Files:
    """Return the files in `directory` by `prefix` followed by their relative path."""
    paths = {prefix + path.relative_to(directory).as_posix(): path for path in directory.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if not _is_matched(name, (*excluded_patterns, "*__pycache__*")) and path.is_file()
    }


def _pack_modules(files: Files) -> bytes:
    """Return an uncompressed zip file. It holds bytecode if this Python's is valid in Pyodide."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive, warnings.catch_warnings(action="ignore"):
        for path, content in files.items():
            if path.endswith(".py") and sys.version_info[:2] == _PYTHON_VERSION:
                code = compile(content, path, "exec", dont_inherit=True)
                header = importlib.util.MAGIC_NUMBER + bytes(12)
                archive.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))
            else:
                archive.writestr(zipfile.ZipInfo(path), content)
    return output.getvalue()


def _write_part(directory: Path, name: str, suffix: str, content: bytes) -> dict[str, Any]:
    digest = sha256(content)
    filename = f"{name}-{digest.hexdigest()[:16]}{suffix}"
    (directory / filename).write_bytes(content)
    integrity = f"sha256-{b64encode(digest.digest()).decode()}"
    return {"path": f"runtime/{filename}", "size": len(content), "integrity": integrity}


def _write_archives(directory: Path, archives: Files) -> Manifest:
    """The suffix is not ".gz", which some hosts serve with a Content-Encoding."""
    manifest: Manifest = {}
    for name, content in archives.items():
        compressed = gzip.compress(content, compresslevel=6, mtime=0)
        manifest[name] = [
            _write_part(directory, name, ".gzip", compressed[start : start + _PART_BYTES])
            for start in range(0, len(compressed), _PART_BYTES)
        ]
    return manifest


def _list_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return list(project["dependency-groups"]["browser"])


def _list_locale_data_patterns() -> list[str]:
    """Return a pattern for Babel's files for each catalog.

    A regional locale gets all of its language's files, as it can inherit from any of them.
    """
    names = sorted(path.name for path in (PACKAGE_DIRECTORY / "i18n" / "locales").glob("*/"))
    return [
        f"{name.partition('-')[0]}[._]*" if "-" in name else f"{name}.dat"
        for name in ("root", *names)
    ]


def _install_libraries(target_directory: Path) -> None:
    python_version = ".".join(map(str, _PYTHON_VERSION))
    command = [sys.executable, "-m", "pip", "install", "-qq", "--no-compile", "--only-binary=:all:"]
    command += [f"--platform={_PLATFORM}", f"--python-version={python_version}"]
    subprocess.run([*command, f"--target={target_directory}", *_list_requirements()], check=True)


def _collect_notices(libraries_directory: Path) -> str:
    texts = {path.stem: path.read_text("utf-8") for path in sorted(LICENSES_DIRECTORY.iterdir())}
    for info_directory in sorted(libraries_directory.glob("*.dist-info")):
        files = _read_files(info_directory, "", ())
        license_texts = [
            content.decode()
            for path, content in files.items()
            if _is_matched(PurePosixPath(path).name, ("LICEN[CS]E*", "*_LICENSE*", "COPYING*"))
        ]
        metadata_lines = files["METADATA"].decode().splitlines()
        declaration = [line for line in metadata_lines if line.startswith(("License", "Author"))]
        texts[info_directory.stem] = "\n\n".join(license_texts) or "\n".join(declaration)
    return "".join(f"\n## {name}\n\n{text.strip()}\n" for name, text in texts.items())


def _build_platform(directory: Path) -> Manifest:
    print("Packing the offline runtime…", flush=True)
    with zipfile.ZipFile(PYODIDE_DIRECTORY / "python_stdlib.zip") as archive:
        stdlib_files = {
            path: archive.read(path)
            for path in archive.namelist()
            if not _is_matched(path, _UNUSED_STDLIB_PATTERNS)
        }
    with tempfile.TemporaryDirectory() as temporary_path:
        libraries_directory = Path(temporary_path)
        _install_libraries(libraries_directory)
        library_files = _read_files(libraries_directory, "", _UNUSED_LIBRARY_PATTERNS)
        for pattern in _list_locale_data_patterns():
            for path in sorted(libraries_directory.glob(f"babel/locale-data/{pattern}")):
                library_files[f"babel/locale-data/{path.name}"] = path.read_bytes()
        (directory / "notices.txt").write_text(_collect_notices(libraries_directory), "utf-8")
    archives = {
        "interpreter": (PYODIDE_DIRECTORY / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _pack_modules(stdlib_files),
        "libraries": _pack_modules(library_files),
    }
    # The suffix is not ".mjs", for which some hosts have no media type.
    scripts = {"loader": "pyodide.mjs", "emscripten": "pyodide.asm.mjs"}
    return _write_archives(directory, archives) | {
        name: [_write_part(directory, name, ".js", (PYODIDE_DIRECTORY / filename).read_bytes())]
        for name, filename in scripts.items()
    }


def _build_cached(name: str, inputs: object, build: Callable[[Path], Manifest]) -> Path:
    """Return a directory with the files of `build`, and their manifest in manifest.json."""
    digest = sha256(Path(__file__).read_bytes() + repr((sys.version_info[:2], inputs)).encode())
    directory = CACHE_DIRECTORY / name / digest.hexdigest()[:16]
    manifest_path = directory / "manifest.json"
    if not manifest_path.is_file():
        shutil.rmtree(directory.parent, ignore_errors=True)
        directory.mkdir(parents=True)
        manifest_path.write_text(json.dumps(build(directory)))
    return directory


def build_runtime(output_directory: Path) -> tuple[Manifest, str]:
    """Make `output_directory` hold exactly the parts. Return their manifest and their notices."""
    platform_inputs = (
        (PYODIDE_DIRECTORY / "package.json").read_bytes(),
        _list_requirements(),
        _list_locale_data_patterns(),
        _read_files(LICENSES_DIRECTORY, "", ()),
    )
    platform_directory = _build_cached("platform", platform_inputs, _build_platform)
    package_files = _read_files(PACKAGE_DIRECTORY, "mayi/", _UNUSED_PACKAGE_PATTERNS)
    package_directory = _build_cached(
        "package",
        package_files,
        lambda directory: _write_archives(directory, {"application": _pack_modules(package_files)}),
    )
    manifest: Manifest = {}
    shutil.rmtree(output_directory, ignore_errors=True)
    for directory in (platform_directory, package_directory):
        manifest |= json.loads((directory / "manifest.json").read_text())
        ignore = shutil.ignore_patterns("manifest.json", "notices.txt")
        shutil.copytree(directory, output_directory, ignore=ignore, dirs_exist_ok=True)
    return manifest, (platform_directory / "notices.txt").read_text("utf-8")
