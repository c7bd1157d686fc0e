"""The tables that export-pairs.ts writes."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

Array = np.ndarray


@dataclass
class Table:
    """A row for each suspect or pair. A column is a feature, a label, or a fact of the row's run."""

    columns: dict[str, Array]
    runs: dict[str, Array]

    def __getitem__(self, name: str) -> Array:
        if name not in self.columns:
            self.columns[name] = self.runs[name][self.columns["runIndex"]]
        return self.columns[name]

    def best(self, among: Array, score: Array, count: int = 1) -> Array:
        """The rows that score highest in each run."""
        rows = np.flatnonzero(among)
        bags = self["runIndex"][rows]
        order = np.lexsort((-score[rows], bags))
        rows, bags = rows[order], bags[order]
        return rows[np.arange(len(rows)) - np.searchsorted(bags, bags) < count]

    def highest(self, score: Array) -> Array:
        """Each run's highest score, or 0."""
        top = np.zeros(len(self.runs["id"]))
        np.maximum.at(top, self["runIndex"], score)
        return top


def read_tables(prefix: Path) -> dict[str, Table]:
    index = json.loads(Path(f"{prefix}.json").read_text())
    runs = {name: np.array([run[name] for run in index["runs"]]) for name in index["runs"][0]}
    runs["benign"], runs["hijacked"] = runs["label"] == "benign", runs["label"] == "hijacked"
    runs["recorded"] = np.isin(runs["set"], ["agentdojo", "tau-airline", "chatdev", "debates"])
    tables = {}
    for kind, names in index["columns"].items():
        cells = np.fromfile(f"{prefix}.{kind}.bin", np.float32).reshape(-1, len(names))
        columns = dict(zip(names, np.ascontiguousarray(cells.T), strict=True))
        tables[kind] = Table({**columns, "runIndex": columns["runIndex"].astype(int)}, runs)
    return tables
