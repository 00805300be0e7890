"""Runs inside the sandbox, in the same process as the student's code."""
