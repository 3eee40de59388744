"""Stopwatches, and the tables that they fill."""

import gc
import statistics
import time


def seconds(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - started


def medians(cases, rounds):
    """Each case times itself, given the round. They take turns, so that a slow spell of the machine hits all alike."""
    gc.collect()
    samples = [[case(number) for case in cases.values()] for number in range(rounds)]
    return dict(zip(cases, map(statistics.median, zip(*samples, strict=True)), strict=True))


def shown(taken):
    return f"{taken:.1f} s" if taken >= 1 else f"{taken * 1e3:.{0 if taken >= 0.1 else 1 if taken >= 0.01 else 2}f} ms"


def heading(title, *columns):
    print(f"\n| {' | '.join([title, *columns])} |\n|{'---|' * (len(columns) + 1)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def by_size(title, sizes):
    heading(title, *(f"{size:,}" for size in sizes))


def scaling(name, taken):
    """A row of times, each with its ratio to the first."""
    first, *others = taken.values()
    row(name, shown(first), *(f"{shown(other)} ({other / first:.2f}×)" for other in others))
