"""The pieces of an op's constant description, `phi::detail::OpDef`."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from codegen import notation
from codegen.check.project import LIBRARY_NAMESPACE, Implementation, Project
from codegen.check.steps import Formula
from codegen.check.written import CheckedVariant, Written
from codegen.emit import cpp, kernels
from codegen.emit.composite import composite_body
from codegen.emit.formula import FormulaSource, conditions, formula_source
from codegen.emit.functions import Function, local_function, public_functions, qualified_definition
from codegen.emit.gradient import gradient_body, input_table
from codegen.gradient.gradient_op import Gradient
from codegen.model import BACKENDS, Argument, Format, Op, Output, Type

_LEFT_OUT = "&phi::detail::FailLeftOut"


@dataclass(frozen=True)
class VariantSource:
    runners: dict[str, str]  # The call of a kernel, by the name of the function that makes it.
    inputs: str
    outputs: str
    entries: dict[str, list[str]]  # By back end.


@dataclass
class OpSource:
    """All that the templates lay out for one op."""

    op: Op
    heading: list[str]
    doc: list[str]
    namespace: str
    definition_namespace: str
    functions: list[Function]
    parameters: list[str]
    results: list[str]
    fields: list[str]  # Of the OpDef, after its results.
    registered_name: str
    declarations: list[str] = field(default_factory=list)
    infer_meta_call: str | None = None
    variants: list[VariantSource] = field(default_factory=list)
    formula: FormulaSource | None = None
    gpu_formula: FormulaSource | None = None
    formula_fields: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)
    input_gradients: list[str] = field(default_factory=list)


def op_sources(op: Op, project: Project) -> list[OpSource]:
    """The op, and after it those that were made for its gradient."""
    implementation = project.ops[op]
    source = _source(op, implementation, project)
    source.heading = cpp.comment(f"{notation.signature(op)}\n{notation.definition(op)}")
    if op.doc:
        source.fields.append(cpp.text_field("doc", op.doc))
    backends = project.parts.backends(op)
    source.fields += (f".declares_{name} = true" for name in BACKENDS if name in backends)
    if namesake := project.sparse_namesake(op):
        source.fields.append(f".sparse_namesake = {_reference(source, namesake, project)}")
    if op.same_as_dense:
        source.fields.append(".same_as_dense = true")
    gradient = project.gradients.get(op)
    listed = [".awaits_first_call = true"] if project.namespace == LIBRARY_NAMESPACE else []
    if gradient is None:
        source.fields += listed
        return [source]
    source.fields.append(f".gradient = {_reference(source, gradient.op, project)}")
    source.fields += listed
    kept_loops = gradient.loops if project.keeps(gradient.op) else {}
    loops = [_source(loop, formula, project) for loop, formula in kept_loops.items()]
    for loop in loops:
        loop.functions = [local_function(loop.op)]
    gradient_source = _source(gradient.op, gradient, project)
    gradient_source.fields += listed
    return [source, *loops, gradient_source]


def _source(op: Op, implementation: Implementation | Gradient, project: Project) -> OpSource:
    source = OpSource(
        op=op,
        heading=cpp.comment(notation.signature(op)),
        doc=cpp.doc_comment(op.doc),
        namespace="::".join(project.namespace_of(op)),
        definition_namespace=qualified_definition(op, project),
        functions=public_functions(op),
        parameters=[_parameter(op, arg, implementation) for arg in op.args],
        results=[_result(op, output) for output in op.outputs],
        fields=[],
        registered_name=cpp.string(project.registered_name(op)),
    )
    if isinstance(implementation, Gradient):
        _add_gradient(source, implementation, project)
    elif not project.keeps(op):
        source.fields.append(f".implementation = phi::detail::Composite{{{_LEFT_OUT}}}")
    elif isinstance(implementation, Written):
        _add_kernels(source, implementation)
    elif isinstance(implementation, Formula):
        _add_formula(source, implementation)
    else:
        source.body = composite_body(op, implementation, project)
        source.fields.append(".implementation = phi::detail::Composite{&Body}")
    return source


def _reference(source: OpSource, other: Op, project: Project) -> str:
    """The address of another op's definition, which is declared for it."""
    namespace = qualified_definition(other, project)
    source.declarations.append(
        cpp.in_namespace([namespace], "extern const phi::detail::OpDef kDef;")
    )
    return f"&{namespace}::kDef"


def _add_gradient(source: OpSource, gradient: Gradient, project: Project) -> None:
    forward = source.op.derived_from or source.op
    source.input_gradients = input_table(forward, gradient)
    members = [
        f".forward = &{qualified_definition(forward, project)}::kDef",
        ".inputs = kInputs",
    ]
    body = gradient_body(gradient, project)
    if body and project.keeps(source.op):
        source.body = body
        members.append(".body = &Body")
        if gradient.backward:
            _reference(source, gradient.backward.op, project)
    elif body:
        members.append(f".body = {_LEFT_OUT}")
    if not project.keeps(source.op):
        members.append(".run = nullptr")
    source.fields.append(
        cpp.wrap(".implementation = phi::detail::Gradient{", members, "}", indent=4)
    )


def _default(arg: Argument) -> str | None:
    if arg.default is None:
        return None
    value = cpp.constant(arg.default)
    if arg.type.item is not None:
        item = "std::string" if arg.type is Type.STRING_LIST else "phi::Scalar"
        value = f"std::vector<{item}>{value}"
    return f"[] {{ return phi::Attribute({value}); }}"


def _braced(name: str, **members: str | bool | None) -> str:
    """Designated initialisers for the members that are set."""
    set_members = {"name": cpp.string(name)} | {
        key: value for key, value in members.items() if value
    }
    listed = (
        f".{key} = {'true' if value is True else value}" for key, value in set_members.items()
    )
    return cpp.wrap("{", listed, "}", indent=4)


def _parameter(op: Op, arg: Argument, implementation: object) -> str:
    sets_dtype = False
    if isinstance(implementation, Written):
        sets_dtype = arg.name in implementation.sets_dtype
    elif isinstance(implementation, Formula):
        sets_dtype = arg.name not in conditions(op, implementation)
    return _braced(
        arg.name,
        type=f"phi::ArgumentType::k{cpp.camel_case(arg.type.name.lower())}",
        sets_dtype=sets_dtype,
        follows_dtype=arg.name in op.support_trans_dtype,
        as_is=arg.name in op.skip_transform or arg.name in op.view,
        metadata_only=arg.name in op.no_need_buffer,
        is_optional=arg.name in op.optional,
        default_value=None if op.derived_from else _default(arg),
    )


def _result(op: Op, output: Output) -> str:
    updated = [name for name, target in op.inplace.items() if target == output.name]
    return _braced(
        output.name,
        is_list=output.type is Type.TENSOR_LIST,
        is_view=output.name in op.view.values(),
        is_optional=output.name in op.optional,
        is_intermediate=output.name in op.intermediate,
        updates=str(op.position(updated[0])) if updated else None,
    )


def _add_formula(source: OpSource, formula: Formula) -> None:
    def data_types(name: str, backend: str) -> str:
        listed = map(cpp.data_type, source.op.dtypes[backend])
        return cpp.wrap(f"inline constexpr phi::detail::DataTypeSet {name} = {{", listed, "};")

    source.formula = formula_source(source.op, formula, "cpu")
    source.gpu_formula = formula_source(source.op, formula, "gpu")
    source.body = [data_types("kDataTypes", "cpu"), data_types("kGpuDataTypes", "gpu")]
    source.formula_fields = [f".cost = {formula.cost}"]
    if formula.gives_bool:
        source.formula_fields.append(".gives_bool = true")
    source.fields.append(".implementation = kFormula")


def _add_kernels(source: OpSource, written: Written) -> None:
    op = source.op
    source.declarations += dict.fromkeys(kernels.declarations(op, written))
    if written.infer_meta:
        slots = kernels.infer_meta_slots(op, written)
        source.infer_meta_call = kernels.call(written.infer_meta.qualified_name, slots)
    source.variants = [_variant(op, written, i, v) for i, v in enumerate(written.variants)]
    members = [".infer_meta = &InferMeta", ".variants = kVariants"]
    if written.default_dtype:
        members.append(f".default_dtype = {cpp.data_type(written.default_dtype)}")
    if written.place_argument:
        members.append(f".place_parameter = {op.position(written.place_argument)}")
    if op.kernels_compute_shape:
        members.append(".kernels_compute_shape = true")
    source.fields.append(
        cpp.wrap(".implementation = phi::detail::WrittenKernels{", members, "}", indent=4)
    )


def _variant(op: Op, written: Written, index: int, variant: CheckedVariant) -> VariantSource:
    def formats(listed: Iterable[Format]) -> str:
        return "{" + ", ".join(f"phi::Format::{stored.name}" for stored in listed) + "}"

    slots = kernels.kernel_slots(op, written, variant)
    runners = {}
    entries: dict[str, list[str]] = {backend: [] for backend in BACKENDS}
    for backend, definition in variant.definitions.items():
        kernel = kernels.as_compiled(definition)
        runner = f"RunVariant{index}{kernel.name.removeprefix(definition.name)}"
        runners[runner] = kernels.call(f"{kernel.qualified_name}<T, DeviceContext>", slots)
        entries[backend] = [
            f"{{phi::Backend::{backend.upper()}, {cpp.data_type(dtype)}, "
            f"&{runner}<{kernels.element_type(kernel, dtype)}, {kernels.CONTEXTS[backend]}>}}"
            for dtype in variant.dtypes[backend]
        ]
    return VariantSource(
        runners, formats(variant.inputs.values()), formats(variant.outputs), entries
    )
