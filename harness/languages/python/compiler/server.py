"""The warm compiler. Each request is a line of JSON with a `word`, a `path` and a `text`, and so is its answer."""

import ast
import json
import marshal
import sys
import warnings
from base64 import b64encode

from .counting import add_steps
from .facts import facts_of, in_order
from .forbidden import forbidden_uses
from .stray_imports import excuse_stray_imports
from .survey import survey_of
from .trees import tree_of


def answer(word: str, path: str, text: str, release: int) -> dict:
    tree = ast.parse(text, path, feature_version=(3, min(release, sys.version_info.minor)))
    if word == "tree":
        return tree_of(tree, text)
    nodes = in_order(tree)
    facts = facts_of(tree, nodes)
    if word == "survey":
        return {**facts, "forbiddenUses": forbidden_uses(nodes), **survey_of(tree, text)}
    strays, nodes = excuse_stray_imports(tree, nodes)
    uses = forbidden_uses(nodes)
    add_steps(nodes)
    code = marshal.dumps(compile(tree, path, "exec", dont_inherit=True))
    return {**facts, "forbiddenUses": uses, "strayImports": strays, "code": b64encode(code).decode()}


def main() -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10_000)
    for line in sys.stdin:
        try:
            result = answer(**json.loads(line))
        except SyntaxError as error:
            result = {"error": {"line": error.lineno or 1, "message": f"{type(error).__name__}: {error.msg}"}}
        except ValueError:
            result = {"error": {"line": 1, "message": "The file holds a character that Python cannot read."}}
        except (RecursionError, MemoryError):
            result = {"error": {"line": 1, "message": "The code is nested too deeply to be read."}}
        print(json.dumps(result), flush=True)
