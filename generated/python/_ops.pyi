# Generated from the op specs. Do not edit.

import builtins
from collections.abc import Sequence

from phiops._core import DType, Tensor, _Array, _DTypeLike, _Integers, _Layout, _TensorLike

def add(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x + y. Integers wrap."""

def add_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`add` in place: the result goes into x."""

def subtract(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x - y. Integers wrap."""

def subtract_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`subtract` in place: the result goes into x."""

def multiply(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times y. Integers wrap."""

def multiply_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`multiply` in place: the result goes into x."""

def divide(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x / y. Integers truncate towards zero, and an integer divisor of 0 is an error."""

def divide_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`divide` in place: the result goes into x."""

def negative(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """-x."""

def negative_(
    x: _Array,
) -> Tensor:
    """`negative` in place: the result goes into x."""

def scale(
    x: _TensorLike,
    scale: builtins.complex = 1.0,
    bias: builtins.complex = 0.0,
    bias_after_scale: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times `scale`, with `bias` added after or before. An integer tensor stays one if both numbers
    are whole, and becomes float32 otherwise.
    """

def scale_(
    x: _Array,
    scale: builtins.complex = 1.0,
    bias: builtins.complex = 0.0,
    bias_after_scale: builtins.bool = True,
) -> Tensor:
    """`scale` in place: the result goes into x."""

def square(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times x."""

def square_(
    x: _Array,
) -> Tensor:
    """`square` in place: the result goes into x."""

def abs(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The magnitude of x."""

def abs_(
    x: _Array,
) -> Tensor:
    """`abs` in place: the result goes into x."""

def maximum(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greater of x and y; NaN if either is."""

def minimum(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The lesser of x and y; NaN if either is."""

def where(
    condition: _TensorLike,
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where the bool tensor `condition` is true, and y elsewhere."""

def where_(
    condition: _TensorLike,
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`where` in place: the result goes into x."""

def equal(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x == y, as a bool tensor."""

def not_equal(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x != y, as a bool tensor."""

def less_than(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x < y, as a bool tensor."""

def less_equal(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x <= y, as a bool tensor."""

def greater_than(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x > y, as a bool tensor."""

def greater_equal(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x >= y, as a bool tensor."""

def isnan(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x, or either part of a complex x, is NaN, as a bool tensor."""

def sqrt(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The square root of x."""

def sqrt_(
    x: _Array,
) -> Tensor:
    """`sqrt` in place: the result goes into x."""

def exp(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """e to the power of x."""

def exp_(
    x: _Array,
) -> Tensor:
    """`exp` in place: the result goes into x."""

def log(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The natural logarithm of x."""

def log_(
    x: _Array,
) -> Tensor:
    """`log` in place: the result goes into x."""

def tanh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The hyperbolic tangent of x."""

def tanh_(
    x: _Array,
) -> Tensor:
    """`tanh` in place: the result goes into x."""

def expm1(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """exp(x) - 1, without the loss of digits near 0."""

def expm1_(
    x: _Array,
) -> Tensor:
    """`expm1` in place: the result goes into x."""

def log1p(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """log(1 + x), without the loss of digits near 0."""

def log1p_(
    x: _Array,
) -> Tensor:
    """`log1p` in place: the result goes into x."""

def pow(
    x: _TensorLike,
    y: builtins.complex = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x to the power of y, with the special cases of C's `pow`. y is first rounded to the dtype in which
    x is computed.
    """

def pow_(
    x: _Array,
    y: builtins.complex = 1.0,
) -> Tensor:
    """`pow` in place: the result goes into x."""

def elementwise_pow(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x to the power of y, with the special cases of C's `pow`. Integers wrap, and their negative
    powers are truncated towards zero; that of 0 is 0.
    """

def elementwise_pow_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`elementwise_pow` in place: the result goes into x."""

def sin(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sine of x, which is in radians."""

def sin_(
    x: _Array,
) -> Tensor:
    """`sin` in place: the result goes into x."""

def cos(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The cosine of x, which is in radians."""

def cos_(
    x: _Array,
) -> Tensor:
    """`cos` in place: the result goes into x."""

def tan(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The tangent of x, which is in radians."""

def tan_(
    x: _Array,
) -> Tensor:
    """`tan` in place: the result goes into x."""

def asin(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse sine of x, from -pi/2 to pi/2. NaN outside [-1, 1]."""

def asin_(
    x: _Array,
) -> Tensor:
    """`asin` in place: the result goes into x."""

def acos(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse cosine of x, from 0 to pi. NaN outside [-1, 1]."""

def acos_(
    x: _Array,
) -> Tensor:
    """`acos` in place: the result goes into x."""

def atan(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse tangent of x, from -pi/2 to pi/2."""

def atan_(
    x: _Array,
) -> Tensor:
    """`atan` in place: the result goes into x."""

def sinh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The hyperbolic sine of x."""

def sinh_(
    x: _Array,
) -> Tensor:
    """`sinh` in place: the result goes into x."""

def cosh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The hyperbolic cosine of x."""

def cosh_(
    x: _Array,
) -> Tensor:
    """`cosh` in place: the result goes into x."""

def asinh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse hyperbolic sine of x."""

def asinh_(
    x: _Array,
) -> Tensor:
    """`asinh` in place: the result goes into x."""

def acosh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse hyperbolic cosine of x. NaN below 1."""

def acosh_(
    x: _Array,
) -> Tensor:
    """`acosh` in place: the result goes into x."""

def atanh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse hyperbolic tangent of x. NaN outside [-1, 1]."""

def atanh_(
    x: _Array,
) -> Tensor:
    """`atanh` in place: the result goes into x."""

def sigmoid(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """1 / (1 + exp(-x))."""

def sigmoid_(
    x: _Array,
) -> Tensor:
    """`sigmoid` in place: the result goes into x."""

def relu(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is positive, and 0 elsewhere. NaN stays."""

def relu_(
    x: _Array,
) -> Tensor:
    """`relu` in place: the result goes into x."""

def relu6(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, brought within [0, 6]. NaN stays."""

def relu6_(
    x: _Array,
) -> Tensor:
    """`relu6` in place: the result goes into x."""

def leaky_relu(
    x: _TensorLike,
    negative_slope: builtins.float = 0.02,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is positive, and x times `negative_slope` elsewhere."""

def leaky_relu_(
    x: _Array,
    negative_slope: builtins.float = 0.02,
) -> Tensor:
    """`leaky_relu` in place: the result goes into x."""

def silu(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times its sigmoid."""

def silu_(
    x: _Array,
) -> Tensor:
    """`silu` in place: the result goes into x."""

def gelu(
    x: _TensorLike,
    approximate: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times the normal distribution function at x. If `approximate`, that function is taken as
    (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
    """

def swish(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `silu`."""

def mish(
    x: _TensorLike,
    lambda_: builtins.float = 20.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times `tanh(softplus(x, threshold=lambda))`."""

def elu(
    x: _TensorLike,
    alpha: builtins.float = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is positive, and `alpha` (exp(x) - 1) elsewhere."""

def elu_(
    x: _Array,
    alpha: builtins.float = 1.0,
) -> Tensor:
    """`elu` in place: the result goes into x."""

def celu(
    x: _TensorLike,
    alpha: builtins.float = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is positive, and `alpha` (exp(x / `alpha`) - 1) elsewhere."""

def selu(
    x: _TensorLike,
    scale: builtins.float = 1.0507009873554805,
    alpha: builtins.float = 1.6732632423543772,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The product of `scale` and `elu(x, alpha)`. The defaults keep a mean of 0 and a variance of 1."""

def softplus(
    x: _TensorLike,
    beta: builtins.float = 1.0,
    threshold: builtins.float = 20.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """log(1 + exp(`beta` x)) / `beta`, or x where `beta` x is above `threshold`."""

def logsigmoid(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The logarithm of the sigmoid of x."""

def softsign(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x / (1 + |x|)."""

def stanh(
    x: _TensorLike,
    scale_a: builtins.float = 0.67,
    scale_b: builtins.float = 1.7159,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The tanh of `scale_a` x, times `scale_b`."""

def hardsigmoid(
    x: _TensorLike,
    slope: builtins.float = 0.2,
    offset: builtins.float = 0.5,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times `slope`, plus `offset`, brought within [0, 1]. NaN stays."""

def hardswish(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times `relu6(x + 3)` / 6."""

def hardtanh(
    x: _TensorLike,
    t_min: builtins.float = 0.0,
    t_max: builtins.float = 24.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `clip(x, t_min, t_max)`."""

def hardtanh_(
    x: _Array,
    t_min: builtins.float = 0.0,
    t_max: builtins.float = 24.0,
) -> Tensor:
    """`hardtanh` in place: the result goes into x."""

def softshrink(
    x: _TensorLike,
    threshold: builtins.float = 0.5,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x moved towards 0 by `threshold`, and no further than 0."""

def hardshrink(
    x: _TensorLike,
    threshold: builtins.float = 0.5,
    *,
    out: _Array | None = None,
) -> Tensor:
    """0 where |x| is below `threshold`, and x elsewhere."""

def tanh_shrink(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x - tanh(x). Its error is that of tanh(x), which near 0 is far more than its own last place."""

def thresholded_relu(
    x: _TensorLike,
    threshold: builtins.float = 1.0,
    value: builtins.float = 0.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is above `threshold`, and `value` elsewhere. NaN stays."""

def thresholded_relu_(
    x: _Array,
    threshold: builtins.float = 1.0,
    value: builtins.float = 0.0,
) -> Tensor:
    """`thresholded_relu` in place: the result goes into x."""

def floor(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greatest whole number that is not above x."""

def floor_(
    x: _Array,
) -> Tensor:
    """`floor` in place: the result goes into x."""

def ceil(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The least whole number that is not below x."""

def ceil_(
    x: _Array,
) -> Tensor:
    """`ceil` in place: the result goes into x."""

def trunc(
    input: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The number without its fraction."""

def trunc_(
    input: _Array,
) -> Tensor:
    """`trunc` in place: the result goes into input."""

def round(
    x: _TensorLike,
    decimals: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The multiple of 10^-`decimals` that is nearest to x. Ties go to the even one."""

def round_(
    x: _Array,
    decimals: builtins.int = 0,
) -> Tensor:
    """`round` in place: the result goes into x."""

def nextafter(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The number that comes after x on the way to y."""

def sign(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """1 where x is positive and -1 where it is negative. Zeros and NaN stay."""

def copysign(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The magnitude of x with the sign of y, which may be that of a zero."""

def copysign_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`copysign` in place: the result goes into x."""

def heaviside(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """0 where x is negative, y where it is 0, and 1 where it is positive. NaN stays."""

def atan2(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The angle, from -pi to pi, of the point that is x up and y to the right, as C's `atan2` has it."""

def remainder(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """What `floor_divide` leaves. It has the sign of y. An integer divisor of 0 is an error."""

def remainder_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`remainder` in place: the result goes into x."""

def floor_divide(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x / y, rounded down as Python's `//` does. An integer divisor of 0 is an error."""

def floor_divide_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`floor_divide` in place: the result goes into x."""

def reciprocal(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """1 / x."""

def reciprocal_(
    x: _Array,
) -> Tensor:
    """`reciprocal` in place: the result goes into x."""

def rsqrt(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """1 / sqrt(x)."""

def rsqrt_(
    x: _Array,
) -> Tensor:
    """`rsqrt` in place: the result goes into x."""

def log2(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The logarithm of x to the base 2."""

def log2_(
    x: _Array,
) -> Tensor:
    """`log2` in place: the result goes into x."""

def log10(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The logarithm of x to the base 10."""

def log10_(
    x: _Array,
) -> Tensor:
    """`log10` in place: the result goes into x."""

def logit(
    x: _TensorLike,
    eps: builtins.float = 1e-06,
    *,
    out: _Array | None = None,
) -> Tensor:
    """log(x / (1 - x)), with x first brought within [`eps`, 1 - `eps`]. If `eps` is 0, it is NaN
    outside [0, 1].
    """

def logit_(
    x: _Array,
    eps: builtins.float = 1e-06,
) -> Tensor:
    """`logit` in place: the result goes into x."""

def erf(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The error function of x."""

def erf_(
    x: _Array,
) -> Tensor:
    """`erf` in place: the result goes into x."""

def clip(
    x: _TensorLike,
    min: builtins.complex,
    max: builtins.complex,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, brought within [`min`, `max`], or `max` if that is the lesser. NaN stays. An integer tensor
    stays one if both numbers are whole, and becomes float32 otherwise.
    """

def clip_(
    x: _Array,
    min: builtins.complex,
    max: builtins.complex,
) -> Tensor:
    """`clip` in place: the result goes into x."""

def fmax(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greater of x and y; if one is NaN, the other."""

def fmin(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The lesser of x and y; if one is NaN, the other."""

def lerp(
    x: _TensorLike,
    y: _TensorLike,
    weight: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x + `weight` (y - x). It is exactly x at a weight of 0, and y at 1."""

def lerp_(
    x: _Array,
    y: _TensorLike,
    weight: _TensorLike,
) -> Tensor:
    """`lerp` in place: the result goes into x."""

def increment(
    x: _TensorLike,
    value: builtins.float = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x + `value`, as `scale` computes it."""

def increment_(
    x: _Array,
    value: builtins.float = 1.0,
) -> Tensor:
    """`increment` in place: the result goes into x."""

def isinf(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x is infinite, as a bool tensor."""

def isfinite(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x is neither infinite nor NaN, as a bool tensor."""

def isclose(
    x: _TensorLike,
    y: _TensorLike,
    rtol: builtins.complex = 1e-05,
    atol: builtins.complex = 1e-08,
    equal_nan: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether |x - y| is at most `atol` + `rtol` |y|, as a bool tensor. An infinity is close to itself
    alone, and NaN to NaN if `equal_nan`.
    """

def logical_and(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether both x and y are other than 0, as a bool tensor."""

def logical_and_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`logical_and` in place: the result goes into x."""

def logical_or(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x or y is other than 0, as a bool tensor."""

def logical_or_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`logical_or` in place: the result goes into x."""

def logical_xor(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether just one of x and y is other than 0, as a bool tensor."""

def logical_xor_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`logical_xor` in place: the result goes into x."""

def logical_not(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x is 0, as a bool tensor."""

def logical_not_(
    x: _Array,
) -> Tensor:
    """`logical_not` in place: the result goes into x."""

def bitwise_and(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The bits that are set in both x and y."""

def bitwise_and_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`bitwise_and` in place: the result goes into x."""

def bitwise_or(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The bits that are set in x or y."""

def bitwise_or_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`bitwise_or` in place: the result goes into x."""

def bitwise_xor(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The bits that are set in just one of x and y."""

def bitwise_xor_(
    x: _Array,
    y: _TensorLike,
) -> Tensor:
    """`bitwise_xor` in place: the result goes into x."""

def bitwise_not(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The bits that are not set in x."""

def bitwise_not_(
    x: _Array,
) -> Tensor:
    """`bitwise_not` in place: the result goes into x."""

def bitwise_left_shift(
    x: _TensorLike,
    y: _TensorLike,
    is_arithmetic: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x shifted left by y bits, which is the same whether or not it `is_arithmetic`. A negative y, like
    one that is too large, shifts all bits out.
    """

def bitwise_left_shift_(
    x: _Array,
    y: _TensorLike,
    is_arithmetic: builtins.bool = True,
) -> Tensor:
    """`bitwise_left_shift` in place: the result goes into x."""

def bitwise_right_shift(
    x: _TensorLike,
    y: _TensorLike,
    is_arithmetic: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x shifted right by y bits, and filled with its sign if `is_arithmetic`, or else with zeros. A
    negative y, like one that is too large, shifts all bits out.
    """

def bitwise_right_shift_(
    x: _Array,
    y: _TensorLike,
    is_arithmetic: builtins.bool = True,
) -> Tensor:
    """`bitwise_right_shift` in place: the result goes into x."""

def complex(
    real: _TensorLike,
    imag: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The complex numbers with these parts, which broadcast."""

def real(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of the real parts of x."""

def imag(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of the imaginary parts of x."""

def as_real(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x with one more axis, which holds each element's real and imaginary part."""

def as_complex(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The complex numbers whose parts lie along the last axis of x. It is a view if the strides allow."""

def conj(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with its imaginary part negated, if it has one."""

def angle(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The argument of a complex x, from -pi to pi."""

def erfinv(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse of `erf`. NaN outside [-1, 1]."""

def erfinv_(
    x: _Array,
) -> Tensor:
    """`erfinv` in place: the result goes into x."""

def lgamma(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The logarithm of the magnitude of the gamma function of x."""

def lgamma_(
    x: _Array,
) -> Tensor:
    """`lgamma` in place: the result goes into x."""

def gammaln(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `lgamma`."""

def gammaln_(
    x: _Array,
) -> Tensor:
    """`gammaln` in place: the result goes into x."""

def digamma(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The derivative of `lgamma`. NaN at the negative whole numbers."""

def digamma_(
    x: _Array,
) -> Tensor:
    """`digamma` in place: the result goes into x."""

def polygamma(
    x: _TensorLike,
    n: builtins.int,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The nth derivative of `digamma`, for an n from 0 to 100."""

def polygamma_(
    x: _Array,
    n: builtins.int,
) -> Tensor:
    """`polygamma` in place: the result goes into x."""

def i0(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The modified Bessel function of the first kind, of order 0."""

def i0_(
    x: _Array,
) -> Tensor:
    """`i0` in place: the result goes into x."""

def i0e(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """exp(-|x|) times `i0(x)`, which does not overflow."""

def i1(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The modified Bessel function of the first kind, of order 1."""

def i1e(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """exp(-|x|) times `i1(x)`, which does not overflow."""

def full(
    shape: _Integers,
    value: builtins.complex,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """A tensor with `value` everywhere."""

def zeros(
    shape: _Integers,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """A tensor of zeros."""

def ones(
    shape: _Integers,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """A tensor of ones."""

def full_like(
    x: _TensorLike,
    value: builtins.complex,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A tensor with the shape, layout and LoD of x, and `value` everywhere. `dtype` defaults to x's."""

def zeros_like(
    x: _TensorLike,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Zeros with the shape, layout and LoD of x. `dtype` defaults to x's."""

def assign(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A contiguous copy of x."""

def assign_(
    x: _Array,
) -> Tensor:
    """`assign` in place: the result goes into x."""

def cast(
    x: _TensorLike,
    dtype: _DTypeLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A copy of x in another dtype. Integers wrap. Floating values truncate towards zero and saturate
    on the way to an integer, and NaN gives 0. Complex values lose their imaginary part.
    """

def empty(
    shape: _Integers,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """A tensor whose elements are unspecified until they are written."""

def empty_like(
    x: _TensorLike,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Unspecified elements with the shape, layout and LoD of x. `dtype` defaults to x's."""

def ones_like(
    x: _TensorLike,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Ones with the shape, layout and LoD of x. `dtype` defaults to x's."""

def fill(
    x: _TensorLike,
    value: builtins.complex = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with `value` in place of every element."""

def fill_(
    x: _Array,
    value: builtins.complex = 0,
) -> Tensor:
    """`fill` in place: the result goes into x."""

def arange(
    start: _TensorLike,
    end: _TensorLike,
    step: _TensorLike | None = None,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The numbers from `start` up to, but not including, `end`, `step` apart, or else 1. Each tensor
    has one element, and `dtype` defaults to the one that they promote to. Whole numbers are computed
    exactly and others in float64, and then cast. Plain numbers go to `arange_with_numbers`.
    """

def arange_with_numbers(
    start: builtins.complex,
    end: builtins.complex,
    step: builtins.complex = 1,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`arange` of plain numbers, whose size a program knows. `dtype` defaults to int64, or to float32
    if a number is floating.
    """

def linspace(
    start: _TensorLike,
    stop: _TensorLike,
    number: _TensorLike,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`number` evenly spaced numbers, of which the first is `start` and the last `stop`, computed in
    float64 and then cast. Each tensor has one element. `dtype` defaults to the one that `start` and
    `stop` promote to if it is floating, and else to float32. Plain numbers go to
    `linspace_with_numbers`.
    """

def linspace_with_numbers(
    start: builtins.complex,
    stop: builtins.complex,
    number: builtins.int,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`linspace` of plain numbers, whose size a program knows."""

def logspace(
    start: _TensorLike,
    stop: _TensorLike,
    num: _TensorLike,
    base: _TensorLike | None = None,
    dtype: _DTypeLike | None = None,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`base`, or else 10, to the power of each number that `linspace` would give before its cast.
    Plain numbers go to `logspace_with_numbers`.
    """

def logspace_with_numbers(
    start: builtins.complex,
    stop: builtins.complex,
    num: builtins.int,
    base: builtins.float = 10.0,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`logspace` of plain numbers, whose size a program knows."""

def reshape(
    x: _TensorLike,
    shape: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The elements of x, in row-major order, under another shape: a view if the strides allow, and
    else a copy. One size may be -1, and is then inferred. A 0 keeps the size that x has on that
    axis, unless x is empty.
    """

def reshape_(
    x: _Array,
    shape: _Integers,
) -> Tensor:
    """`reshape` in place: the result goes into x."""

def reshape_as(
    x: _TensorLike,
    target: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x reshaped to the shape of `target`."""

def squeeze(
    x: _TensorLike,
    axis: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x without those of the listed axes that have size 1. An empty list means all axes. A
    listed axis whose size is a symbol is taken to have size 1.
    """

def squeeze_(
    x: _Array,
    axis: _Integers = [],
) -> Tensor:
    """`squeeze` in place: the result goes into x."""

def unsqueeze(
    x: _TensorLike,
    axis: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x with axes of size 1 inserted one after the other, so each place in `axis` counts the
    axes inserted before it.
    """

def unsqueeze_(
    x: _Array,
    axis: _Integers = [],
) -> Tensor:
    """`unsqueeze` in place: the result goes into x."""

def expand(
    x: _TensorLike,
    shape: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x broadcast to `shape`, in which -1 keeps the size that x has."""

def expand_as(
    x: _TensorLike,
    y: _TensorLike | None = None,
    target_shape: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x broadcast to the shape of y or, without y, to `target_shape`."""

def numel(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The number of elements of x, as an int64 tensor of rank 0."""

def transpose(
    x: _TensorLike,
    perm: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x whose axis i is the axis `perm[i]` of x."""

def transpose_(
    x: _Array,
    perm: _Integers,
) -> Tensor:
    """`transpose` in place: the result goes into x."""

def slice(
    input: _TensorLike,
    axes: _Integers,
    starts: _Integers,
    ends: _Integers,
    infer_flags: _Integers = [],
    decrease_axis: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of `input` from `starts[i]` up to `ends[i]` on each axis `axes[i]`. As in Python, negative
    bounds count from the end, and bounds beyond an axis stop at it. The axes in `decrease_axis` must
    then have size 1, and are dropped. `infer_flags` is ignored.
    """

def strided_slice(
    x: _TensorLike,
    axes: _Integers,
    starts: _Integers,
    ends: _Integers,
    strides: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x that takes Python's `starts[i]:ends[i]:strides[i]` on each axis `axes[i]`. A negative
    stride goes backwards, and reaches the first element if the end lies before it.
    """

def concat(
    x: Sequence[_TensorLike],
    axis: builtins.complex = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The tensors of x, one after the other along `axis`, in the dtype that they promote to. On axis 0,
    LoDs are joined too if all the tensors have the same number of levels.
    """

def split(
    x: _TensorLike,
    sections: _Integers,
    axis: builtins.complex = 0,
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """Copies of the consecutive parts of x whose sizes along `axis` are `sections`. One size may be -1,
    and that part takes the rest.
    """

def shape(
    input: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sizes of `input`, as an int32 vector."""

def shape64(
    input: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sizes of `input`, as an int64 vector."""

def is_empty(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x has no elements, as a bool tensor of rank 0."""

def flatten(
    x: _TensorLike,
    start_axis: builtins.int = 1,
    stop_axis: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with its axes from `start_axis` to `stop_axis`, both included, made into one: a view if the
    strides allow, and else a copy. A tensor of rank 0 becomes a vector.
    """

def flatten_(
    x: _Array,
    start_axis: builtins.int = 1,
    stop_axis: builtins.int = 1,
) -> Tensor:
    """`flatten` in place: the result goes into x."""

def trans_layout(
    x: _TensorLike,
    perm: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A contiguous copy of `transpose(x, perm)`."""

def pixel_shuffle(
    x: _TensorLike,
    upscale_factor: builtins.int = 1,
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Spreads each r * r consecutive channels of a pixel over a square of r x r pixels, where r is
    `upscale_factor`: `[N, C * r * r, H, W]` becomes `[N, C, H * r, W * r]`. `data_format` is NCHW or
    NHWC.
    """

def pixel_unshuffle(
    x: _TensorLike,
    downscale_factor: builtins.int = 1,
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Undoes `pixel_shuffle`."""

def channel_shuffle(
    x: _TensorLike,
    groups: builtins.int,
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Cuts the channels of a batch of images into `groups` equal groups, and takes one from each in
    turn. `data_format` is NCHW or NHWC.
    """

def shuffle_channel(
    x: _TensorLike,
    group: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`channel_shuffle` in NCHW."""

def stack(
    x: Sequence[_TensorLike],
    axis: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The tensors of x, which have one shape, side by side along the new axis `axis`, in the dtype that
    they promote to.
    """

def unstack(
    x: _TensorLike,
    axis: builtins.int = 0,
    num: builtins.int = 0,
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """A copy of each slice of x along `axis`, without that axis. A `num` other than 0 must be their
    number, and lets a program record the op while that size is unknown.
    """

def unbind(
    input: _TensorLike,
    axis: builtins.int = 0,
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """A view of each slice of `input` along `axis`, without that axis."""

def split_with_num(
    x: _TensorLike,
    num: builtins.int,
    axis: builtins.complex = 0,
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """Copies of the `num` equal, consecutive parts of x along `axis`."""

def add_n(
    inputs: Sequence[_TensorLike],
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum of tensors of one shape, from the first to the last, in the dtype that they promote to.
    Halves are summed in float32.
    """

def tile(
    x: _TensorLike,
    repeat_times: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """x repeated as a whole, `repeat_times[i]` times along axis i. The shorter of that list and the
    shape of x gets ones in front.
    """

def repeat_interleave(
    x: _TensorLike,
    repeats: builtins.int,
    axis: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with each slice along `axis` repeated `repeats` times in a row."""

def repeat_interleave_with_tensor_index(
    x: _TensorLike,
    repeats: _TensorLike,
    axis: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with slice i along `axis` repeated `repeats[i]` times, for an int32 or int64 vector."""

def broadcast_tensors(
    input: Sequence[_TensorLike],
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """A view of each tensor in the shape that all of them broadcast to."""

def meshgrid(
    inputs: Sequence[_TensorLike],
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """For vectors of one dtype, views with an axis for each. View i runs through vector i along axis i,
    and is constant along the others. A tensor of rank 0 counts as a vector of one element.
    """

def tensor_unfold(
    input: _TensorLike,
    axis: builtins.int,
    size: builtins.int,
    step: builtins.int,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of the windows of `size` elements that start every `step` elements along `axis`. That axis
    then counts the windows, and a new last axis runs through each.
    """

def flip(
    x: _TensorLike,
    axis: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A copy of x that runs backwards along each of the listed axes."""

def reverse(
    x: _TensorLike,
    axis: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `flip`."""

def roll(
    x: _TensorLike,
    shifts: _Integers = [],
    axis: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """x moved by `shifts[i]` places along each axis `axis[i]`. What leaves at one end comes in at the
    other. Without axes, one shift moves all the elements in row-major order.
    """

def pad(
    x: _TensorLike,
    paddings: _Integers,
    pad_value: builtins.complex = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with `paddings[2 * i]` elements of `pad_value` before it and `paddings[2 * i + 1]` after it, on
    each axis i. A negative number cuts elements off.
    """

def pad3d(
    x: _TensorLike,
    paddings: _Integers,
    mode: builtins.str = 'constant',
    pad_value: builtins.float = 0.0,
    data_format: builtins.str = 'NCDHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Pads the width, height and depth of x, in that order, each by two numbers of `paddings` as `pad`
    does. `data_format` is NCDHW or NDHWC. The mode `constant` pads with `pad_value`, `reflect`
    mirrors x about its edge element, `replicate` repeats that element, and `circular` goes on from
    the other end.
    """

def crop(
    x: _TensorLike,
    shape: _Integers = [],
    offsets: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A copy of the box of x that has `shape` and starts at `offsets`, which default to zeros. A size of
    -1 reaches to the end of its axis.
    """

def tril(
    x: _TensorLike,
    diagonal: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Each matrix of x with zeros above the diagonal `diagonal`. The main one is 0, and those above it
    are positive.
    """

def tril_(
    x: _Array,
    diagonal: builtins.int = 0,
) -> Tensor:
    """`tril` in place: the result goes into x."""

def triu(
    x: _TensorLike,
    diagonal: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Each matrix of x with zeros below the diagonal `diagonal`, which counts as in `tril`."""

def triu_(
    x: _Array,
    diagonal: builtins.int = 0,
) -> Tensor:
    """`triu` in place: the result goes into x."""

def tril_indices(
    rows: builtins.int,
    cols: builtins.int,
    offset: builtins.int = 0,
    dtype: _DTypeLike = DType.int64,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The rows, and under them the columns, of the elements that `tril` keeps of a matrix, in row-major
    order.
    """

def triu_indices(
    row: builtins.int,
    col: builtins.int,
    offset: builtins.int = 0,
    dtype: _DTypeLike = DType.int64,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The rows, and under them the columns, of the elements that `triu` keeps of a matrix, in row-major
    order.
    """

def diagonal(
    x: _TensorLike,
    offset: builtins.int = 0,
    axis1: builtins.int = 0,
    axis2: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of the elements of x whose index on `axis2` is that on `axis1` plus `offset`. The two axes
    are dropped, and a new last one runs along the diagonal.
    """

def diag_embed(
    input: _TensorLike,
    offset: builtins.int = 0,
    dim1: builtins.int = -2,
    dim2: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Zeros, with square matrices on the axes `dim1` and `dim2`, of which `input` is the `diagonal`."""

def diag(
    x: _TensorLike,
    offset: builtins.int = 0,
    padding_value: builtins.float = 0.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Of a matrix, a copy of the diagonal `offset`. Of a vector or a single number, the square matrix
    with x on that diagonal and `padding_value` elsewhere.
    """

def eye(
    num_rows: builtins.complex,
    num_columns: builtins.complex = -1,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A matrix with ones on its main diagonal and zeros elsewhere. -1 columns make it square."""

def fill_diagonal(
    x: _TensorLike,
    value: builtins.float = 0.0,
    offset: builtins.int = 0,
    wrap: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with `value` wherever all indices are equal, but for the last, which is `offset` greater. Beyond
    rank 2, all sizes must be equal. With `wrap`, a matrix of n columns starts again every n + 1 rows.
    """

def fill_diagonal_(
    x: _Array,
    value: builtins.float = 0.0,
    offset: builtins.int = 0,
    wrap: builtins.bool = False,
) -> Tensor:
    """`fill_diagonal` in place: the result goes into x."""

def fill_diagonal_tensor(
    x: _TensorLike,
    y: _TensorLike,
    offset: builtins.int = 0,
    dim1: builtins.int = 0,
    dim2: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with y, cast to its dtype, in place of `diagonal(x, offset, dim1, dim2)`."""

def fill_diagonal_tensor_(
    x: _Array,
    y: _TensorLike,
    offset: builtins.int = 0,
    dim1: builtins.int = 0,
    dim2: builtins.int = 1,
) -> Tensor:
    """`fill_diagonal_tensor` in place: the result goes into x."""

def gather(
    x: _TensorLike,
    index: _TensorLike,
    axis: builtins.complex = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The slices of x at `index` along `axis`. `index` is an int32 or int64 vector or column, in which
    negative values count from the end. An index of rank 0 drops the axis.
    """

def embedding(
    x: _TensorLike,
    weight: _TensorLike,
    padding_idx: builtins.int = -1,
    sparse: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The row of the matrix `weight` for each int32 or int64 id in x. The id `padding_idx` gives zeros
    and gets no gradient; -1 means that there is none. With `sparse`, the gradient of `weight` is a
    coalesced COO tensor that stores only the rows that were used.
    """

def index_select(
    x: _TensorLike,
    index: _TensorLike,
    axis: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`gather`, under the name that Paddle and PyTorch also have for it."""

def nonzero(
    condition: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The int64 indices of the elements that are not 0, in row-major order: a row for each element and
    a column for each axis. NaN is not 0.
    """

def masked_select(
    x: _TensorLike,
    mask: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The elements of x where the bool tensor `mask` is true, as a vector in row-major order. The two
    broadcast.
    """

def one_hot(
    x: _TensorLike,
    num_classes: builtins.complex,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each class in x, `num_classes` float32 elements along a new last axis: 1 at that class, and
    0 at the others.
    """

def shard_index(
    input: _TensorLike,
    index_num: builtins.int,
    nshards: builtins.int,
    shard_id: builtins.int,
    ignore_value: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Cuts the ids below `index_num` into `nshards` runs of `ceil(index_num / nshards)`. An id of the
    run `shard_id` gives its place in that run, and any other gives `ignore_value`.
    """

def gather_nd(
    x: _TensorLike,
    index: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The slice of x at each tuple along the last axis of `index`, which is int32 or int64. A tuple of
    k indices counts along the first k axes of x, and negative ones count from the end.
    """

def scatter_nd_add(
    x: _TensorLike,
    index: _TensorLike,
    updates: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, with each slice of `updates` added where `gather_nd` would take it from."""

def scatter(
    x: _TensorLike,
    index: _TensorLike,
    updates: _TensorLike,
    overwrite: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, with the rows at `index` replaced by those of `updates`. `index` is as in `gather`. A row
    that it names several times gets the last of its updates or, without `overwrite`, their sum.
    """

def scatter_(
    x: _Array,
    index: _TensorLike,
    updates: _TensorLike,
    overwrite: builtins.bool = True,
) -> Tensor:
    """`scatter` in place: the result goes into x."""

def index_add(
    x: _TensorLike,
    index: _TensorLike,
    add_value: _TensorLike,
    axis: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, with each slice of `add_value` along `axis` added where `gather` would take it from."""

def index_add_(
    x: _Array,
    index: _TensorLike,
    add_value: _TensorLike,
    axis: builtins.int = 0,
) -> Tensor:
    """`index_add` in place: the result goes into x."""

def index_put(
    x: _TensorLike,
    indices: Sequence[_TensorLike],
    value: _TensorLike,
    accumulate: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x after NumPy's `x[tuple(indices)] = value`. The indices count along the first axes of x. Each
    is int32 or int64, and they broadcast together; a bool mask stands for the indices of its true
    elements. `value` broadcasts to what they pick. An element that is picked several times gets the
    last of its values or, with `accumulate`, has them all added to it.
    """

def index_put_(
    x: _Array,
    indices: Sequence[_TensorLike],
    value: _TensorLike,
    accumulate: builtins.bool = False,
) -> Tensor:
    """`index_put` in place: the result goes into x."""

def take_along_axis(
    arr: _TensorLike,
    indices: _TensorLike,
    axis: builtins.int,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each element of `indices`, the element of `arr` at the same position, but with that value
    for `axis`. Negative values count from the end. `indices` is int32 or int64, has the rank of
    `arr`, and is no larger along the other axes. It is not broadcast.
    """

def index_sample(
    x: _TensorLike,
    index: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each row of the matrix x, its elements at that row of `index`."""

def put_along_axis(
    arr: _TensorLike,
    indices: _TensorLike,
    values: _TensorLike,
    axis: builtins.int,
    reduce: builtins.str = 'assign',
    include_self: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`arr`, with each of `values`, which broadcasts to `indices`, put where `take_along_axis` would
    take it from. With `reduce` \"assign\", an element gets the last value that reaches it. With
    \"add\", \"mul\" or \"multiply\", \"mean\", \"amax\" and \"amin\" it gets that reduction of them all and,
    if `include_self`, of itself. A mean of integers truncates, and ties share a gradient evenly.
    """

def put_along_axis_(
    arr: _Array,
    indices: _TensorLike,
    values: _TensorLike,
    axis: builtins.int,
    reduce: builtins.str = 'assign',
    include_self: builtins.bool = True,
) -> Tensor:
    """`put_along_axis` in place: the result goes into arr."""

def multiplex(
    inputs: Sequence[_TensorLike],
    index: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Row i of the input that `index[i]` numbers, for each element of that vector or column."""

def segment_pool(
    x: _TensorLike,
    segment_ids: _TensorLike,
    pooltype: builtins.str = 'SUM',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Row i is the \"SUM\", \"MEAN\", \"MAX\" or \"MIN\" of the rows of x whose id is i, or zeros if there are
    none. The last row is that of the greatest id. `segment_ids` is an int32 or int64 vector or
    column, in any order. A mean of integers truncates, and ties share a gradient evenly.
    """

def send_u_recv(
    x: _TensorLike,
    src_index: _TensorLike,
    dst_index: _TensorLike,
    reduce_op: builtins.str = 'SUM',
    out_size: _Integers = [0],
    *,
    out: _Array | None = None,
) -> Tensor:
    """Each edge e sends the row `src_index[e]` of x to the node `dst_index[e]`, which pools what it
    receives as `segment_pool` does, by `reduce_op`. There are `out_size` nodes if that is
    positive, and otherwise as many as x has rows. The indices are int32 or int64 vectors or columns.
    """

def send_uv(
    x: _TensorLike,
    y: _TensorLike,
    src_index: _TensorLike,
    dst_index: _TensorLike,
    message_op: builtins.str = 'ADD',
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each edge e, the row `src_index[e]` of x plus the row `dst_index[e]` of y or, if
    `message_op` is \"MUL\", times it. x and y have one rank, and their rows broadcast.
    """

def send_ue_recv(
    x: _TensorLike,
    y: _TensorLike,
    src_index: _TensorLike,
    dst_index: _TensorLike,
    message_op: builtins.str = 'ADD',
    reduce_op: builtins.str = 'SUM',
    out_size: _Integers = [0],
    *,
    out: _Array | None = None,
) -> Tensor:
    """`send_u_recv`, in which each edge adds its own row of y to what it sends or, if `message_op` is
    \"MUL\", multiplies by it. x and y have one rank, and their rows broadcast.
    """

def matmul(
    x: _TensorLike,
    y: _TensorLike,
    transpose_x: builtins.bool = False,
    transpose_y: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The matrix product over the last two axes, which `transpose_x` and `transpose_y` swap first.
    Leading axes broadcast. A vector counts as one row of x or one column of y, and that axis is
    dropped from the result.
    """

def matrix_transpose(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x with its last two axes swapped."""

def linear(
    x: _TensorLike,
    weight: _TensorLike,
    bias: _TensorLike | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x times `weight`, plus `bias` if there is one."""

def bmm(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The product of each matrix of x with that of y. Both have rank 3."""

def mv(
    x: _TensorLike,
    vec: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A matrix, or a batch of them, times one vector."""

def dot(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The dot product of two vectors, or of each row of x with that of y. Nothing is conjugated."""

def addmm(
    input: _TensorLike,
    x: _TensorLike,
    y: _TensorLike,
    beta: builtins.float = 1.0,
    alpha: builtins.float = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`beta * input + alpha * matmul(x, y)`, where `input` is broadcast with the product. If `beta` is 0,
    its values do not matter, even NaN.
    """

def addmm_(
    input: _Array,
    x: _TensorLike,
    y: _TensorLike,
    beta: builtins.float = 1.0,
    alpha: builtins.float = 1.0,
) -> Tensor:
    """`addmm` in place: the result goes into input."""

def einsum(
    x: Sequence[_TensorLike],
    equation: builtins.str,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum of products that `equation` describes, as in NumPy: a letter for each axis of each tensor
    of x, and after `->` those of the result. Other letters are summed over. A letter that a tensor has
    twice takes its diagonal, `...` stands for the axes that are left, and sizes of 1 broadcast. Without
    `->`, the result has the `...` and then the letters that appear once, in ASCII order. Up to six
    tensors are multiplied in the order that takes the fewest operations.
    """

def multi_dot(
    x: Sequence[_TensorLike],
    *,
    out: _Array | None = None,
) -> Tensor:
    """The product of a chain of matrices, of which the first and the last may be vectors. The order is
    chosen as in `einsum`.
    """

def bilinear(
    x: _TensorLike,
    y: _TensorLike,
    weight: _TensorLike,
    bias: _TensorLike | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each row b of x and y, and each matrix o of `weight`, `x[b] @ weight[o] @ y[b]`, plus `bias`."""

def kron(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The Kronecker product, which has a copy of y in place of each element of x, scaled by it."""

def trace(
    x: _TensorLike,
    offset: builtins.int = 0,
    axis1: builtins.int = 0,
    axis2: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sums of the diagonals of the matrices whose rows run down `axis1` and columns across `axis2`. A
    positive `offset` takes one above the main diagonal.
    """

def cross(
    x: _TensorLike,
    y: _TensorLike,
    axis: builtins.int = 9,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The cross products of the vectors along `axis`. The default stands for the first axis of size 3."""

def inverse(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse of each matrix. A singular one is an error."""

def matrix_power(
    x: _TensorLike,
    n: builtins.int,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Each matrix to the power n. A negative n takes the `inverse`, and only the CPU has that."""

def solve(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The `out` for which `x @ out` is y. Leading axes broadcast. y holds vectors if it is one, or has
    the shape of x without its last axis. A singular x is an error.
    """

def triangular_solve(
    x: _TensorLike,
    y: _TensorLike,
    upper: builtins.bool = True,
    transpose: builtins.bool = False,
    unitriangular: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`solve` for one triangle of x, or its transpose, and the matrices y. With `unitriangular` the
    diagonal counts as ones. A 0 on it gives infinities or NaN.
    """

def cholesky(
    x: _TensorLike,
    upper: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The lower triangular l for which x is l times its transpose, or with `upper` that transpose. Only the
    same triangle of x is read, and the gradient is symmetric. x must be positive definite.
    """

def cholesky_solve(
    x: _TensorLike,
    y: _TensorLike,
    upper: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`solve` for the matrix whose `cholesky` factor is y, and the right sides x."""

def det(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The determinant of each matrix."""

def slogdet(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The signs of the determinants and the logarithms of their magnitudes, stacked along a new first
    axis. A singular matrix has 0 and -inf.
    """

def qr(
    x: _TensorLike,
    mode: builtins.str = 'reduced',
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """x as q, with orthonormal columns, times the upper triangular r. With the `mode` \"reduced\", q has as
    many columns as the shorter side of x; with \"complete\" it is square, and with \"r\" it is empty.
    """

def eigh(
    x: _TensorLike,
    UPLO: builtins.str = 'L',
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The eigenvalues of each symmetric matrix in rising order, and its eigenvectors as columns, each with
    its largest element positive. Only the triangle `UPLO`, \"L\" or \"U\", is read, and the gradient is
    symmetric.
    """

def eigvalsh(
    x: _TensorLike,
    uplo: builtins.str = 'L',
    is_test: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The eigenvalues of `eigh` alone. `is_test` has no effect."""

def svd(
    x: _TensorLike,
    full_matrices: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor, Tensor]:
    """x as `u * s @ vh`, with the singular values s in falling order. The columns of u and the rows of vh
    are orthonormal, and with `full_matrices` both are square. The largest element of each column of u is
    positive.
    """

def svdvals(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The singular values of `svd` alone."""

def matrix_rank(
    x: _TensorLike,
    tol: builtins.float = 0.0,
    use_default_tol: builtins.bool = True,
    hermitian: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """How many singular values of each matrix exceed `tol`. With `use_default_tol`, the greatest of them
    times the longer side and the dtype's epsilon stands in for it. With `hermitian`, x is symmetric, and
    only its lower triangle is read.
    """

def matrix_rank_tol(
    x: _TensorLike,
    atol_tensor: _TensorLike,
    use_default_tol: builtins.bool = True,
    hermitian: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`matrix_rank` with tolerances that broadcast with the leading axes of x."""

def sum(
    x: _TensorLike,
    axis: _Integers = [],
    dtype: _DTypeLike | None = None,
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum over the axes in `axis`, or over all if it is empty. x is first cast to `dtype` if one
    is given; otherwise bools and integers sum to int64.
    """

def reduce_as(
    x: _TensorLike,
    target: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Sums x down to the shape of `target`, which undoes broadcasting. Only the shape of `target` is
    read. Bools and integers sum to int64.
    """

def mean(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The mean over the axes in `axis`, or over all if it is empty. That of integers truncates towards
    zero, as `divide` does. That of no elements is NaN, or an error for integers.
    """

def max(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greatest element over the axes in `axis`, or over all if it is empty; NaN if any is.
    Elements that tie for it share its gradient evenly.
    """

def min(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The least element over the axes in `axis`, or over all if it is empty; NaN if any is.
    Elements that tie for it share its gradient evenly.
    """

def argmax(
    x: _TensorLike,
    axis: builtins.complex = -1,
    keepdims: builtins.bool = False,
    flatten: builtins.bool = False,
    dtype: _DTypeLike = DType.int64,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The index of the first greatest element along `axis` or, with `flatten`, in all of x in
    row-major order. A NaN counts as the greatest.
    """

def amax(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `max`."""

def amin(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The same as `min`."""

def mean_all(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The mean of all the elements."""

def argmin(
    x: _TensorLike,
    axis: builtins.complex = -1,
    keepdims: builtins.bool = False,
    flatten: builtins.bool = False,
    dtype: _DTypeLike = DType.int64,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The index of the first least element along `axis` or, with `flatten`, in all of x in row-major
    order. A NaN counts as the least.
    """

def all(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether no element is 0, over the axes in `axis`, or over all if it is empty."""

def any(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether some element is not 0, over the axes in `axis`, or over all if it is empty."""

def equal_all(
    x: _TensorLike,
    y: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether x and y have the same shape and equal elements. A NaN equals nothing."""

def allclose(
    x: _TensorLike,
    y: _TensorLike,
    rtol: builtins.complex = 1e-05,
    atol: builtins.complex = 1e-08,
    equal_nan: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Whether `isclose` holds for all the elements."""

def prod(
    x: _TensorLike,
    axis: _Integers = [],
    keepdim: builtins.bool = False,
    reduce_all: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The product over the axes in `axis`, or over all if it is empty or `reduce_all` is set. It is
    taken in 64 bits, and has the dtype of x.
    """

def logsumexp(
    x: _TensorLike,
    axis: _Integers = [0],
    keepdim: builtins.bool = False,
    reduce_all: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`log(sum(exp(x)))` over the axes in `axis`, or over all if it is empty or `reduce_all` is set.
    It does not overflow on the way.
    """

def p_norm(
    x: _TensorLike,
    porder: builtins.float = 2.0,
    axis: builtins.int = -1,
    epsilon: builtins.float = 1e-12,
    keepdim: builtins.bool = False,
    asvector: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`sum(abs(x) ** porder) ** (1 / porder)` along `axis` or, with `asvector`, over all of x. The
    order 0 counts the elements that are not 0, and inf and -inf give the greatest and the least
    magnitude. The gradient is 0 where x or the norm is. `epsilon` has no effect.
    """

def frobenius_norm(
    x: _TensorLike,
    axis: _Integers = [],
    keep_dim: builtins.bool = False,
    reduce_all: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The root of the sum of squares over the axes in `axis`, or over all if it is empty or
    `reduce_all` is set.
    """

def squared_l2_norm(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum of the squares of all the elements, with the shape `[1]`."""

def l1_norm(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum of the magnitudes of all the elements."""

def dist(
    x: _TensorLike,
    y: _TensorLike,
    p: builtins.float = 2.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The norm of the order `p` of all of `x - y`, as `p_norm` gives it."""

def norm(
    x: _TensorLike,
    axis: builtins.int = -1,
    epsilon: builtins.float = 1e-10,
    is_test: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """x divided by `norm`, which is `sqrt(sum(x * x) + epsilon)` along `axis` and has a 1 for that
    axis. `is_test` has no effect.
    """

def clip_by_norm(
    x: _TensorLike,
    max_norm: builtins.float,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x, scaled down if need be so that the root of the sum of all its squares is at most `max_norm`."""

def cumsum(
    x: _TensorLike,
    axis: builtins.complex = -1,
    flatten: builtins.bool = False,
    exclusive: builtins.bool = False,
    reverse: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sums so far along `axis` or, with `flatten`, along x as a vector. `exclusive` leaves each
    element out of its own sum, and `reverse` starts from the end. They are taken in 64 bits, and
    have the dtype of x.
    """

def cumsum_(
    x: _Array,
    axis: builtins.complex = -1,
    flatten: builtins.bool = False,
    exclusive: builtins.bool = False,
    reverse: builtins.bool = False,
) -> Tensor:
    """`cumsum` in place: the result goes into x."""

def cumprod(
    x: _TensorLike,
    dim: builtins.int = -1,
    exclusive: builtins.bool = False,
    reverse: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The products so far along the axis `dim`, in the way of `cumsum`."""

def cumprod_(
    x: _Array,
    dim: builtins.int = -1,
    exclusive: builtins.bool = False,
    reverse: builtins.bool = False,
) -> Tensor:
    """`cumprod` in place: the result goes into x."""

def logcumsumexp(
    x: _TensorLike,
    axis: builtins.int = -1,
    flatten: builtins.bool = False,
    exclusive: builtins.bool = False,
    reverse: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`log(cumsum(exp(x)))`, which does not overflow on the way. The sum of no elements gives -inf."""

def cummax(
    x: _TensorLike,
    axis: builtins.int = -1,
    dtype: _DTypeLike = DType.int64,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The greatest element so far along `axis`, and the last index at which it stood. A NaN counts as
    the greatest.
    """

def cummin(
    x: _TensorLike,
    axis: builtins.int = -1,
    dtype: _DTypeLike = DType.int64,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The least element so far along `axis`, and the last index at which it stood. A NaN counts as
    the least.
    """

def argsort(
    x: _TensorLike,
    axis: builtins.int = -1,
    descending: builtins.bool = False,
    stable: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """x sorted along `axis`, and the int64 index that each element came from. A NaN counts as the
    greatest. Equal elements keep their order, whatever `stable` is.
    """

def topk(
    x: _TensorLike,
    k: builtins.complex = 1,
    axis: builtins.int = -1,
    largest: builtins.bool = True,
    sorted: builtins.bool = True,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The first `k` of what `argsort` gives, from the greatest down if `largest`. They are in order,
    whatever `sorted` is.
    """

def kthvalue(
    x: _TensorLike,
    k: builtins.int = 1,
    axis: builtins.int = -1,
    keepdim: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The `k`th of what `argsort` gives along `axis`, counted from 1."""

def mode(
    x: _TensorLike,
    axis: builtins.int = -1,
    keepdim: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The least of the most frequent elements along `axis`, and its last index. A NaN equals nothing."""

def searchsorted(
    sorted_sequence: _TensorLike,
    values: _TensorLike,
    out_int32: builtins.bool = False,
    right: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each of `values`, how many elements of `sorted_sequence` are less or, with `right`, not
    greater. The sequence is in the order of `argsort`. It is a vector, or has a row for each row of
    `values`.
    """

def unique(
    x: _TensorLike,
    return_index: builtins.bool = False,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False,
    axis: _Integers = [],
    dtype: _DTypeLike = DType.int64,
    *,
    out: builtins.tuple[_Array | None, _Array | None, _Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor | None, Tensor | None, Tensor | None]:
    """The distinct elements of x in order or, with an `axis`, its distinct slices along that. A NaN
    equals nothing. On request it also gives where each first stands in x, which of them each item
    of x is, and how often each occurs. Those three are vectors of `dtype`.
    """

def unique_consecutive(
    x: _TensorLike,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False,
    axis: _Integers = [],
    dtype: _DTypeLike = DType.int64,
    *,
    out: builtins.tuple[_Array | None, _Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor | None, Tensor | None]:
    """Like `unique`, but it keeps the order of x and merges only neighbours. `index` is the inverse."""

def bincount(
    x: _TensorLike,
    weights: _TensorLike | None = None,
    minlength: builtins.complex = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """How often each number from 0 up occurs in the int32 or int64 vector x, or the sum of the
    `weights` that go with it. The result ends after the greatest, or at `minlength` if that is
    later. Integer weights sum to float64.
    """

def histogram(
    input: _TensorLike,
    weight: _TensorLike | None = None,
    bins: builtins.int = 100,
    min: builtins.float = 0.0,
    max: builtins.float = 0.0,
    density: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """How many elements fall in each of `bins` equal bins from `min` to `max`, or the sum of their
    `weight`. The last bin includes `max`. If the two are equal, the range is that of `input`, or
    within 1 of its only value. With `density`, the result's integral is 1. Counts are int64, and
    all else is float32.
    """

def softmax(
    x: _TensorLike,
    axis: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """exp(x), scaled to sum to 1 along `axis`. -inf gives 0. A slice that holds NaN or inf, or nothing
    but -inf, gives NaN.
    """

def softmax_(
    x: _Array,
    axis: builtins.int = -1,
) -> Tensor:
    """`softmax` in place: the result goes into x."""

def log_softmax(
    x: _TensorLike,
    axis: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The logarithm of `softmax`, which stays finite where the softmax rounds to 0."""

def cross_entropy_with_softmax(
    input: _TensorLike,
    label: _TensorLike,
    soft_label: builtins.bool = False,
    use_softmax: builtins.bool = True,
    numeric_stable_mode: builtins.bool = True,
    ignore_index: builtins.int = -100,
    axis: builtins.int = -1,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The softmax of the scores `input` along `axis`, and its cross entropy with `label`. The loss has
    the shape of `input` with 1 along `axis`. So has `label`, which holds classes; where it is
    `ignore_index`, the loss and its gradient are 0. With `soft_label`, it has the shape of `input`
    and holds each class's weight. Without `use_softmax`, `input` holds probabilities, and
    `softmax` is a copy of them. The stable form is used whatever `numeric_stable_mode` says.
    `label` has no gradient.
    """

def cross_entropy_with_softmax_(
    input: _Array,
    label: _TensorLike,
    soft_label: builtins.bool = False,
    use_softmax: builtins.bool = True,
    numeric_stable_mode: builtins.bool = True,
    ignore_index: builtins.int = -100,
    axis: builtins.int = -1,
) -> builtins.tuple[Tensor, Tensor]:
    """`cross_entropy_with_softmax` in place: the result goes into input."""

def conv2d(
    input: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    padding_algorithm: builtins.str = 'EXPLICIT',
    dilations: _Integers = [1, 1],
    groups: builtins.int = 1,
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Slides `filter`, of [output channels, channels / groups, height, width], over the images `input`
    without mirroring it. `data_format` is NCHW or NHWC. A list holds a number for each spatial
    axis, or one for them all; `paddings` may also be [top, bottom, left, right].

    `padding_algorithm` VALID pads nothing. SAME pads so that each size is that of `input` over the
    stride, rounded up, with the odd zero at the end; as in Paddle, it takes every dilation as 1.
    """

def depthwise_conv2d(
    input: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1],
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`conv2d`, with `groups` before `dilations`. Either op has loops of its own for a group per
    channel.
    """

def conv3d(
    input: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1, 1],
    paddings: _Integers = [0, 0, 0],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1, 1],
    data_format: builtins.str = 'NCDHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`conv2d` with a depth before the height. `data_format` is NCDHW or NDHWC."""

def conv2d_transpose(
    x: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    output_padding: _Integers = [],
    output_size: _Integers = [],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1],
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """The transpose of `conv2d`: each element of x adds its multiple of `filter`, which is
    [channels, output channels / groups, height, width], to the result. `paddings` are cut from
    that. `output_padding` adds to its ends, or else `output_size` gives its sizes. SAME cuts what
    `conv2d` would pad x with.
    """

def conv2d_transpose_bias(
    x: _TensorLike,
    filter: _TensorLike,
    bias: _TensorLike,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    output_padding: _Integers = [],
    output_size: _Integers = [],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1],
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`conv2d_transpose`, plus an element of the vector `bias` for each channel of the result."""

def depthwise_conv2d_transpose(
    x: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    output_padding: _Integers = [],
    output_size: _Integers = [],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1],
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Another name for `conv2d_transpose`."""

def conv3d_transpose(
    x: _TensorLike,
    filter: _TensorLike,
    strides: _Integers = [1, 1, 1],
    paddings: _Integers = [0, 0, 0],
    output_padding: _Integers = [],
    output_size: _Integers = [],
    padding_algorithm: builtins.str = 'EXPLICIT',
    groups: builtins.int = 1,
    dilations: _Integers = [1, 1, 1],
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`conv2d_transpose` with a depth before the height."""

def unfold(
    x: _TensorLike,
    kernel_sizes: _Integers,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    dilations: _Integers = [1, 1],
    *,
    out: _Array | None = None,
) -> Tensor:
    """The patches that `conv2d` would read from the NCHW images x, as
    [batch, channels x patch height x patch width, patches]. Four `paddings` are top, left, bottom
    and right.
    """

def fold(
    x: _TensorLike,
    output_sizes: _Integers,
    kernel_sizes: _Integers,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    dilations: _Integers = [1, 1],
    *,
    out: _Array | None = None,
) -> Tensor:
    """The transpose of `unfold`: puts the patches x back into images of `output_sizes`, and sums
    where they overlap.
    """

def pool2d(
    x: _TensorLike,
    kernel_size: _Integers,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    ceil_mode: builtins.bool = False,
    exclusive: builtins.bool = True,
    data_format: builtins.str = 'NCHW',
    pooling_type: builtins.str = 'max',
    global_pooling: builtins.bool = False,
    adaptive: builtins.bool = False,
    padding_algorithm: builtins.str = 'EXPLICIT',
    *,
    out: _Array | None = None,
) -> Tensor:
    """The \"max\" or the \"avg\" of each channel over a window, which slides as that of `conv2d` does.
    With `ceil_mode` the last window may pass the end of the padding. A mean counts the padding
    unless it is `exclusive`. A maximum is NaN if an element is, and its gradient goes to the first
    element that has it. A window with no element of x gives -inf, or a mean of 0.

    With `adaptive`, `kernel_size` is the size of the result: each axis is cut into that many equal
    parts, which are grown to whole elements. With `global_pooling` the window is the whole image.
    """

def pool3d(
    x: _TensorLike,
    kernel_size: _Integers,
    strides: _Integers = [1, 1, 1],
    paddings: _Integers = [0, 0, 0],
    ceil_mode: builtins.bool = False,
    exclusive: builtins.bool = True,
    data_format: builtins.str = 'NCDHW',
    pooling_type: builtins.str = 'max',
    global_pooling: builtins.bool = False,
    adaptive: builtins.bool = False,
    padding_algorithm: builtins.str = 'EXPLICIT',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`pool2d` with a depth before the height."""

def max_pool2d_with_index(
    x: _TensorLike,
    kernel_size: _Integers,
    strides: _Integers = [1, 1],
    paddings: _Integers = [0, 0],
    global_pooling: builtins.bool = False,
    adaptive: builtins.bool = False,
    ceil_mode: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The maxima of `pool2d` over NCHW images, and in the int32 `mask` where in its flattened channel
    the first of each is: -1 for a window with no element of x.
    """

def max_pool3d_with_index(
    x: _TensorLike,
    kernel_size: _Integers,
    strides: _Integers = [1, 1, 1],
    paddings: _Integers = [0, 0, 0],
    global_pooling: builtins.bool = False,
    adaptive: builtins.bool = False,
    ceil_mode: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """`max_pool2d_with_index` with a depth before the height."""

def bilinear_interp(
    x: _TensorLike,
    out_size: _TensorLike | None = None,
    size_tensor: Sequence[_TensorLike] | None = None,
    scale_tensor: _TensorLike | None = None,
    data_format: builtins.str = 'NCHW',
    out_d: builtins.int = 0,
    out_h: builtins.int = 0,
    out_w: builtins.int = 0,
    scale: Sequence[builtins.float] = [],
    interp_method: builtins.str = 'bilinear',
    align_corners: builtins.bool = True,
    align_mode: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Resizes the images x, weighing the two nearest elements along each axis. The new sizes come from
    the first of these that is given: the one-element tensors `size_tensor`; the integer vector
    `out_size`; the old sizes times `scale_tensor` or `scale`, rounded down; `out_h` and `out_w`.
    Sizes in tensors are not known before the op runs, and a GPU waits for them.

    With `align_corners`, the first and last elements of the old and new axes coincide. Otherwise
    element i is at i / s of the old axis, or with an `align_mode` of 0 at (i + 1/2) / s - 1/2, where
    s is the scale, or else the ratio of the sizes. An axis goes on with its first and last element.
    """

def nearest_interp(
    x: _TensorLike,
    out_size: _TensorLike | None = None,
    size_tensor: Sequence[_TensorLike] | None = None,
    scale_tensor: _TensorLike | None = None,
    data_format: builtins.str = 'NCHW',
    out_d: builtins.int = 0,
    out_h: builtins.int = 0,
    out_w: builtins.int = 0,
    scale: Sequence[builtins.float] = [],
    interp_method: builtins.str = 'bilinear',
    align_corners: builtins.bool = True,
    align_mode: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Resizes images of one to three spatial axes as `bilinear_interp` does, but copies the element at
    each position: rounded with `align_corners`, and otherwise rounded down. `align_mode` has no
    effect.
    """

def linear_interp(
    x: _TensorLike,
    out_size: _TensorLike | None = None,
    size_tensor: Sequence[_TensorLike] | None = None,
    scale_tensor: _TensorLike | None = None,
    data_format: builtins.str = 'NCHW',
    out_d: builtins.int = 0,
    out_h: builtins.int = 0,
    out_w: builtins.int = 0,
    scale: Sequence[builtins.float] = [],
    interp_method: builtins.str = 'bilinear',
    align_corners: builtins.bool = True,
    align_mode: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`bilinear_interp` for one spatial axis, whose new size is `out_w`."""

def trilinear_interp(
    x: _TensorLike,
    out_size: _TensorLike | None = None,
    size_tensor: Sequence[_TensorLike] | None = None,
    scale_tensor: _TensorLike | None = None,
    data_format: builtins.str = 'NCHW',
    out_d: builtins.int = 0,
    out_h: builtins.int = 0,
    out_w: builtins.int = 0,
    scale: Sequence[builtins.float] = [],
    interp_method: builtins.str = 'bilinear',
    align_corners: builtins.bool = True,
    align_mode: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`bilinear_interp` with a depth, `out_d`, before the height."""

def bicubic_interp(
    x: _TensorLike,
    out_size: _TensorLike | None = None,
    size_tensor: Sequence[_TensorLike] | None = None,
    scale_tensor: _TensorLike | None = None,
    data_format: builtins.str = 'NCHW',
    out_d: builtins.int = 0,
    out_h: builtins.int = 0,
    out_w: builtins.int = 0,
    scale: Sequence[builtins.float] = [],
    interp_method: builtins.str = 'bilinear',
    align_corners: builtins.bool = True,
    align_mode: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`bilinear_interp` by Keys's cubic through four elements along each axis, with a slope of -0.75.
    It takes `align_mode` as 0.
    """

def uniform(
    shape: _Integers,
    dtype: _DTypeLike = DType.float32,
    min: builtins.complex = -1.0,
    max: builtins.complex = 1.0,
    seed: builtins.int = 0,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Numbers drawn evenly from `min` up to, but never at, `max`, once both are rounded to `dtype`.
    A `seed` of 0 draws from the context's generator; any other always gives the same tensor.
    """

def gaussian(
    shape: _Integers,
    mean: builtins.float = 0.0,
    std: builtins.float = 1.0,
    seed: builtins.int = 0,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str = 'cpu',
    *,
    out: _Array | None = None,
) -> Tensor:
    """Numbers drawn from the normal distribution with `mean` and the standard deviation `std`.
    A `seed` of 0 draws from the context's generator; any other always gives the same tensor.
    """

def dropout(
    x: _TensorLike,
    seed_tensor: _TensorLike | None = None,
    p: builtins.complex = 0.5,
    is_test: builtins.bool = False,
    mode: builtins.str = 'upscale_in_train',
    seed: builtins.int = 0,
    fix_seed: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with each element set to 0 with probability `p`; with `is_test`, none is. The mode
    `upscale_in_train` divides the others by 1 - p in training. The mode `downgrade_in_infer`, also
    spelled `downscale_in_infer`, multiplies by 1 - p under `is_test` instead. The seed is the
    integer in `seed_tensor`, or else `seed` if `fix_seed` is set, or else 0, which draws from the
    context's generator.
    """

def randint(
    low: builtins.int,
    high: builtins.int,
    shape: _Integers,
    dtype: _DTypeLike = DType.int64,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Integers drawn evenly from `low` up to, but never at, `high`."""

def randperm(
    n: builtins.int,
    dtype: _DTypeLike = DType.int64,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The integers from 0 to n - 1, in a random order."""

def bernoulli(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each element of x, which must be from 0 to 1, a 1 with that probability and else a 0."""

def multinomial(
    x: _TensorLike,
    num_samples: builtins.complex = 1,
    replacement: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`num_samples` int64 indices into the vector x, or into each row of the matrix x, each drawn in
    proportion to its element. Elements must be finite and not negative. Without `replacement`, no
    index is drawn twice, so a row needs as many positive elements as there are samples.
    """

def exponential_(
    x: _Array,
    lam: builtins.float = 1.0,
) -> Tensor:
    """Fills x with positive numbers from the exponential distribution whose mean is 1 / `lam`."""

def truncated_gaussian_random(
    shape: _Integers,
    mean: builtins.float = 0.0,
    std: builtins.float = 1.0,
    seed: builtins.int = 0,
    a: builtins.float = -2.0,
    b: builtins.float = 2.0,
    dtype: _DTypeLike = DType.float32,
    place: builtins.str | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Numbers drawn from the part between `a` and `b` of the normal distribution with `mean` and the
    standard deviation `std`. The bounds are values, and do not scale with `std`. A `seed` of 0 draws
    from the context's generator; any other always gives the same tensor.
    """

def from_sequences(
    xs: Sequence[_TensorLike],
    *,
    out: _Array | None = None,
) -> Tensor:
    """One tensor that holds each tensor of `xs` as a sequence. If they have LoDs, which must be equally
    deep, those become the lower levels.
    """

def lod_reset(
    x: _TensorLike,
    target_lod: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of x whose LoD is one level, with the offsets `target_lod`."""

def sequence_pool(
    x: _TensorLike,
    is_test: builtins.bool = False,
    pooltype: builtins.str = 'AVERAGE',
    pad_value: builtins.float = 0.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """One row for each sequence of the last level; the upper levels stay. `pooltype` is \"AVERAGE\",
    \"SUM\", \"SQRT\" (the sum over the root of the length), \"MAX\", \"FIRST\" or \"LAST\". An empty sequence
    gives `pad_value`. The gradient of \"MAX\" goes to the first of the greatest; `is_test` saves
    the time to find that, and there is then no gradient.
    """

def sequence_softmax(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The softmax over each sequence of the last level. x is a vector or a column."""

def sequence_conv(
    x: _TensorLike,
    padding_data: _TensorLike | None,
    filter: _TensorLike,
    context_length: builtins.int,
    padding_trainable: builtins.bool = False,
    context_start: builtins.int = 0,
    context_stride: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each row t of the matrix x, the `context_length` rows from t + `context_start` on, side by
    side, times the matrix `filter`. Rows outside of t's last-level sequence are zeros. With
    `padding_trainable` they are those of `padding_data`, which holds as many rows as a window can
    reach before a sequence, and then as many as it can reach after. `context_stride` must be 1.
    """

def sequence_pad(
    x: _TensorLike,
    pad_value: _TensorLike,
    padded_length: builtins.int = -1,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """The sequences of the last level as a batch [sequences, padded_length, ...], and their int64
    lengths. The upper levels stay. `pad_value` is one element or one row, and gets no gradient. A
    `padded_length` of -1 is that of the longest sequence; a shorter one is an error.
    """

def sequence_unpad(
    x: _TensorLike,
    length: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse of `sequence_pad`: sequence i is the first `length[i]` rows of x[i]. `length` is
    int32 or int64. If x has a LoD, that gives the upper levels.
    """

def sequence_mask(
    x: _TensorLike,
    max_len: builtins.complex = -1,
    out_dtype: _DTypeLike = DType.int64,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each length in x, `max_len` elements along a new last axis: 1 at the positions below that
    length, and 0 at the others. A negative `max_len` is the greatest length.
    """

def sequence_expand(
    x: _TensorLike,
    y: _TensorLike,
    ref_level: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """Each outermost sequence of x, as often as the sequence in its position on level `ref_level` of y
    is long. Each copy is a sequence of its own. If x has no LoD, its rows are repeated, and the
    result has none. Of y only the LoD is read.
    """

def sequence_reverse(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with the rows of each last-level sequence in reverse order."""

def sequence_concat(
    xs: Sequence[_TensorLike],
    *,
    out: _Array | None = None,
) -> Tensor:
    """Sequence i of the last level is that of each tensor of `xs`, one after the other, in the dtype
    that they promote to. The upper levels must be the same in all, and stay.
    """

def layer_norm(
    x: _TensorLike,
    scale: _TensorLike | None = None,
    bias: _TensorLike | None = None,
    epsilon: builtins.float = 1e-05,
    begin_norm_axis: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """(x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance over
    the axes from `begin_norm_axis` on. `scale` and `bias` are vectors with as many elements as those
    axes, of any floating dtype.
    """

def rms_norm(
    x: _TensorLike,
    bias: _TensorLike | None = None,
    residual: _TensorLike | None = None,
    norm_weight: _TensorLike | None = None,
    norm_bias: _TensorLike | None = None,
    epsilon: builtins.float = 1e-05,
    begin_norm_axis: builtins.int = -1,
    quant_scale: builtins.float = -1.0,
    quant_round_type: builtins.int = 0,
    quant_max_bound: builtins.float = 0.0,
    quant_min_bound: builtins.float = 0.0,
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor | None]:
    """s / sqrt(mean(s * s) + epsilon) * norm_weight + norm_bias, where s is x + residual + bias and the
    mean is over the axes from `begin_norm_axis` on. With a `residual`, `residual_out` is s. The
    vectors are as for `layer_norm`. The result cannot be quantised, so `quant_scale` must not be
    above 0, and the arguments after it have no effect.
    """

def batch_norm(
    x: _TensorLike,
    mean: _TensorLike,
    variance: _TensorLike,
    scale: _TensorLike | None = None,
    bias: _TensorLike | None = None,
    is_test: builtins.bool = False,
    momentum: builtins.float = 0.9,
    epsilon: builtins.float = 1e-05,
    data_format: builtins.str = 'NCHW',
    use_global_stats: builtins.bool = False,
    trainable_statistics: builtins.bool = False,
    *,
    out: builtins.tuple[_Array | None, _Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor, Tensor]:
    """(x - mean) / sqrt(variance + epsilon) * scale + bias for each channel. The channels are axis 1
    with the `data_format` NC, NCL, NCHW or NCDHW, and the last axis with NLC, NHWC or NDHWC. The
    four vectors may have any floating dtype.

    In training it uses each channel's mean and biased variance, and `mean_out` and `variance_out`
    are the running `mean` and `variance` moved towards those by 1 - `momentum`. It uses the running
    statistics instead, and gives them back as they are, with `use_global_stats`, or with `is_test`
    and without `trainable_statistics`. `batch_norm_` updates them in place. They have no gradient.
    """

def batch_norm_(
    x: _TensorLike,
    mean: _Array,
    variance: _Array,
    scale: _TensorLike | None = None,
    bias: _TensorLike | None = None,
    is_test: builtins.bool = False,
    momentum: builtins.float = 0.9,
    epsilon: builtins.float = 1e-05,
    data_format: builtins.str = 'NCHW',
    use_global_stats: builtins.bool = False,
    trainable_statistics: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor]:
    """`batch_norm` in place: the result goes into mean, variance."""

def group_norm(
    x: _TensorLike,
    scale: _TensorLike | None = None,
    bias: _TensorLike | None = None,
    epsilon: builtins.float = 1e-05,
    groups: builtins.int = -1,
    data_format: builtins.str = 'NCHW',
    *,
    out: _Array | None = None,
) -> Tensor:
    """(x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance of
    each of the `groups` groups of neighbouring channels of each item. `scale`, `bias` and
    `data_format` are as for `batch_norm`.
    """

def instance_norm(
    x: _TensorLike,
    scale: _TensorLike | None = None,
    bias: _TensorLike | None = None,
    epsilon: builtins.float = 1e-05,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`group_norm` with a group for each channel. The channels are axis 1."""

def affine_channel(
    x: _TensorLike,
    scale: _TensorLike,
    bias: _TensorLike,
    data_layout: builtins.str = 'AnyLayout',
    *,
    out: _Array | None = None,
) -> Tensor:
    """x * scale + bias, with an element of those vectors for each channel. The channels are axis 1
    with the `data_layout` NCHW, and the last axis with NHWC or AnyLayout.
    """

def affine_channel_(
    x: _Array,
    scale: _TensorLike,
    bias: _TensorLike,
    data_layout: builtins.str = 'AnyLayout',
) -> Tensor:
    """`affine_channel` in place: the result goes into x."""

def prelu(
    x: _TensorLike,
    alpha: _TensorLike,
    data_format: builtins.str = 'NCHW',
    mode: builtins.str = 'all',
    *,
    out: _Array | None = None,
) -> Tensor:
    """x where it is positive, and x times `alpha` elsewhere. In the `mode` all, `alpha` has one
    element; in channel, one for each channel; and in element, one for each element of `x[0]`.
    `data_format` is as for `batch_norm`.
    """

def scaled_dot_product_attention(
    query: _TensorLike,
    key: _TensorLike,
    value: _TensorLike,
    attn_mask: _TensorLike | None = None,
    dropout_p: builtins.float = 0.0,
    is_causal: builtins.bool = False,
    training: builtins.bool = True,
    backend: builtins.str = '',
    scale: builtins.float = 0.0,
    enable_gqa: builtins.bool = True,
    *,
    out: _Array | None = None,
) -> Tensor:
    """softmax(query key^T * scale + attn_mask) value for each head, in memory that is linear in the
    length. The three are [batch, length, heads, size], or all lack the batch. The values may have a
    size of their own. With `enable_gqa`, the keys and values may have fewer heads, each of which
    serves as many neighbouring heads of the queries. A `scale` of 0 means 1 / sqrt(size).

    `attn_mask` broadcasts to [batch, heads, queries, keys], and has no gradient. A bool one is true
    where a query sees a key. With `is_causal`, query i also sees no key after key i. A query that
    sees no key gives zeros. `dropout_p` must be 0 in `training`, and `backend` must be empty.
    """

def flash_attn(
    q: _TensorLike,
    k: _TensorLike,
    v: _TensorLike,
    fixed_seed_offset: _TensorLike | None = None,
    attn_mask: _TensorLike | None = None,
    dropout: builtins.float = 0.0,
    causal: builtins.bool = False,
    return_softmax: builtins.bool = False,
    is_test: builtins.bool = False,
    rng_name: builtins.str = '',
    *,
    out: _Array | None = None,
) -> Tensor:
    """`scaled_dot_product_attention` of tensors of rank 4, except that a `causal` mask lines up the
    last query with the last key, as decoding with a cache needs. `dropout` must be 0 unless
    `is_test`, so `fixed_seed_offset` and `rng_name` have no effect. `return_softmax` must be false.
    """

def swiglu(
    x: _TensorLike,
    y: _TensorLike | None = None,
    *,
    out: _Array | None = None,
) -> Tensor:
    """silu(x) times a y of the same shape. Without y, they are the halves of the last axis of x."""

def maxout(
    x: _TensorLike,
    groups: builtins.int,
    axis: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greatest of each `groups` neighbours along `axis`; NaN if any is. Elements that tie for it
    share its gradient evenly.
    """

def mse_loss(
    input: _TensorLike,
    label: _TensorLike,
    reduction: builtins.str = 'mean',
    *,
    out: _Array | None = None,
) -> Tensor:
    """The square of input - label. `reduction` is mean or sum, over all elements, or none."""

def l1_loss(
    input: _TensorLike,
    label: _TensorLike,
    reduction: builtins.str = 'mean',
    *,
    out: _Array | None = None,
) -> Tensor:
    """The magnitude of input - label. `reduction` is as for `mse_loss`."""

def huber_loss(
    input: _TensorLike,
    label: _TensorLike,
    delta: builtins.float = 1.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """With r = |input - label|, r * r / 2 up to `delta`, and delta * (r - delta / 2) beyond it."""

def hinge_loss(
    logits: _TensorLike,
    labels: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """max(0, 1 - logits * (2 * labels - 1)), for labels of 0 and 1."""

def log_loss(
    input: _TensorLike,
    label: _TensorLike,
    epsilon: builtins.float = 0.0001,
    *,
    out: _Array | None = None,
) -> Tensor:
    """-label * log(input + epsilon) - (1 - label) * log(1 - input + epsilon)."""

def bce_loss(
    input: _TensorLike,
    label: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """-label * log(input) - (1 - label) * log(1 - input), where a logarithm counts as at least -100.
    An input outside [0, 1] gives NaN.
    """

def bce_loss_(
    input: _Array,
    label: _TensorLike,
) -> Tensor:
    """`bce_loss` in place: the result goes into input."""

def sigmoid_cross_entropy_with_logits(
    x: _TensorLike,
    label: _TensorLike,
    pos_weight: _TensorLike | None = None,
    normalize: builtins.bool = False,
    ignore_index: builtins.int = -100,
    *,
    out: _Array | None = None,
) -> Tensor:
    """(1 - label) * x + pos_weight * log(1 + exp(-x)), which without a `pos_weight` is the `bce_loss`
    of sigmoid(x). Nothing overflows. Where `label` is `ignore_index`, the loss and its gradient are
    0. With `normalize`, it is divided by the number of the other elements.
    """

def sigmoid_cross_entropy_with_logits_(
    x: _Array,
    label: _TensorLike,
    pos_weight: _TensorLike | None = None,
    normalize: builtins.bool = False,
    ignore_index: builtins.int = -100,
) -> Tensor:
    """`sigmoid_cross_entropy_with_logits` in place: the result goes into x."""

def kldiv_loss(
    x: _TensorLike,
    label: _TensorLike,
    reduction: builtins.str = 'mean',
    log_target: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """label * (log(label) - x), and 0 where `label` is not positive. With `log_target`, `label` is a
    logarithm, as x is. `reduction` is as for `mse_loss`, or batchmean: the sum over the size of
    axis 0.
    """

def nll_loss(
    input: _TensorLike,
    label: _TensorLike,
    weight: _TensorLike | None = None,
    ignore_index: builtins.int = -100,
    reduction: builtins.str = 'mean',
    *,
    out: builtins.tuple[_Array | None, _Array | None] | None = None,
) -> builtins.tuple[Tensor, Tensor]:
    """Minus the element of `input` at the class `label` along axis 1, times that class's `weight`.
    Where `label` is `ignore_index`, both count as 0. `total_weight` is the sum of the weights.
    `reduction` is none, sum, or mean, which divides the sum by `total_weight` unless that is 0.
    `weight` has no gradient.
    """

def label_smooth(
    label: _TensorLike,
    prior_dist: _TensorLike | None = None,
    epsilon: builtins.float = 0.0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """(1 - epsilon) * label + epsilon * prior_dist, where the last axis holds the classes. Without a
    `prior_dist`, they are equally likely.
    """

def identity_loss(
    x: _TensorLike,
    reduction: builtins.int = 1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sum of x if `reduction` is 0, its mean if that is 1, and a copy of it if that is 2."""

def identity_loss_(
    x: _Array,
    reduction: builtins.int = 1,
) -> Tensor:
    """`identity_loss` in place: the result goes into x."""

def lod_rank_table(
    x: _TensorLike,
    level: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The sequences of a level of the LoD of x, from the longest to the shortest, as an int64 matrix
    with a row (index, length) for each. Equally long ones keep their order. A length counts entries
    of the next level.
    """

def max_sequence_len(
    rank_table: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The greatest length in a rank table, or 0 if it is empty, as a tensor of rank 0."""

def reorder_lod_tensor_by_rank(
    x: _TensorLike,
    rank_table: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The outermost sequences of x in the order of the indices of `rank_table`, each with its lower
    levels. Without a LoD, each row is a sequence. The table may be another tensor's, but must list
    each sequence of x once.
    """

def lod_tensor_to_array(
    x: _TensorLike,
    rank_table: _TensorLike,
    *,
    out: Sequence[_Array] | None = None,
) -> builtins.list[Tensor]:
    """A tensor for each time step: tensor t holds entry t of each outermost sequence that is longer
    than t, in rank order. Lower levels move with their entry. `rank_table` is that of level 0 of x.
    """

def array_to_lod_tensor(
    xs: Sequence[_TensorLike],
    rank_table: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The inverse of `lod_tensor_to_array`: the sequences whose time steps are `xs`, in their original
    order. If all sequences are empty, so is the list, and the result is a float32 vector.
    """

def shrink_rnn_memory(
    x: _TensorLike,
    step: builtins.int,
    rank_table: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A view of the first k rows of x, where k sequences of `rank_table` are longer than `step`. If x
    has a LoD, it is of the first k outermost sequences.
    """

def sgd_(
    param: _Array,
    learning_rate: _TensorLike,
    grad: _TensorLike,
    master_param: _Array | None = None,
    multi_precision: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor | None]:
    """Subtracts `learning_rate`, a tensor of one element, times `grad` from `param`. Those two may have
    any floating dtype. With `multi_precision` the step is taken on `master_param`, which is float32
    for a half `param`, and `param` becomes a rounded copy of it.

    `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. Only the
    rows that it stores are then touched.
    """

def adam_(
    param: _Array,
    grad: _TensorLike,
    learning_rate: _TensorLike,
    moment1: _Array,
    moment2: _Array,
    moment2_max: _Array | None,
    beta1_pow: _Array,
    beta2_pow: _Array,
    master_param: _Array | None = None,
    skip_update: _TensorLike | None = None,
    beta1: builtins.complex = 0.9,
    beta2: builtins.complex = 0.999,
    epsilon: builtins.complex = 1e-08,
    lazy_mode: builtins.bool = False,
    min_row_size_to_use_multithread: builtins.int = 1000,
    multi_precision: builtins.bool = False,
    use_global_beta_pow: builtins.bool = False,
    amsgrad: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor, Tensor | None, Tensor, Tensor, Tensor | None]:
    """One step of Adam on `param`. The moments start at 0. `beta1_pow` and `beta2_pow` have one
    element, start at `beta1` and `beta2`, and are multiplied by them after the step, unless
    `use_global_beta_pow` leaves that to the caller. All of this state has the dtype of `param`, or
    float32 if that is a half; `grad` and `learning_rate` may have any floating dtype.

    `amsgrad` divides by the greatest second moment so far, and keeps it in `moment2_max`. With
    `multi_precision` the step is taken on `master_param`, and `param` becomes a rounded copy of it.
    If the bool in `skip_update` is true, nothing changes.

    `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. With
    `lazy_mode` only the rows that it stores are touched, in `param` and in the moments. Without,
    the step is that for its dense form. `min_row_size_to_use_multithread` has no effect.
    """

def adamw_(
    param: _Array,
    grad: _TensorLike,
    learning_rate: _TensorLike,
    moment1: _Array,
    moment2: _Array,
    moment2_max: _Array | None,
    beta1_pow: _Array,
    beta2_pow: _Array,
    master_param: _Array | None = None,
    skip_update: _TensorLike | None = None,
    beta1: builtins.complex = 0.9,
    beta2: builtins.complex = 0.999,
    epsilon: builtins.complex = 1e-08,
    lr_ratio: builtins.float = 1.0,
    coeff: builtins.float = 0.01,
    with_decay: builtins.bool = False,
    lazy_mode: builtins.bool = False,
    min_row_size_to_use_multithread: builtins.int = 1000,
    multi_precision: builtins.bool = False,
    use_global_beta_pow: builtins.bool = False,
    amsgrad: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor, Tensor | None, Tensor, Tensor, Tensor | None]:
    """`adam_` at the rate `learning_rate * lr_ratio`. If `with_decay`, the weights are first
    multiplied by 1 minus that rate times `coeff`. With `lazy_mode`, only the stored rows decay.
    """

def adamax_(
    param: _Array,
    grad: _TensorLike,
    learning_rate: _TensorLike,
    moment: _Array,
    inf_norm: _Array,
    beta1_pow: _TensorLike,
    master_param: _Array | None = None,
    beta1: builtins.float = 0.9,
    beta2: builtins.float = 0.999,
    epsilon: builtins.float = 1e-08,
    multi_precision: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor, Tensor | None]:
    """One step of Adamax. `inf_norm` becomes the greater of `abs(grad)` and
    `beta2 * inf_norm + epsilon`, and divides the corrected `moment`. `beta1_pow` starts at `beta1`,
    and the caller multiplies it by that after each step. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, the step is that for its dense form.
    """

def momentum_(
    param: _Array,
    grad: _TensorLike,
    velocity: _Array,
    learning_rate: _TensorLike,
    master_param: _Array | None,
    mu: builtins.float,
    use_nesterov: builtins.bool = False,
    regularization_method: builtins.str = '',
    regularization_coeff: builtins.float = 0.0,
    multi_precision: builtins.bool = False,
    rescale_grad: builtins.float = 1.0,
) -> builtins.tuple[Tensor, Tensor, Tensor | None]:
    """One step of SGD with momentum. The slope is `rescale_grad * grad`, plus
    `regularization_coeff * param` if `regularization_method` is \"l2_decay\". `velocity` becomes
    `mu * velocity` plus the slope, and `param` falls by `learning_rate` times that or, with
    `use_nesterov`, times the slope plus `mu` times that. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, the step is that for its dense form.
    """

def adagrad_(
    param: _Array,
    grad: _TensorLike,
    moment: _Array,
    learning_rate: _TensorLike,
    master_param: _Array | None = None,
    epsilon: builtins.float = 1e-06,
    multi_precision: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor | None]:
    """One step of Adagrad. `moment` gains the square of `grad`, and `param` falls by
    `learning_rate * grad / (sqrt(moment) + epsilon)`. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, only the rows that it stores are touched.
    """

def adadelta_(
    param: _Array,
    grad: _TensorLike,
    avg_squared_grad: _Array,
    avg_squared_update: _Array,
    learning_rate: _TensorLike,
    master_param: _Array | None = None,
    rho: builtins.float = 0.95,
    epsilon: builtins.float = 1e-06,
    multi_precision: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor, Tensor | None]:
    """One step of Adadelta. The update is `grad` times the root of
    `(avg_squared_update + epsilon) / (avg_squared_grad + epsilon)`, of which the first average is
    the old one and the second the new, and `param` falls by `learning_rate` times it. Both averages
    decay by `rho`. Dtypes and `multi_precision` are as in `adam_`. For a COO `grad` of whole rows,
    the step is that for its dense form.
    """

def rmsprop_(
    param: _Array,
    mean_square: _Array,
    grad: _TensorLike,
    moment: _Array,
    learning_rate: _TensorLike,
    mean_grad: _Array | None = None,
    master_param: _Array | None = None,
    epsilon: builtins.float = 1e-10,
    decay: builtins.float = 0.9,
    momentum: builtins.float = 0.0,
    centered: builtins.bool = False,
    multi_precision: builtins.bool = False,
) -> builtins.tuple[Tensor, Tensor, Tensor, Tensor | None, Tensor | None]:
    """One step of RMSProp. `mean_square` averages the square of `grad` and, if `centered`, `mean_grad`
    averages `grad`; both decay by `decay`. The variance is the first, less the square of the second
    if `centered`. `moment` becomes `momentum * moment` plus
    `learning_rate * grad / sqrt(variance + epsilon)`, and `param` falls by it. Dtypes and
    `multi_precision` are as in `adam_`. For a COO `grad` of whole rows, the step is that for its
    dense form.
    """

def hash(
    x: _TensorLike,
    num_hash: builtins.int = 1,
    mod_by: builtins.int = 100000,
    *,
    out: _Array | None = None,
) -> Tensor:
    """`num_hash` hashes of each row of the matrix x, as a tensor [rows, num_hash, 1] with its dtype and
    LoD. Hash j is the XXH64 of the row's bytes with the seed j, modulo `mod_by`.
    """

def sequence_enumerate(
    x: _TensorLike,
    win_size: builtins.int,
    pad_value: builtins.int = 0,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The n-grams of x, which has one column and a LoD: for each row, the `win_size` ids from there
    on, with `pad_value` past the end of its last-level sequence. The result has the LoD of x.
    """

def fused_embedding_seq_pool(
    w: _TensorLike,
    ids: _TensorLike,
    combiner: builtins.str = 'sum',
    padding_idx: builtins.int = -1,
    is_sparse: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """For each sequence, the \"sum\" or the \"mean\" of the rows of the matrix w that its ids pick. `ids`
    is int32 or int64, has one LoD level, and is [rows, c, 1], or [rows, 1] for c = 1. Each of the c
    columns is pooled by itself, and a row of the result holds them side by side.

    The id `padding_idx` is skipped, and does not count towards a mean; -1 means that there is none.
    No ids give zeros. With `is_sparse`, the gradient of w is a coalesced COO tensor that stores
    only the rows that were used.
    """
