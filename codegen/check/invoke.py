"""Resolves and types an `invoke` expression, and turns `values` into one."""

from collections.abc import Iterable, Mapping, Sequence

from codegen.check import terms
from codegen.check.catalog import Catalog, bind
from codegen.check.terms import Term, TermType, describe, result_type
from codegen.diagnostics import SpecError, quote, unknown, within
from codegen.model import Constant, Enumerator, Op, Type
from codegen.parse import constants, expression
from codegen.parse.expression import COMPARISONS, Expression, parse_expression

MAX_DEPTH = 100  # Clang stops at 256 nested brackets, and a term may take two.

# The ops that operators on tensors stand for.
_TENSOR_OPERATORS = {
    "+": "add",
    "-": "subtract",
    "*": "multiply",
    "/": "divide",
    "==": "equal",
    "!=": "not_equal",
    "<": "less_than",
    "<=": "less_equal",
    ">": "greater_than",
    ">=": "greater_equal",
}
COMPARISON_OPS = frozenset(_TENSOR_OPERATORS[symbol] for symbol in COMPARISONS)

_PROPERTIES = {
    "dtype": Type.DATA_TYPE,
    "place": Type.PLACE,
    "layout": Type.DATA_LAYOUT,
    "rank": Type.INT,
    "is_sparse": Type.BOOL,
}
_INTEGERS = (Type.BOOL, Type.INT, Type.INT64)
_TENSORS = (Type.TENSOR, Type.OPTIONAL_TENSOR)
_PRINTABLE = (Type.STRING, Type.INT, Type.INT64, Type.DOUBLE, Type.SCALAR)
_LISTS = (Type.INT_LIST, Type.INT64_LIST)


def resolve_invoke(op: Op, catalog: Catalog) -> Term:
    resolver = Resolver(op, catalog, {arg.name: arg.type for arg in op.args})
    return check_depth(resolver.resolve_as(parse_expression(op.invoke or ""), result_type(op)))


def check_depth(body: Term) -> Term:
    if body.depth() > MAX_DEPTH:
        raise SpecError(f"calls and operators are nested more than {MAX_DEPTH} deep")
    return body


def resolve_values(op: Op, catalog: Catalog) -> Term:
    """`with_values(x, dense_op(values(x), attributes...))`, for an x without duplicates."""
    if [arg.type for arg in op.tensors] != [Type.TENSOR] or result_type(op) is not Type.TENSOR:
        raise SpecError("the op must take one Tensor and give one")
    resolver = Resolver(op, catalog, {})
    dense_op = catalog.require((op.values or "").strip(), op)
    x = terms.ArgumentTerm(Type.TENSOR, op.tensors[0].name)
    attributes = [terms.ArgumentTerm(arg.type, arg.name) for arg in op.attributes]
    coalesced = resolver.call(catalog.builtin("sparse.coalesce"), [x])
    values = resolver.call(catalog.builtin("sparse.values"), [coalesced])
    mapped = resolver.call(dense_op, [values, *attributes])
    return resolver.call(catalog.builtin("sparse.with_values"), [coalesced, mapped])


class Resolver:
    def __init__(
        self, op: Op, catalog: Catalog, scope: Mapping[str, Type], *, may_call_itself: bool = False
    ) -> None:
        self._may_call_itself = may_call_itself
        self._op = op
        self._catalog = catalog
        self._scope = scope

    def resolve_as(self, source: Expression | Term, wanted: TermType) -> Term:
        if isinstance(source, expression.Sequence):
            return self._items(source, wanted)
        if isinstance(source, expression.Conditional):
            branches = (
                self.resolve_as(branch, wanted) for branch in (source.then, source.otherwise)
            )
            return terms.Choice(wanted, self._truth(source.condition), *branches)
        if isinstance(source, expression.Call) and source.name == "fail":
            return self._failure(source, wanted)
        return _convert(self.resolve(source), wanted)

    def resolve(self, source: Expression | Term) -> Term:
        match source:
            case Term():
                return source
            case expression.Name(name) if name in self._scope:
                return terms.ArgumentTerm(self._scope[name], name)
            case expression.Name(name) if name.removeprefix("phi::") not in constants.NAMED:
                raise unknown("name", name, (*self._scope, *constants.NAMED))
            case expression.Call(name, args, keywords) if name not in constants.PLACES:
                is_itself = self._may_call_itself and name == self._op.full_name
                callee = self._op if is_itself else self._catalog.require(name, self._op)
                return self.call(callee, args, keywords)
            case expression.Method(target, name):
                if name not in _PROPERTIES:
                    raise unknown("method", name, _PROPERTIES)
                return terms.Property(_PROPERTIES[name], self.resolve_as(target, Type.TENSOR), name)
            case expression.Index(target, index):
                return _item(self.resolve(target), index)
            case expression.Operator(symbol, operands):
                return self._operator(symbol, operands)
            case expression.Conditional(condition, then, otherwise):
                branches = [self.resolve(then), self.resolve(otherwise)]
                kind = _common_type(branches)
                converted = (_convert(branch, kind) for branch in branches)
                return terms.Choice(kind, self._truth(condition), *converted)
            case expression.Sequence():
                raise SpecError("a list can only be passed to an op")
        return _constant(constants.evaluate(source))

    def call(
        self,
        callee: Op,
        args: Sequence[Expression | Term],
        keywords: Iterable[tuple[str, Expression | Term]] = (),
    ) -> terms.OpCall:
        if callee.is_inplace_only:
            raise SpecError(
                f"{quote(callee.name)} changes its inputs, so no expression can call it"
            )
        if callee.is_private and callee is not self._op and not _precedes(callee, self._op):
            raise SpecError(f"{quote(callee.name)} is private to the later entries of its family")
        given = bind(callee, args, keywords)
        resolved: list[Term] = []
        for arg in callee.args:
            if arg.name not in given:
                absent = () if arg.type is Type.TENSOR_LIST else arg.default
                resolved.append(terms.ConstantTerm(arg.type, absent))
            elif arg.type is Type.TENSOR:
                resolved.append(self._operand(self.resolve(given[arg.name]), callee, arg.name))
            else:
                with within(f"the argument {quote(arg.name)} of {quote(callee.full_name)}"):
                    resolved.append(self.resolve_as(given[arg.name], arg.type))
        return terms.OpCall(
            result_type(callee), callee, tuple(resolved), _partner(callee, resolved)
        )

    def _operand(self, term: Term, callee: Op, name: str) -> Term:
        if isinstance(term.type, Type) and term.type.is_number:
            return terms.NumberAsTensor(Type.TENSOR, _convert(term, Type.SCALAR))
        with within(f"the argument {quote(name)} of {quote(callee.full_name)}"):
            return _convert(term, Type.TENSOR)

    def _items(self, source: expression.Sequence, wanted: TermType) -> Term:
        if isinstance(wanted, tuple) and len(wanted) == len(source.items):
            return terms.Items(wanted, tuple(map(self.resolve_as, source.items, wanted)))
        if isinstance(wanted, Type) and (item_type := wanted.item) is not None:
            return terms.Items(wanted, tuple(self.resolve_as(i, item_type) for i in source.items))
        raise SpecError(f"expected {describe(wanted)}, found a list of {len(source.items)}")

    def _failure(self, source: expression.Call, wanted: TermType) -> Term:
        parts = tuple(map(self.resolve, source.args))
        if source.keywords or not parts or any(part.type not in _PRINTABLE for part in parts):
            raise SpecError("'fail' takes strings and numbers, by position")
        return terms.Failure(wanted, parts)

    def _truth(self, source: Expression) -> Term:
        term = self.resolve(source)
        if term.type is Type.TENSOR:
            raise SpecError("a condition must be an attribute; for a tensor, call 'where'")
        return _convert(term, Type.BOOL)

    def _operator(self, symbol: str, sources: Sequence[Expression]) -> Term:
        if symbol in ("and", "or", "not"):
            return terms.Arithmetic(Type.BOOL, symbol, tuple(map(self._truth, sources)))
        if symbol not in _TENSOR_OPERATORS:
            raise SpecError(f"there is no operator {quote(symbol)}")
        operands = [self.resolve(source) for source in sources]
        if any(operand.type in _TENSORS for operand in operands):
            name = "negative" if len(operands) == 1 else _TENSOR_OPERATORS[symbol]
            return self.call(self._catalog.builtin(name), operands)
        kind = _common_type(operands)
        if isinstance(kind, Type) and kind.is_number:
            kind = Type.INT64 if kind in _INTEGERS and symbol != "/" else Type.DOUBLE
        elif symbol not in ("==", "!=") or isinstance(kind, tuple) or kind.item is not None:
            raise SpecError(f"{quote(symbol)} does not apply to {describe(kind)}")
        converted = tuple(_convert(operand, kind) for operand in operands)
        return terms.Arithmetic(Type.BOOL if symbol in COMPARISONS else kind, symbol, converted)


def _precedes(first: Op, second: Op) -> bool:
    """Whether the two are in one family of one file, in this order."""
    together = (first.location.file, first.family) == (second.location.file, second.family)
    return together and first.location.line < second.location.line


def _constant(value: Constant) -> Term:
    if isinstance(value, Enumerator):
        return terms.ConstantTerm(value.type, value)
    kind = {bool: Type.BOOL, int: Type.INT64, float: Type.DOUBLE, str: Type.STRING}[type(value)]
    return terms.ConstantTerm(kind, constants.fit(value, kind))


def _item(source: Term, index: Expression) -> Term:
    if not isinstance(source.type, tuple):
        raise SpecError("only the results of an op with several outputs can be indexed")
    if not isinstance(index, expression.Value) or index.value not in range(len(source.type)):
        raise SpecError(f"the index must be a number from 0 to {len(source.type) - 1}")
    return terms.Item(source.type[int(index.value)], source, int(index.value))


def _partner(callee: Op, args: Sequence[Term]) -> int | None:
    if not any(isinstance(arg, terms.NumberAsTensor) for arg in args):
        return None
    for position, arg in reversed(list(enumerate(args))):
        if arg.type is Type.TENSOR and not isinstance(arg, terms.NumberAsTensor):
            return position
    raise SpecError(f"{quote(callee.full_name)} needs a tensor, and is given only numbers")


def _common_type(operands: Sequence[Term]) -> TermType:
    kinds = {operand.type for operand in operands}
    if len(kinds) == 1:
        return kinds.pop()
    if kinds <= set(_TENSORS):
        return Type.TENSOR
    if all(isinstance(kind, Type) and kind.is_number for kind in kinds):
        return Type.INT64 if kinds <= set(_INTEGERS) else Type.DOUBLE
    raise SpecError(" and ".join(describe(o.type) for o in operands) + " do not go together")


def _convert(term: Term, wanted: TermType) -> Term:
    if term.type == wanted:
        return term
    if isinstance(term.type, Type) and isinstance(wanted, Type):
        if isinstance(term, terms.ConstantTerm) and term.value is not None and not wanted.is_tensor:
            return terms.ConstantTerm(wanted, constants.fit(term.value, wanted))
        if _converts(term.type, wanted):
            return terms.Conversion(wanted, term)
        if wanted in _LISTS and term.type in _INTEGERS:
            return terms.Items(wanted, (_convert(term, wanted.item or wanted),))
    raise SpecError(f"expected {describe(wanted)}, found {describe(term.type)}")


def _converts(found: Type, wanted: Type) -> bool:
    if found.is_number and wanted.is_number:
        return found is not Type.DOUBLE or wanted not in (Type.INT, Type.INT64)
    if found is Type.OPTIONAL_TENSOR:
        return wanted in (Type.TENSOR, Type.BOOL)
    return (found, wanted) in (
        (Type.TENSOR, Type.OPTIONAL_TENSOR),
        (Type.INT_LIST, Type.INT64_LIST),
    )
