"""The body of an op that is made of other ops."""

from collections import Counter
from collections.abc import Iterable

from codegen.check import terms
from codegen.check.invoke import COMPARISON_OPS
from codegen.check.project import Project
from codegen.check.terms import Term, TermType
from codegen.emit import cpp
from codegen.model import Op, Type

_LOGICAL = {"and": "&&", "or": "||", "not": "!"}


def bindings(op: Op, bodies: Iterable[Term]) -> list[str]:
    """A variable for each argument that the bodies use."""
    walked = (term for body in bodies for term in body.walk())
    used = {term.name for term in walked if isinstance(term, terms.ArgumentTerm)}
    return [
        f"const auto& {cpp.variable(arg.name)} = frame.get<{cpp.type_name(arg.type)}>({position});"
        for position, arg in enumerate(op.args)
        if arg.name in used
    ]


def composite_body(op: Op, body: Term, project: Project) -> list[str]:
    lines = bindings(op, [body])
    block = Block(project, body, {})
    result = block.expression(body)
    outputs = [f"*frame.output<{cpp.type_name(o.type)}>({i})" for i, o in enumerate(op.outputs)]
    target = outputs[0] if len(outputs) == 1 else f"std::tie({', '.join(outputs)})"
    return [*lines, *block.lines, cpp.wrap(f"{target} = ", [result], ";", indent=2)]


def _type_name(kind: TermType) -> str:
    if isinstance(kind, Type):
        return cpp.type_name(kind)
    return f"std::tuple<{', '.join(map(cpp.type_name, kind))}>"


class Block:
    """Statements that are run together. Each branch of a choice is a block of its own."""

    def __init__(self, project: Project, root: Term, variables: dict[Term, str]) -> None:
        self.lines: list[str] = []
        self._project = project
        self._uses = Counter[Term](term for term in root.walk() if isinstance(term, terms.OpCall))
        self._variables = dict(variables)

    def expression(self, term: Term) -> str:
        match term:
            case terms.ArgumentTerm(name=name):
                return cpp.variable(name)
            case terms.ConstantTerm(kind, value):
                if value is None:
                    return "std::nullopt"
                braces = cpp.constant(value if isinstance(value, tuple) else (value,))
                needs_type = isinstance(value, tuple | str) or kind in (Type.SCALAR, Type.PLACE)
                return _type_name(kind) + braces if needs_type else cpp.constant(value)
            case terms.Conversion(kind, operand):
                return self._conversion(operand, kind)
            case terms.OpCall():
                return self._shared(term) if self._uses[term] > 1 else self._call(term)
            case terms.Items(kind, items):
                return f"{_type_name(kind)}{{{', '.join(map(self.expression, items))}}}"
            case terms.Item(_, source, index):
                return f"std::get<{index}>({self.expression(source)})"
            case terms.Property(_, tensor, "dtype"):
                return f"phi::detail::SettledDtype({self.expression(tensor)})"
            case terms.Property(_, tensor, name):
                return f"{self.expression(tensor)}.{name}()"
            case terms.Arithmetic(_, symbol, (operand,)):
                return f"({_LOGICAL.get(symbol, symbol)}({self._number(operand)}))"
            case terms.Arithmetic(_, symbol, operands):
                operator = f" {_LOGICAL.get(symbol, symbol)} "
                return f"({operator.join(map(self._number, operands))})"
            case terms.Choice(_, condition, then, otherwise):
                test = self.expression(condition)
                return f"({test} ? {self._branch(then)} : {self._branch(otherwise)})"
            case terms.Failure(kind, parts):
                message = ", ".join(map(self.expression, parts))
                return f"[&]() -> {_type_name(kind)} {{ phi::Fail({message}); }}()"
        raise TypeError(term)

    def _number(self, term: Term) -> str:
        """An operand. C++ would compute on literals alone in 32 bits."""
        source = self.expression(term)
        is_literal = isinstance(term, terms.ConstantTerm | terms.Choice)
        return f"int64_t{{{source}}}" if is_literal and term.type is Type.INT64 else source

    def _conversion(self, operand: Term, wanted: TermType) -> str:
        source = self.expression(operand)
        if operand.type is Type.OPTIONAL_TENSOR:
            name = operand.name if isinstance(operand, terms.ArgumentTerm) else "a tensor"
            given = f"phi::detail::Given({source}, {cpp.string(name)})"
            return f"{source}.has_value()" if wanted is Type.BOOL else given
        if operand.type is Type.SCALAR:
            return f"{source}.to<{_type_name(wanted)}>()"
        if (operand.type, wanted) == (Type.INT64, Type.INT):
            return f"phi::detail::Narrow({source})"
        if operand.type is Type.INT_LIST:
            return f"phi::detail::Widen({source})"
        return f"static_cast<{_type_name(wanted)}>({source})"

    def _shared(self, term: Term) -> str:
        """A variable that holds `term`, which is then computed once."""
        if isinstance(term, terms.ArgumentTerm):
            return self.expression(term)
        if term not in self._variables:
            value = self._call(term) if isinstance(term, terms.OpCall) else self.expression(term)
            self._variables[term] = f"T{len(self._variables)}"
            self.lines.append(f"const auto {self._variables[term]} = {value};")
        return self._variables[term]

    def _call(self, call: terms.OpCall) -> str:
        partner = "" if call.partner is None else self._shared(call.args[call.partner])
        is_comparison = call.op.full_name in COMPARISON_OPS
        as_tensor = "phi::detail::ComparandFor" if is_comparison else "phi::detail::NumberFor"

        def argument(position: int, term: Term) -> str:
            if isinstance(term, terms.NumberAsTensor):
                return f"{as_tensor}({partner}, {self.expression(term.number)})"
            return partner if position == call.partner else self.expression(term)

        function = "::".join((*self._project.namespace_of(call.op), call.op.name))
        return f"{function}({', '.join(argument(*item) for item in enumerate(call.args))})"

    def _branch(self, term: Term) -> str:
        block = Block(self._project, term, self._variables)
        block._uses.update(self._variables.keys())
        result = block.expression(term)
        if not block.lines:
            return result
        return f"[&]() -> {_type_name(term.type)} {{ {' '.join(block.lines)} return {result}; }}()"
