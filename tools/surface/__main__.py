"""Fails unless the public surface is the one recorded in surface/.

A recorded line may never go: programs rest on it. If a change to it breaks none, as a new last
argument with a default does not, edit the line by hand.
"""

import argparse
import sys

from tools.surface import ROOT, cpp, options, python, specs
from tools.surface.record import compare


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.surface", description=__doc__)
    parser.add_argument("--add", action="store_true", help="record what is new")
    add = parser.parse_args().add
    problems = [
        problem
        for name, part in (("cpp", cpp), ("python", python), ("specs", specs), ("options", options))
        for problem in compare(ROOT / f"surface/{name}.txt", part.declarations(), add=add)
    ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
