"""The command line and the tools built on the ballorcs package."""
