"""Builds an op's gradient op: its signature, and how each input's gradient is computed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from codegen import dtypes
from codegen.check import terms
from codegen.check.invoke import Resolver, check_depth
from codegen.check.parts import Parts
from codegen.check.steps import ARGUMENT, Formula
from codegen.check.terms import Term
from codegen.diagnostics import SpecError, quote, suggestion, within
from codegen.gradient import backward
from codegen.gradient.derivative import derive
from codegen.gradient.flow import Flow, read_arguments
from codegen.model import Argument, Op, Output, Type
from codegen.parse.expression import parse_expression

MAX_TENSORS = 64  # The bits of phi::detail::InputGradient::reads.


@dataclass(frozen=True)
class BackwardCall:
    op: Op
    args: tuple[Term, ...]
    inputs: Mapping[str, str]  # For each of its outputs, the input whose gradient that is.


@dataclass
class Gradient:
    """With neither `terms` nor `backward`, it is the gradient of a composite's parts."""

    op: Op  # Takes the tensor inputs, the outputs, their gradients and the attributes.
    inputs: tuple[str, ...]  # One for each output of `op`.
    terms: dict[str, Term] = field(default_factory=dict)
    backward: BackwardCall | None = None
    loops: dict[Op, Formula] = field(default_factory=dict)  # The formula ops that `terms` call.

    def reads(self, name: str) -> set[str]:
        """The arguments of `op` whose elements the gradient of the input `name` needs."""
        if self.backward is not None:
            return set(read_arguments(terms.OpCall((), self.backward.op, self.backward.args)))
        if name in self.terms:
            return set(read_arguments(self.terms[name]))
        return {arg.name for arg in self.op.args}

    def all_terms(self) -> Iterable[Term]:
        return self.backward.args if self.backward else self.terms.values()


def build_gradient(op: Op, parts: Parts, flow: Flow) -> Gradient | None:
    if op.grad and op.backward:
        raise SpecError("'grad' and 'backward' exclude each other")
    inputs = flow.differentiable_inputs(op)
    if op.grad and not inputs and not op.is_backward:
        raise SpecError("'grad' is for an op that gives new, floating tensors")
    return _Builder(op, inputs, parts).build() if inputs else None


class _Builder:
    def __init__(self, op: Op, inputs: tuple[str, ...], parts: Parts) -> None:
        self._op = op
        self._parts = parts
        self._taken = {arg.name for arg in op.args}
        self._outputs = {out.name: self._like(out, out.name) for out in op.outputs}
        self._grads = {out.name: self._like(out, f"{out.name}_grad") for out in op.returned}
        tensors = (*op.tensors, *self._outputs.values(), *self._grads.values())
        if len(tensors) > MAX_TENSORS:
            raise SpecError(f"a gradient takes at most {MAX_TENSORS} tensors; use a Tensor[]")
        results = (
            Output(
                f"{arg.name}_grad",
                Type.TENSOR_LIST if arg.type is Type.TENSOR_LIST else Type.TENSOR,
            )
            for arg in op.tensors
            if arg.name in inputs
        )
        # Names with a capital cannot be a spec's, and have no public function.
        is_taken = f"{op.full_name.removesuffix('_')}_grad" in parts.catalog.own
        signature = self._derived(
            "Grad" if is_taken else "grad", (*tensors, *op.attributes), results
        )
        doc = f"The gradient of `{op.name}`, for {', '.join(inputs)}."
        optional = tuple(arg.name for arg in tensors if arg.type is Type.OPTIONAL_TENSOR)
        self._gradient = Gradient(replace(signature, doc=doc, optional=optional), inputs)
        self._resolver = Resolver(
            op, parts.catalog, {arg.name: arg.type for arg in signature.args}, may_call_itself=True
        )

    def build(self) -> Gradient:
        gradient = self._gradient
        if self._op.backward:
            gradient.backward = self._backward_call()
            return gradient
        for name, result in zip(gradient.inputs, gradient.op.outputs, strict=True):
            with within(f"the gradient of {quote(name)}"):
                if term := self._term(name, result.type):
                    gradient.terms[name] = term
        return gradient

    def _like(self, output: Output, name: str) -> Argument:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        is_optional = output.name in self._op.optional and output.type is Type.TENSOR
        return Argument(name, Type.OPTIONAL_TENSOR if is_optional else output.type)

    def _derived(self, suffix: str, args: Iterable[Argument], outputs: Iterable[Output]) -> Op:
        op = self._op
        return Op(
            name=f"{op.name.removesuffix('_')}_{suffix}",
            is_sparse=op.is_sparse,
            family=op.family,
            location=op.location,
            key_locations={},
            args=tuple(args),
            outputs=tuple(outputs),
            derived_from=op,
        )

    def _term(self, name: str, kind: Type) -> Term | None:
        if self._op.formula is not None:
            try:
                return self._formula_term(name)
            except SpecError:
                if name not in self._op.grad:
                    raise
        if name not in self._op.grad:
            return None
        return check_depth(self._resolver.resolve_as(parse_expression(self._op.grad[name]), kind))

    def _formula_term(self, name: str) -> Term:
        op, formulas = self._op, self._parts.formulas
        (out,), (out_grad,) = self._outputs.values(), self._grads.values()
        formula = derive(op, name, out.name, out_grad.name, formulas)
        read = {step.text for step in formula.steps if step.action == ARGUMENT} if formula else ()
        if formula is None:
            zeros_like = self._parts.catalog.builtin("zeros_like")
            return self._resolver.call(zeros_like, [terms.ArgumentTerm(Type.TENSOR, name)])
        if len(formula.steps) == 1 and out_grad.name in read:
            return terms.ArgumentTerm(Type.TENSOR, out_grad.name)
        # The output's gradient always takes part, so that the result has its shape and dtype.
        args = [arg for arg in self._gradient.op.args if arg.name in read or arg == out_grad]
        floating = {
            b: tuple(d for d in listed if d in dtypes.FLOATING) for b, listed in op.dtypes.items()
        }
        loop = self._derived(
            f"Grad{op.position(name)}", args, [Output(f"{name}_grad", Type.TENSOR)]
        )
        loop = replace(loop, dtypes=floating)
        numbers = {arg.name for arg in args} - formulas.lower(op).conditions
        self._gradient.loops[loop] = replace(formula, numbers=frozenset(numbers))
        return terms.OpCall(
            Type.TENSOR, loop, tuple(terms.ArgumentTerm(a.type, a.name) for a in args)
        )

    def _backward_call(self) -> BackwardCall:
        op, catalog = self._op, self._parts.catalog
        callee = backward.backward_op(op, catalog)
        names = backward.forward_names(op, callee)
        own = {**self._outputs, **{arg.name: arg for arg in op.args}}
        returned = {name: output for name, output in names.items() if output in self._grads}
        sources = {
            name: self._grads[out] for name, out in backward.gradient_names(returned).items()
        }
        sources |= {name: own[ours] for name, ours in names.items()}
        keywords = []
        for arg in callee.args:
            if source := sources.get(arg.name):
                keywords.append((arg.name, terms.ArgumentTerm(source.type, source.name)))
            elif arg.default is None and arg.name not in callee.optional:
                raise SpecError(
                    f"the argument {quote(arg.name)} of {quote(callee.name)} is not an argument, "
                    "an output or an output's gradient of this op",
                    suggestion(arg.name, sources),
                )
        inputs = backward.backward_outputs(op, catalog)
        for output in callee.returned:
            is_list = own[inputs[output.name]].type is Type.TENSOR_LIST
            if is_list != (output.type is Type.TENSOR_LIST):
                raise SpecError(
                    f"{quote(output.name)} and its input must both be lists, or neither"
                )
        return BackwardCall(callee, self._resolver.call(callee, (), keywords).args, inputs)
