"""The balance lab. docs/balance.md is its manual."""
