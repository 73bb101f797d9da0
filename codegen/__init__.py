"""Turns op specs into C++: parse, into a frozen model; check; emit."""
