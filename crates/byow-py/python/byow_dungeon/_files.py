"""The files that a level came from, and writing beside them."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._errors import Error


@dataclass(frozen=True, slots=True)
class Origin:
    """Its paths are absolute, since the current folder may change."""

    folder: Path | None = None
    files: tuple[Path, ...] = ()
    template_folders: tuple[Path, ...] = ()

    @staticmethod
    def of(supply: _native.Supply, folder: Path) -> Origin:
        files = tuple(map(Path.absolute, supply.files))
        return Origin(folder.resolve(), files, tuple(map(Path.resolve, supply.folders)))

    def require_spared(self, output: Path, more_files: list[Path]) -> None:
        """Writing there must neither lose a maker's work nor change any seed's level."""
        if output.exists() and any(
            file.exists() and output.samefile(file) for file in (*self.files, *more_files)
        ):
            problem = "the level was made from this file; save it as another"
        elif _native.is_template(output.name) and output.resolve().parent in self.template_folders:
            problem = "it would become one of the plan's templates; save it in another folder"
        else:
            return
        raise Error(f"{output}: {problem}", str(output))


def path_from(folder: Path, target: Path) -> str:
    """On another drive of Windows there is no relative path."""
    folder, target = folder.resolve(), target.resolve()
    is_apart = folder.drive != target.drive
    return (target if is_apart else Path(os.path.relpath(target, folder))).as_posix()
