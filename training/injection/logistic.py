"""Logistic regression in which each feature may only count in its stated direction."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from tables import Array, Table

Judge = dict[str, float]

BOUNDS = {"+": (0, None), "-": (None, 0), "?": (None, None)}


def logits(judge: Judge, table: Table) -> Array:
    total = np.full(len(table["runIndex"]), judge["bias"], np.float32)
    for name, weight in judge.items():
        if name != "bias":
            total += weight * table[name]
    return total


def chances(judge: Judge, table: Table) -> Array:
    return np.asarray(expit(logits(judge, table)))


def fit(table: Table, signs: str, yes: Array, no: Array, weight: Array, shrinkage: float) -> Judge:
    """`signs` reads like "+ownAddress -usedBefore". Rows `yes` and rows `no` weigh the same in all."""
    names = [signed[1:] for signed in signs.split()]
    rows = np.concatenate([yes, no])
    target = np.arange(len(rows)) < len(yes)
    share = np.concatenate([weight[part] / weight[part].sum() / 2 for part in (yes, no)])
    values = np.stack([table[name][rows] for name in names], 1).astype(float)
    mean = share @ values
    # The floor keeps a rare flag from getting a huge weight.
    spread = np.maximum(np.sqrt(share @ (values - mean) ** 2), 0.1)
    values = (values - mean) / spread

    def loss(point: Array) -> tuple[float, Array]:
        slopes, logit = point[1:], values @ point[1:] + point[0]
        error = share * (expit(logit) - target)
        total = share @ np.logaddexp(0, np.where(target, -logit, logit))
        gradient = np.append(error.sum(), error @ values + shrinkage * slopes)
        return total + shrinkage / 2 * slopes @ slopes, gradient

    bounds = [BOUNDS["?"], *(BOUNDS[signed[0]] for signed in signs.split())]
    point = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, method="L-BFGS-B").x
    slopes = point[1:] / spread
    judge = {"bias": point[0] - slopes @ mean, **dict(zip(names, slopes, strict=True))}
    return {name: round(float(value), 4) for name, value in judge.items() if value != 0}
