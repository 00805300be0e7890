import os
import sys


def check_submitted_files(paths: list[str], base: str | None = None) -> list[str]:
    """Returns those that are missing. The work's folder is on the search path."""
    folders = [base] if base else [folder for folder in sys.path if folder.startswith(os.getcwd())]
    return [path for path in paths if not any(os.path.isfile(os.path.join(folder, path)) for folder in folders)]
