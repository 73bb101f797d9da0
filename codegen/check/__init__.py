"""Resolves what entries refer to: arguments, other ops and C++ definitions."""
