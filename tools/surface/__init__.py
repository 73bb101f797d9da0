"""Holds phi to the public names and signatures that are recorded in surface/."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
