"""The C++ signatures of written functions, the calls of them, and their instantiations."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from codegen.check.definitions import Definition
from codegen.check.written import CheckedVariant, Written, sparse_lists
from codegen.emit import cpp
from codegen.model import Literal, Op, Param, Type

CONTEXTS = {"cpu": "phi::CPUContext", "gpu": "phi::GPUContext"}
_LITERAL_TYPES = {bool: "bool", int: "int64_t", float: "double"}


@dataclass(frozen=True)
class Slot:
    """A parameter of a written function, and how the frame provides it."""

    type: str
    name: str
    source: str


def kernel_slots(op: Op, written: Written, variant: CheckedVariant) -> list[Slot]:
    def declared(stored: str, which: str | int) -> str:
        return "phi::SparseTensor" if written.takes_either_format(variant.func, which) else stored

    def tensor(name: str, kind: Type, position: int) -> tuple[str, str]:
        stored = cpp.TENSOR_CLASSES[variant.inputs[name]]
        if kind is Type.TENSOR_LIST:
            stored = f"std::vector<const {stored}*>"
            return f"const {stored}&", f"frame.get<{stored}>({position})"
        if kind is Type.OPTIONAL_TENSOR:
            return f"const {declared(stored, name)}*", f"frame.get_if<{stored}>({position})"
        return f"const {declared(stored, name)}&", f"frame.get<{stored}>({position})"

    slots = [Slot("const DeviceContext&", "", "frame.context<DeviceContext>()")]
    slots += (_input_slot(op, param, tensor) for param in written.kernel_params)
    for i, (output, stored) in enumerate(zip(op.outputs, variant.outputs, strict=True)):
        kind = cpp.TENSOR_CLASSES[stored]
        if output.type is Type.TENSOR_LIST:
            kind = f"std::vector<{kind}*>"
            slots.append(Slot(kind, output.name, f"*frame.output<{kind}>({i})"))
        else:
            slots.append(Slot(f"{declared(kind, i)}*", output.name, f"frame.output<{kind}>({i})"))
    return slots


def infer_meta_slots(op: Op, written: Written) -> list[Slot]:
    def tensor(_name: str, kind: Type, position: int) -> tuple[str, str]:
        meta = "std::vector<phi::MetaTensor>" if kind is Type.TENSOR_LIST else "phi::MetaTensor"
        return f"const {meta}&", f"frame.get<{meta}>({position})"

    slots = [_input_slot(op, param, tensor) for param in written.infer_meta_params]
    for i, output in enumerate(op.outputs):
        meta = "phi::MetaTensorList" if output.type is Type.TENSOR_LIST else "phi::MetaTensor"
        if output.name in sparse_lists(op, written.variants[0].outputs):
            meta = "std::vector<phi::MetaTensor*>"
        slots.append(Slot(f"{meta}*", output.name, f"frame.output<{meta}>({i})"))
    return slots


def _input_slot(op: Op, param: Param, tensor: Callable[[str, Type, int], tuple[str, str]]) -> Slot:
    if isinstance(param, Literal):
        return Slot(_LITERAL_TYPES[type(param.value)], "", cpp.constant(param.value))
    position = op.position(param)
    kind = op.args[position].type
    if kind.is_tensor:
        declared, source = tensor(param, kind, position)
        return Slot(declared, param, source)
    return Slot(cpp.parameter_type(kind), param, f"frame.get<{cpp.type_name(kind)}>({position})")


def as_compiled(kernel: Definition) -> Definition:
    """A GPU kernel is written under the name of the CPU's, and is compiled under one of its own."""
    return replace(kernel, name=f"{kernel.name}OnGpu") if kernel.backends == ("gpu",) else kernel


def element_type(kernel: Definition, dtype: str) -> str:
    """Of one of phi's kernels that never names `T`, one instance serves every dtype. Another
    project's may name it in a macro."""
    is_shared = not kernel.is_typed and kernel.file.startswith("phi/kernels/")
    return "void" if is_shared else cpp.ELEMENT_TYPES[dtype]


def _described(slots: list[Slot]) -> list[str]:
    return [f"{slot.type} /*{slot.name}*/" if slot.name else slot.type for slot in slots]


def declarations(op: Op, written: Written) -> Iterator[str]:
    if definition := written.infer_meta:
        slots = _described(infer_meta_slots(op, written))
        yield cpp.in_namespace(
            definition.namespace, cpp.wrap(f"void {definition.name}(", slots, ");")
        )
    for variant in written.variants:
        for definition in dict.fromkeys(map(as_compiled, variant.definitions.values())):
            slots = _described(kernel_slots(op, written, variant))
            head = cpp.wrap(f"void {definition.name}(", slots, ");")
            template = f"template <typename T, typename DeviceContext>\n{head}"
            yield cpp.in_namespace(definition.namespace, template)


def call(function: str, slots: list[Slot]) -> str:
    return cpp.wrap(f"::{function}(", (slot.source for slot in slots), ");", indent=2)


def demands(op: Op, written: Written) -> Iterator[tuple[Definition, str, str]]:
    """What to compile after each definition, for a back end. It fails if the signature differs."""
    if definition := written.infer_meta:
        types = [slot.type for slot in infer_meta_slots(op, written)]
        closing = f")>(&::{definition.qualified_name})) != 0);"
        opening = "static_assert(sizeof(static_cast<void (*)("
        yield definition, "cpu", cpp.wrap(opening, types, closing)
    for variant in written.variants:
        slots = kernel_slots(op, written, variant)
        for backend, definition in variant.definitions.items():
            function, context = as_compiled(definition).qualified_name, CONTEXTS[backend]
            types = [f"const {context}&", *(slot.type for slot in slots[1:])]
            for dtype in variant.dtypes[backend]:
                instance = f"{function}<{element_type(definition, dtype)}, {context}>"
                yield definition, backend, cpp.wrap(f"template void {instance}(", types, ");")
