"""Whole pages that work offline: no scripts, and nothing to fetch."""
