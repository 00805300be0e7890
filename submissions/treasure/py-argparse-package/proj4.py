#!/usr/bin/env python3
"""Treasure Hunt: the command line. The rules and the tree are in the package `hunt`.

Written without outside help.
"""

import argparse
from pathlib import Path

from hunt.game import Game


def main() -> int:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("-h", dest="history", action="store_true")
    parser.add_argument("treasure", type=Path)
    parser.add_argument("positions", type=argparse.FileType(encoding="utf-8"))
    args = parser.parse_args()

    game = Game(rows(args.treasure.read_text().splitlines()))
    if args.history:
        print(*game.outline(), sep="\n")
    with args.positions as lines:
        story = [*game.play((int(x), int(y)) for x, y in rows(lines))]
    print("\n".join(story) if args.history else f"Final value: {game.value:,.4f}")
    return 0


def rows(lines):
    return filter(None, map(str.split, lines))


if __name__ == "__main__":
    raise SystemExit(main())
