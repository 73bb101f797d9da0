"""The dense ops, which the package exports. The generator writes their stubs."""

from phiops import _functions

globals().update(_functions.under("", module="phiops"))
