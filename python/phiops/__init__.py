"""phi: an operator library for dense, sparse and ragged tensors.

Every op of the specs is a function here, or in `phiops.sparse`; `op_names()` lists them.
"""

from phiops import io as io
from phiops import sparse as sparse
from phiops._by_name import ArgumentSchema as ArgumentSchema
from phiops._by_name import OutputSchema as OutputSchema
from phiops._by_name import Schema as Schema
from phiops._by_name import infer as infer
from phiops._by_name import schema as schema
from phiops._by_name import vjp as vjp
from phiops._core import DType as DType
from phiops._core import Error as Error
from phiops._core import FusedOp as FusedOp
from phiops._core import Plan as Plan
from phiops._core import Profile as Profile
from phiops._core import Program as Program
from phiops._core import Pullback as Pullback
from phiops._core import Tensor as Tensor
from phiops._core import __version__ as __version__
from phiops._core import get_cpu_fallback as get_cpu_fallback
from phiops._core import get_deterministic as get_deterministic
from phiops._core import get_isa as get_isa
from phiops._core import get_num_threads as get_num_threads
from phiops._core import gpu_count as gpu_count
from phiops._core import op_names as op_names
from phiops._core import placeholder as placeholder
from phiops._core import release_gpu_memory as release_gpu_memory
from phiops._core import seed as seed
from phiops._core import set_cpu_fallback as set_cpu_fallback
from phiops._core import set_deterministic as set_deterministic
from phiops._core import set_isa as set_isa
from phiops._core import set_num_threads as set_num_threads
from phiops._core import supported_isas as supported_isas
from phiops._core import synchronize as synchronize
from phiops._core import used_ops as used_ops
from phiops._exchange import asarray as asarray
from phiops._exchange import from_dlpack as from_dlpack
from phiops._install import cmake_dir as cmake_dir
from phiops._load_ops import load_ops as load_ops
from phiops._load_ops import load_plugin as load_plugin
from phiops._ops import *  # noqa: F403
from phiops._stream import stream as stream

bool = DType.bool
uint8 = DType.uint8
int8 = DType.int8
int16 = DType.int16
int32 = DType.int32
int64 = DType.int64
float16 = DType.float16
bfloat16 = DType.bfloat16
float32 = DType.float32
float64 = DType.float64
complex64 = DType.complex64
complex128 = DType.complex128
