"""Times each row of docs/internals/speed.md beside its baseline. It needs the bench extra."""

import argparse
import json
import math
import os
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[1])
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app does, and for the peers too

from tests.tools.benchmarks import golf, history, holes, pity, plan, shop, window

ROWS = pity.ROWS | golf.ROWS | holes.ROWS | plan.ROWS | shop.ROWS | history.ROWS | window.ROWS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(ROWS))
    parser.add_argument("--json", action="store_true", help="print only {name: ratio}")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(ROWS):
        parser.error(f"no row is named {', '.join(sorted(unknown))}")
    ratios = {}
    for name in arguments.names or ROWS:
        row = ROWS[name]
        ours, baseline, megabytes = row.measure()
        ratio = ratios[name] = ours / baseline if row.at_most else baseline / ours
        if row.at_most and row.at_most < math.inf:
            met, target = ratio <= row.at_most, f"at most {row.at_most:,}"
        elif row.at_least:
            met, target = ratio >= row.at_least, f"at least {row.at_least:,}"
        else:
            met, target = True, "no target"
        line = (
            f"{name:18}{ratio:11,.2f}  {target:16}{ours * 1e3:10.2f} ms vs{baseline * 1e3:9.3f} ms"
        )
        if row.megabytes:
            met = met and megabytes <= row.megabytes
            line += f"  {megabytes:.0f} of {row.megabytes:,} MB"
        if not arguments.json:
            print(line if met else f"{line}  MISSED", flush=True)
    if arguments.json:
        print(json.dumps(ratios))


if __name__ == "__main__":
    main()
