"""Brings a folder of generated files up to date."""

import os
from collections.abc import Mapping
from pathlib import Path

MANIFEST = "manifest.txt"


def update_folder(folder: Path, files: Mapping[str, str]) -> None:
    """Writes the files whose text changed, so that builds redo only those, and removes those that
    an earlier run wrote and this one does not. Nothing is replaced until every new text is on disk.
    """
    manifest = folder / MANIFEST
    earlier = manifest.read_text("utf-8", "replace").splitlines() if manifest.exists() else []
    texts = {**files, MANIFEST: "".join(f"{name}\n" for name in sorted(files))}
    staged: dict[Path, Path] = {}
    try:
        for name, text in texts.items():
            path, data = folder / name, text.encode("utf-8", "replace")
            if not path.exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = path.with_name(f".{path.name}.{os.getpid()}")
                staged[path].write_bytes(data)
        for path, temporary in staged.items():
            temporary.replace(path)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
    for name in set(earlier) - set(files):
        stale = folder / name
        if stale.is_file() and stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink(missing_ok=True)
