#!/usr/bin/python3
"""Reads a Newick export with DendroPy, and compares it with the phylogeny export of the same run.

Usage: experiments/newick.py TREE.nwk TREE.csv      Needs Debian's python3-dendropy.
"""

import csv
import sys

import dendropy

# By genome: its parent, or None for a founder, and the step of its origin.
Tree = dict[int, tuple[int | None, int]]


def from_newick(path: str) -> Tree:
    read = dendropy.Tree.get(path=path, schema="newick", suppress_leaf_node_taxa=True)
    tree: Tree = {}
    for node in read.preorder_node_iter():
        if node.label == "root":
            continue
        above = node.parent_node
        parent = None if above is None or above.label == "root" else int(above.label[1:])
        start = 0 if parent is None else tree[parent][1]
        tree[int(node.label[1:])] = (parent, start + int(node.edge.length))
    return tree


def from_csv(path: str) -> Tree:
    tree: Tree = {}
    with open(path, encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            ancestor = row["ancestor_list"].strip("[]")
            parent = None if ancestor == "none" else int(ancestor)
            if parent is not None and parent not in tree:
                sys.exit(f"{path}: genome {row['id']} comes before its parent")
            tree[int(row["id"])] = (parent, int(row["origin_time"]))
    return tree


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    newick, table = from_newick(sys.argv[1]), from_csv(sys.argv[2])
    if newick != table:
        sys.exit(f"The trees differ in {len(set(newick.items()) ^ set(table.items()))} places.")
    print(len(table))


if __name__ == "__main__":
    main()
