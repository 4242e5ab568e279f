"""Bridges to other game libraries."""
