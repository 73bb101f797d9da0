"""Checks an op with written kernels, and settles what its spec leaves to defaults."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from codegen.check.definitions import Definition, Definitions
from codegen.diagnostics import Diagnostics, SpecError, counted, quote
from codegen.model import Format, InferMeta, Kernel, Op, Param, Type, Variant

MAX_TENSORS = 32  # What phi::detail::Formats holds.


@dataclass(frozen=True)
class CheckedVariant:
    func: str
    inputs: Mapping[str, Format]  # For every tensor argument.
    outputs: tuple[Format, ...]
    dtypes: Mapping[str, tuple[str, ...]]
    definitions: Mapping[str, Definition]  # By back end.


@dataclass(frozen=True)
class Written:
    variants: tuple[CheckedVariant, ...]
    kernel_params: tuple[Param, ...]
    infer_meta: Definition | None
    infer_meta_params: tuple[Param, ...]
    sets_dtype: tuple[str, ...]
    default_dtype: str | None
    place_argument: str | None

    def takes_either_format(self, func: str, tensor: str | int) -> bool:
        """Whether `func` gets this input, or the output at this position, as COO and as CSR."""
        formats = {
            variant.inputs[tensor] if isinstance(tensor, str) else variant.outputs[tensor]
            for variant in self.variants
            if variant.func == func
        }
        return formats == {Format.COO, Format.CSR}


def kernel_function_name(func: str) -> str:
    """`foo_coo` is `FooCooKernel`."""
    return "".join(word[:1].upper() + word[1:] for word in func.split("_")) + "Kernel"


def sparse_lists(op: Op, formats: tuple[Format, ...]) -> list[str]:
    """The outputs that are lists of sparse tensors in a variant with these output formats."""
    return [
        output.name
        for output, stored in zip(op.outputs, formats, strict=True)
        if output.type is Type.TENSOR_LIST and stored is not Format.DENSE
    ]


def check_written(
    op: Op,
    kernel: Kernel,
    namespace: tuple[str, ...],
    definitions: Definitions | None,
    diagnostics: Diagnostics,
) -> Written:
    """Without `definitions`, no C++ function is looked for."""

    def find(key: str, func: str, backend: str = "cpu") -> Definition | None:
        if definitions is None:
            return None
        # A build without CUDA needs no GPU kernel, and generates the same files if there is one.
        is_needed = backend == "cpu" or definitions.with_cuda
        with diagnostics.attempt(op.at(key), op.name) if is_needed else suppress(SpecError):
            return definitions.find(func, namespace, backend)
        return None

    variants: list[CheckedVariant] = []
    for variant in kernel.variants:
        with diagnostics.attempt(op.at("kernel.func"), op.name):
            inputs, outputs = _formats(op, kernel, variant)
            for earlier in variants:
                if earlier.inputs == inputs:
                    raise SpecError(
                        f"{quote(earlier.func)} and {quote(variant.func)} take the same formats"
                    )
                if sparse_lists(op, earlier.outputs) != sparse_lists(op, outputs):
                    raise SpecError("a list output must be sparse in every variant, or in none")
            function = kernel_function_name(variant.func)
            found = {b: d for b in variant.dtypes if (d := find("kernel.func", function, b))}
            variants.append(CheckedVariant(variant.func, inputs, outputs, variant.dtypes, found))

    infer_meta = op.infer_meta or InferMeta("", ())
    sets_dtype, default_dtype = _dtype_sources(op, kernel)
    if not sets_dtype and default_dtype is None:
        message = "nothing gives the kernel's dtype; name an argument in 'kernel.data_type'"
        diagnostics.report(op.at("kernel"), op.name, message)
    places = [arg.name for arg in op.args if arg.type is Type.PLACE]
    chosen_places = [name for name in kernel.backend if name in places]
    return Written(
        variants=tuple(variants),
        kernel_params=kernel.params,
        infer_meta=find("infer_meta.func", infer_meta.func) if op.infer_meta else None,
        infer_meta_params=infer_meta.params,
        sets_dtype=sets_dtype,
        default_dtype=default_dtype,
        place_argument=next(iter(chosen_places or ([] if op.tensors else places)), None),
    )


def _formats(
    op: Op, kernel: Kernel, variant: Variant
) -> tuple[dict[str, Format], tuple[Format, ...]]:
    if max(len(op.tensors), len(op.outputs)) > MAX_TENSORS:
        raise SpecError(f"a kernel takes and gives at most {MAX_TENSORS} tensors; use a Tensor[]")
    inputs = {arg.name: Format.DENSE for arg in op.tensors}
    if variant.inputs is None or variant.outputs is None:
        return inputs, (Format.DENSE,) * len(op.outputs)
    # Formats are listed for every tensor, or only for those that the kernel is passed.
    passed = [name for name in inputs if name in kernel.params]
    listed = list(inputs) if len(variant.inputs) == len(inputs) else passed
    if len(variant.inputs) != len(listed) or len(variant.outputs) != len(op.outputs):
        raise SpecError(
            f"{quote(variant.func)} needs {counted(len(inputs), 'input format')} and "
            f"{counted(len(op.outputs), 'output format')}"
        )
    inputs.update(zip(listed, variant.inputs, strict=True))
    if not any(arg.type is Type.TENSOR_LIST for arg in op.args):
        for name in sparse_lists(op, variant.outputs):
            raise SpecError(f"{quote(name)} is a sparse list, whose length needs a list argument")
    return inputs, variant.outputs


def _dtype_sources(op: Op, kernel: Kernel) -> tuple[tuple[str, ...], str | None]:
    """The arguments that choose the kernel's dtype, and the dtype when they do not."""
    if kernel.data_type or kernel.fixed_dtype:
        return kernel.data_type, kernel.fixed_dtype
    tensors = [arg.name for arg in op.tensors]
    transformed = [name for name in tensors if name not in op.skip_transform + op.no_need_buffer]
    attributes = [arg.name for arg in op.args if arg.type is Type.DATA_TYPE]
    if sources := transformed or tensors[:1] or attributes[:1]:
        return tuple(sources), None
    offered = {
        d for variant in kernel.variants for listed in variant.dtypes.values() for d in listed
    }
    return (), offered.pop() if len(offered) == 1 else None
