"""What a spec says, as frozen data with no C++ in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from codegen.diagnostics import Location


class Type(Enum):
    TENSOR = "Tensor"
    OPTIONAL_TENSOR = "Tensor?"
    TENSOR_LIST = "Tensor[]"
    BOOL = "bool"
    INT = "int"
    INT64 = "int64_t"
    DOUBLE = "float"
    STRING = "str"
    SCALAR = "Scalar"
    DATA_TYPE = "DataType"
    DATA_LAYOUT = "DataLayout"
    PLACE = "Place"
    BOOL_LIST = "bool[]"
    INT_LIST = "int[]"
    INT64_LIST = "int64_t[]"
    DOUBLE_LIST = "float[]"
    STRING_LIST = "str[]"
    SCALAR_LIST = "Scalar[]"

    @property
    def is_tensor(self) -> bool:
        return self in (Type.TENSOR, Type.OPTIONAL_TENSOR, Type.TENSOR_LIST)

    @property
    def is_number(self) -> bool:
        return self in (Type.BOOL, Type.INT, Type.INT64, Type.DOUBLE, Type.SCALAR)

    @property
    def item(self) -> "Type | None":
        """The type of a list's items."""
        return Type(self.value[:-2]) if self.value.endswith("[]") else None


class Format(Enum):
    DENSE = "dense"
    COO = "coo"
    CSR = "csr"


BACKENDS = ("cpu", "gpu")


@dataclass(frozen=True)
class Enumerator:
    """A dtype, layout or place: `DataType::FLOAT32` has the name FLOAT32, and a place CPU, GPU
    or, if it is undefined, none.
    """

    type: Type
    name: str


Constant = bool | int | float | str | Enumerator | tuple["Constant", ...]


@dataclass(frozen=True)
class Argument:
    name: str
    type: Type
    default: Constant | None = None


@dataclass(frozen=True)
class Output:
    name: str
    type: Type


@dataclass(frozen=True)
class Literal:
    """A constant in a `param` list."""

    value: bool | int | float


Param = str | Literal


@dataclass(frozen=True)
class InferMeta:
    func: str
    params: tuple[Param, ...]


@dataclass(frozen=True)
class Variant:
    """A kernel for one combination of formats."""

    func: str
    inputs: tuple[Format, ...] | None  # None if the spec names no formats: all are dense.
    outputs: tuple[Format, ...] | None
    dtypes: Mapping[str, tuple[str, ...]]  # By back end.


@dataclass(frozen=True)
class Kernel:
    variants: tuple[Variant, ...]
    params: tuple[Param, ...]
    data_type: tuple[str, ...] = ()  # Arguments.
    fixed_dtype: str | None = None
    backend: tuple[str, ...] = ()  # Arguments.
    layout: tuple[str, ...] = ()  # Arguments.


@dataclass(frozen=True)
class Forward:
    """The signature of the op that a `backward_op` differentiates."""

    name: str
    args: tuple[Argument, ...]
    outputs: tuple[Output, ...]


@dataclass(frozen=True, eq=False)
class Op:
    """One entry. Expressions are kept as text until they are checked."""

    name: str
    is_sparse: bool  # It comes from a sparse spec, and is called as sparse.name.
    family: str
    location: Location
    key_locations: Mapping[str, Location]  # "args", "kernel.func" and so on.
    args: tuple[Argument, ...]
    outputs: tuple[Output, ...]
    is_backward: bool = False
    is_private: bool = False  # Only the expressions of its family call it.
    # Keys whose errors are already reported. Checks that depend on them would only echo those.
    faulty_keys: frozenset[str] = frozenset()
    doc: str = ""
    example: str = ""

    infer_meta: InferMeta | None = None
    kernel: Kernel | None = None
    formula: str | None = None
    invoke: str | None = None
    values: str | None = None
    dtypes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Of a formula.

    optional: tuple[str, ...] = ()
    intermediate: tuple[str, ...] = ()
    inplace: Mapping[str, str] = field(default_factory=dict)  # Input to output.
    view: Mapping[str, str] = field(default_factory=dict)  # Input to output.
    skip_transform: tuple[str, ...] = ()
    support_trans_dtype: tuple[str, ...] = ()
    kernels_compute_shape: bool = False
    same_as_dense: bool = False

    grad: Mapping[str, str] = field(default_factory=dict)
    backward: tuple[str, ...] = ()
    forward: Forward | None = None
    no_need_buffer: tuple[str, ...] = ()
    derived_from: "Op | None" = None  # Of an op that the generator made for that one's gradient.

    @property
    def full_name(self) -> str:
        return f"sparse.{self.name}" if self.is_sparse else self.name

    @property
    def tensors(self) -> tuple[Argument, ...]:
        return tuple(arg for arg in self.args if arg.type.is_tensor)

    @property
    def attributes(self) -> tuple[Argument, ...]:
        return tuple(arg for arg in self.args if not arg.type.is_tensor)

    @property
    def returned(self) -> tuple[Output, ...]:
        return tuple(output for output in self.outputs if output.name not in self.intermediate)

    @property
    def is_inplace_only(self) -> bool:
        return self.name.endswith("_")

    def arg(self, name: str) -> Argument | None:
        return next((arg for arg in self.args if arg.name == name), None)

    def position(self, name: str) -> int:
        return [arg.name for arg in self.args].index(name)

    def at(self, key: str) -> Location:
        """Where a key is, or else its parent key, or else the entry."""
        parent = self.key_locations.get(key.partition(".")[0], self.location)
        return self.key_locations.get(key, parent)
