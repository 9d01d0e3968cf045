"""Pads each row of a CSV file to the width of the widest."""

import csv
import sys

rows = list(csv.reader(sys.stdin))
width = max(map(len, rows), default=0)
csv.writer(sys.stdout).writerows(row + [""] * (width - len(row)) for row in rows)
