"""Tensors to and from files."""

from phiops._core import read_matrix_market, write_matrix_market

__all__ = ["read_matrix_market", "write_matrix_market"]
