"""What an op is made of, for a project's ops and for those of phi that they use."""

from codegen.check.catalog import Catalog
from codegen.check.formula import Formulas
from codegen.check.invoke import resolve_invoke, resolve_values
from codegen.check.terms import OpCall, Term
from codegen.model import BACKENDS, Op


class Parts:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.formulas = Formulas(catalog)
        self._bodies: dict[Op, Term] = {}
        self._backends: dict[Op, frozenset[str]] = {}

    def body(self, op: Op) -> Term | None:
        """None unless the op is a composite."""
        if op not in self._bodies and op.kernel is None and op.formula is None:
            if op.invoke is not None:
                self._bodies[op] = resolve_invoke(op, self.catalog)
            elif op.values is not None:
                self._bodies[op] = resolve_values(op, self.catalog)
        return self._bodies.get(op)

    def backends(self, op: Op) -> frozenset[str]:
        """Those that the spec declares. A composite has those that all its parts have."""
        if op not in self._backends:
            found = frozenset(BACKENDS)
            if op.kernel is not None:
                found = frozenset(name for variant in op.kernel.variants for name in variant.dtypes)
            elif (body := self.body(op)) is not None:
                callees = (term.op for term in body.walk() if isinstance(term, OpCall))
                found = found.intersection(*map(self.backends, callees))
            self._backends[op] = found
        return self._backends[op]
