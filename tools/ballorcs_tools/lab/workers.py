"""Where batches are played: on this machine's threads, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import ballorcs
from ballorcs.batch import in_order
from ballorcs_tools.lab.trials import Batch, Row

T = TypeVar("T")

CONNECT_SECONDS = 10
# A task costs Dask about a millisecond, so its batches are larger and more of them wait.
LOCAL_BATCH, LOCAL_AHEAD_A_THREAD = 16, 8
CLUSTER_BATCH, CLUSTER_AHEAD = 64, 512


@dataclass(frozen=True)
class Workers:
    pool: Executor
    batch_size: int
    ahead: int
    # For another machine, which may have another version of the game.
    expected_hash: str | None = None

    def map(self, work: Callable[[Batch], T], batches: Iterable[Batch]) -> Iterator[T]:
        """The results come in the order of the batches, whoever plays them."""
        if self.expected_hash:
            work = partial(_checked, self.expected_hash, work)
        with closing(in_order(self.pool, work, batches, self.ahead)) as results:
            yield from results

    def play(self, batches: Iterable[Batch]) -> Iterator[list[Row]]:
        return self.map(Batch.play, batches)


@cache
def _reference_hash() -> str:
    match = ballorcs.Match("hollow_mirror_25", bots=("hard", "greedy"))
    match.run()
    return match.hash


def _checked(expected_hash: str, work: Callable[[Batch], T], batch: Batch) -> T:
    if _reference_hash() != expected_hash:
        raise ballorcs.Error("a worker has another version of ballorcs, and plays other matches")
    return work(batch)


@contextmanager
def hire(threads: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    if scheduler is None:
        threads = threads or os.cpu_count() or 1
        pool = ThreadPoolExecutor(threads)
        try:
            yield Workers(pool, LOCAL_BATCH, LOCAL_AHEAD_A_THREAD * threads)
        finally:
            pool.shutdown(cancel_futures=True)
        return
    if threads is not None:
        raise ballorcs.Error(
            "give --workers or --scheduler, not both: a cluster has its own workers"
        )
    with _connect(scheduler) as client:
        if not client.nthreads():
            Console(stderr=True).print("The cluster has no workers yet; waiting for one.")
        from distributed import KilledWorker

        pool = client.get_executor(pure=False)
        try:
            yield Workers(pool, CLUSTER_BATCH, CLUSTER_AHEAD, _reference_hash())
        except (CancelledError, KilledWorker) as error:
            raise ballorcs.Error(
                f"the cluster at {scheduler} gave up the work ({type(error).__name__})."
                " Finished rows are kept, and the same command goes on from them"
            ) from None


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ballorcs.Error("--scheduler needs the dask extra: pip install '.[dask]'") from None
    if not address.strip():
        raise ballorcs.Error("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    try:
        return Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ballorcs.Error(f"no Dask scheduler answers at {address}: {error}") from None


@contextmanager
def progress_bar(doing: str, matches: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each number of matches played."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, refresh_per_second=2, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task(doing, total=matches))
