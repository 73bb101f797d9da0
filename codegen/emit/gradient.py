"""The body and the table of a gradient op."""

from codegen.check.project import Project
from codegen.emit import cpp
from codegen.emit.composite import Block, bindings
from codegen.emit.functions import qualified_definition
from codegen.gradient.gradient_op import BackwardCall, Gradient
from codegen.model import Op


def input_table(forward: Op, gradient: Gradient) -> list[str]:
    """For each gradient, its input and a bit for each tensor whose elements it reads."""
    rows = []
    for name in gradient.inputs:
        read = gradient.reads(name)
        bits = "".join("1" if arg.name in read else "0" for arg in reversed(gradient.op.tensors))
        rows.append(f"{{.parameter = {forward.position(name)}, .reads = 0b{bits}}}")
    return rows


def gradient_body(gradient: Gradient, project: Project) -> list[str]:
    """Empty if the gradient is that of a composite's parts."""
    lines = bindings(gradient.op, gradient.all_terms())
    if gradient.backward is not None:
        return lines + _backward_call(gradient, gradient.backward, project)
    for name, term in gradient.terms.items():
        block = Block(project, term, {})
        value = block.expression(term)
        lines.append(f"if (auto* Wanted = {_destination(gradient, name)}) {{")
        lines += (f"  {line}" for line in block.lines)
        lines += ["  " + cpp.wrap("*Wanted = ", [value], ";", indent=4), "}"]
    return lines


def _destination(gradient: Gradient, name: str) -> str:
    position = gradient.inputs.index(name)
    return f"frame.output<{cpp.type_name(gradient.op.outputs[position].type)}>({position})"


def _backward_call(gradient: Gradient, call: BackwardCall, project: Project) -> list[str]:
    lines = [
        f"const {cpp.type_name(arg.type)}& A{i} = {Block(project, term, {}).expression(term)};"
        for i, (arg, term) in enumerate(zip(call.op.args, call.args, strict=True))
    ]
    outputs = []
    for i, output in enumerate(call.op.outputs):
        if output.name in call.inputs:
            outputs.append(_destination(gradient, call.inputs[output.name]))
        else:
            lines.append(f"{cpp.type_name(output.type)} Intermediate{i};")
            outputs.append(f"&Intermediate{i}")
    arguments = ", ".join(f"&A{i}" for i in range(len(call.args)))
    parts = [
        f"{qualified_definition(call.op, project)}::kDef",
        f"{{{arguments}}}",
        f"{{{', '.join(outputs)}}}",
    ]
    return [*lines, cpp.wrap("phi::detail::Call(", parts, ");", indent=2)]
