"""Short ways to run the balance lab."""

from ballorcs_tools.lab.asking import Asked
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.sweep import sweep
from ballorcs_tools.lab.workers import hire

MAP = "hollow_mirror_25"


def plan(gates, seeds=None, *, studies=None, bots=None, map=MAP, data=None, first_seed=0):
    subject = Subject.load(map, data)
    return Plan(subject, Asked.parse(gates, studies, bots).questions(subject), seeds, first_seed)


def swept(planned, path, threads=2):
    with hire(threads) as workers:
        return sweep(planned, workers, path)


def brief(data, ticks=1200):
    """Matches end on army value soon after the first fight, which makes them quick to play."""
    return data.set(f"maps/{MAP}.json", "tick_limit", ticks)
