"""The analysis board: a deal as one player saw it, entered card by card (docs/analysis.md)."""
