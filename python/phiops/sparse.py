"""The ops that work on the stored entries of COO and CSR tensors."""

from phiops import _functions

globals().update(_functions.under("sparse", module=__name__))
