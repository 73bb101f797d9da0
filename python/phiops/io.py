"""Tensors to and from files."""

from phiops._core import load, read_matrix_market, save, write_matrix_market

__all__ = ["load", "read_matrix_market", "save", "write_matrix_market"]
