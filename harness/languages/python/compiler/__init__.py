"""Reads Python sources outside the sandbox. It never runs them."""
