# The dense ops. docs/spec.md describes the keys.

# == arithmetic ==

- op: add
  doc: x + y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x + y
  dtypes: all
  inplace: (x -> out)
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    assert phi.add(x, phi.asarray([10, 20])).numpy().tolist() == [[11, 22], [13, 24]]

- op: subtract
  doc: x - y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x - y
  dtypes: numeric
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([5, 7]), phi.asarray([1, 9])
    assert phi.subtract(x, y).numpy().tolist() == [4, -2]

- op: multiply
  doc: x times y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x * y
  dtypes: all
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([3, 5]), phi.asarray([0.5, 2.0])
    assert phi.multiply(x, y).numpy().tolist() == [1.5, 10.0]

- op: divide
  doc: x / y. Integers truncate towards zero, and an integer divisor of 0 is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x / y
  dtypes: numeric
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([7, -7]), phi.asarray([2, 2])
    assert phi.divide(x, y).numpy().tolist() == [3, -3]

- op: negative
  doc: -x.
  args: (Tensor x)
  output: Tensor(out)
  formula: -x
  dtypes: numeric
  inplace: (x -> out)
  example: |
    assert phi.negative(phi.asarray([1, -2])).numpy().tolist() == [-1, 2]

- op: scale
  doc: |
    x times `scale`, with `bias` added after or before. An integer tensor stays one if both numbers
    are whole, and becomes float32 otherwise.
  args: (Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true)
  output: Tensor(out)
  formula: x * scale + bias if bias_after_scale else (x + bias) * scale
  dtypes: numeric
  inplace: (x -> out)
  example: |
    assert phi.scale(phi.asarray([1, 2]), 3, bias=1).numpy().tolist() == [4, 7]

- op: square
  doc: x times x.
  args: (Tensor x)
  output: Tensor(out)
  formula: x * x
  dtypes: numeric
  inplace: (x -> out)
  example: |
    assert phi.square(phi.asarray([3, -4])).numpy().tolist() == [9, 16]

# == selection ==

- op: abs
  doc: The magnitude of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: abs(x)
  dtypes: real
  inplace: (x -> out)
  example: |
    assert phi.abs(phi.asarray([3, -4])).numpy().tolist() == [3, 4]

- op: maximum
  doc: The greater of x and y; NaN if either is.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: maximum(x, y)
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 5]), phi.asarray([3, 2])
    assert phi.maximum(x, y).numpy().tolist() == [3, 5]

- op: minimum
  doc: The lesser of x and y; NaN if either is.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: minimum(x, y)
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 5]), phi.asarray([3, 2])
    assert phi.minimum(x, y).numpy().tolist() == [1, 2]

- op: where
  doc: x where the bool tensor `condition` is true, and y elsewhere.
  args: (Tensor condition, Tensor x, Tensor y)
  output: Tensor(out)
  formula: x if condition else y
  dtypes: all
  inplace: (x -> out)
  example: |
    x = phi.asarray([1, -2, 3])
    assert phi.where(x > 0, x, phi.asarray(0)).numpy().tolist() == [1, 0, 3]

# == comparison ==

- op: equal
  doc: x == y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x == y
  dtypes: all
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.equal(x, y).numpy().tolist() == [False, True, False]

- op: not_equal
  doc: x != y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x != y
  dtypes: all
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.not_equal(x, y).numpy().tolist() == [True, False, True]

- op: less_than
  doc: x < y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x < y
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.less_than(x, y).numpy().tolist() == [True, False, False]

- op: less_equal
  doc: x <= y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x <= y
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.less_equal(x, y).numpy().tolist() == [True, True, False]

- op: greater_than
  doc: x > y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x > y
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.greater_than(x, y).numpy().tolist() == [False, False, True]

- op: greater_equal
  doc: x >= y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x >= y
  dtypes: [bool, real]
  example: |
    x, y = phi.asarray([1, 2, 3]), phi.asarray(2)
    assert phi.greater_equal(x, y).numpy().tolist() == [False, True, True]

- op: isnan
  doc: Whether x, or either part of a complex x, is NaN, as a bool tensor.
  args: (Tensor x)
  output: Tensor(out)
  formula: x != x
  dtypes: all
  example: |
    assert phi.isnan(phi.asarray([1.0, np.nan])).numpy().tolist() == [False, True]

# == elementary ==

- op: sqrt
  doc: The square root of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: sqrt(x)
  inplace: (x -> out)
  example: |
    assert phi.sqrt(phi.asarray([4.0, 9.0])).numpy().tolist() == [2, 3]

- op: exp
  doc: e to the power of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: exp(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.exp(phi.asarray([0.0, 1.0])).numpy(), [1, np.e])

- op: log
  doc: The natural logarithm of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: log(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.log(phi.asarray([1.0, np.e])).numpy(), [0, 1])

- op: tanh
  doc: The hyperbolic tangent of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: tanh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.tanh(phi.asarray([0.0, np.log(2)])).numpy(), [0, 0.6])

# == power ==

- op: expm1
  doc: exp(x) - 1, without the loss of digits near 0.
  args: (Tensor x)
  output: Tensor(out)
  formula: expm1(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.expm1(phi.asarray([0.25, 0.5])).numpy(), np.expm1([0.25, 0.5]))

- op: log1p
  doc: log(1 + x), without the loss of digits near 0.
  args: (Tensor x)
  output: Tensor(out)
  formula: log1p(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.log1p(phi.asarray([0.25, 0.5])).numpy(), np.log1p([0.25, 0.5]))

- op: pow
  doc: |
    x to the power of y, with the special cases of C's `pow`. y is first rounded to the dtype in which
    x is computed.
  args: (Tensor x, Scalar y = 1.0)
  output: Tensor(out)
  formula: pow(x, y)
  inplace: (x -> out)
  example: |
    assert phi.pow(phi.asarray([2.0, -3.0]), 3).numpy().tolist() == [8, -27]

- op: elementwise_pow
  doc: |
    x to the power of y, with the special cases of C's `pow`. Integers wrap, and their negative
    powers are truncated towards zero; that of 0 is 0.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: pow(x, y)
  dtypes: real
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([2, -3]), phi.asarray([10, 3])
    assert phi.elementwise_pow(x, y).numpy().tolist() == [1024, -27]

# == trigonometric ==

- op: sin
  doc: The sine of x, which is in radians.
  args: (Tensor x)
  output: Tensor(out)
  formula: sin(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.sin(phi.asarray([0.25, 0.5])).numpy(), np.sin([0.25, 0.5]))

- op: cos
  doc: The cosine of x, which is in radians.
  args: (Tensor x)
  output: Tensor(out)
  formula: cos(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.cos(phi.asarray([0.25, 0.5])).numpy(), np.cos([0.25, 0.5]))

- op: tan
  doc: The tangent of x, which is in radians.
  args: (Tensor x)
  output: Tensor(out)
  formula: tan(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.tan(phi.asarray([0.25, 0.5])).numpy(), np.tan([0.25, 0.5]))

# == inverse trigonometric ==

- op: asin
  doc: The inverse sine of x, from -pi/2 to pi/2. NaN outside [-1, 1].
  args: (Tensor x)
  output: Tensor(out)
  formula: asin(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.asin(phi.asarray([0.25, 0.5])).numpy(), np.arcsin([0.25, 0.5]))

- op: acos
  doc: The inverse cosine of x, from 0 to pi. NaN outside [-1, 1].
  args: (Tensor x)
  output: Tensor(out)
  formula: acos(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.acos(phi.asarray([0.25, 0.5])).numpy(), np.arccos([0.25, 0.5]))

- op: atan
  doc: The inverse tangent of x, from -pi/2 to pi/2.
  args: (Tensor x)
  output: Tensor(out)
  formula: atan(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.atan(phi.asarray([0.25, 0.5])).numpy(), np.arctan([0.25, 0.5]))

# == hyperbolic ==

- op: sinh
  doc: The hyperbolic sine of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: sinh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.sinh(phi.asarray([0.25, 0.5])).numpy(), np.sinh([0.25, 0.5]))

- op: cosh
  doc: The hyperbolic cosine of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: cosh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.cosh(phi.asarray([0.25, 0.5])).numpy(), np.cosh([0.25, 0.5]))

- op: asinh
  doc: The inverse hyperbolic sine of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: asinh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.asinh(phi.asarray([0.25, 0.5])).numpy(), np.arcsinh([0.25, 0.5]))

- op: acosh
  doc: The inverse hyperbolic cosine of x. NaN below 1.
  args: (Tensor x)
  output: Tensor(out)
  formula: acosh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.acosh(phi.asarray([1.0, 2.0])).numpy(), np.arccosh([1.0, 2.0]))

- op: atanh
  doc: The inverse hyperbolic tangent of x. NaN outside [-1, 1].
  args: (Tensor x)
  output: Tensor(out)
  formula: atanh(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.atanh(phi.asarray([0.25, 0.5])).numpy(), np.arctanh([0.25, 0.5]))

# == activation ==

- op: sigmoid
  doc: 1 / (1 + exp(-x)).
  args: (Tensor x)
  output: Tensor(out)
  formula: sigmoid(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.sigmoid(phi.asarray([0.0, np.log(3)])).numpy(), [0.5, 0.75])

- op: relu
  doc: x where it is positive, and 0 elsewhere. NaN stays.
  args: (Tensor x)
  output: Tensor(out)
  formula: maximum(x, 0)
  dtypes: real
  inplace: (x -> out)
  grad:
    x: out_grad if out > 0 else 0
  example: |
    assert phi.relu(phi.asarray([-1.5, 2.5])).numpy().tolist() == [0, 2.5]

- op: relu6
  doc: x, brought within [0, 6]. NaN stays.
  args: (Tensor x)
  output: Tensor(out)
  formula: minimum(maximum(x, 0), 6)
  inplace: (x -> out)
  grad:
    x: out_grad if out > 0 and out < 6 else 0
  example: |
    assert phi.relu6(phi.asarray([-1.5, 2.5, 7.0])).numpy().tolist() == [0, 2.5, 6]

- op: leaky_relu
  doc: x where it is positive, and x times `negative_slope` elsewhere.
  args: (Tensor x, float negative_slope = 0.02)
  output: Tensor(out)
  formula: x if x > 0 else x * negative_slope
  inplace: (x -> out)
  example: |
    assert phi.leaky_relu(phi.asarray([-2.0, 3.0]), 0.25).numpy().tolist() == [-0.5, 3]

- op: silu
  doc: x times its sigmoid.
  args: (Tensor x)
  output: Tensor(out)
  formula: x * sigmoid(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.silu(phi.asarray([-100.0, 0.0, 100.0])).numpy(), [0, 0, 100])

# == gated activation ==

- op: gelu
  doc: |
    x times the normal distribution function at x. If `approximate`, that function is taken as
    (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
  args: (Tensor x, bool approximate = false)
  output: Tensor(out)
  formula: gelu_tanh(x) if approximate else gelu(x)
  example: |
    assert np.allclose(phi.gelu(phi.asarray([-1.0, 1.0])).numpy(), [-0.158655, 0.841345])

- op: swish
  doc: The same as `silu`.
  args: (Tensor x)
  output: Tensor(out)
  invoke: silu(x)
  example: |
    assert np.allclose(phi.swish(phi.asarray([-100.0, 0.0, 100.0])).numpy(), [0, 0, 100])

# With e = exp(x), the tanh is 1 - 2 / d = e - e^2 (e + 1) / d, where d = e (e + 2) + 2. Far to the
# left, exp(-32) is taken out of e, which would lose digits before the result does.
- op: mish
  doc: x times `tanh(softplus(x, threshold=lambda))`.
  args: (Tensor x, float lambda = 20.0)
  output: Tensor(out)
  formula: |
    a = maximum(x, -800);
    e = exp(a + 32 if a < -80 else minimum(a, 20));
    gate = (1 if a > 0 else e) - (2 if a > 0 else e * e * (e + 1)) / (e * (e + 2) + 2);
    a * tanh(a) if a > lambda else a * gate * (1.2664165549094176e-14 if a < -80 else 1)
  example: |
    assert np.allclose(phi.mish(phi.asarray([0.0, np.log(2)])).numpy(), [0, 0.8 * np.log(2)])

# == exponential activation ==

- op: elu
  doc: x where it is positive, and `alpha` (exp(x) - 1) elsewhere.
  args: (Tensor x, float alpha = 1.0)
  output: Tensor(out)
  formula: x if x > 0 else alpha * expm1(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.elu(phi.asarray([-np.log(2), 3.0])).numpy(), [-0.5, 3])

- op: celu
  doc: x where it is positive, and `alpha` (exp(x / `alpha`) - 1) elsewhere.
  args: (Tensor x, float alpha = 1.0)
  output: Tensor(out)
  formula: x if x > 0 else alpha * expm1(x / alpha)
  grad:
    x: out_grad if x > 0 else out_grad * exp(x / alpha)
  example: |
    assert np.allclose(phi.celu(phi.asarray([-np.log(4), 3.0]), 2).numpy(), [-1, 3])

- op: selu
  doc: The product of `scale` and `elu(x, alpha)`. The defaults keep a mean of 0 and a variance of 1.
  args: (Tensor x, float scale = 1.0507009873554805, float alpha = 1.6732632423543772)
  output: Tensor(out)
  formula: scale * x if x > 0 else scale * alpha * expm1(x)
  example: |
    assert np.allclose(phi.selu(phi.asarray([-100.0, 1.0])).numpy(), [-1.758099, 1.050701])

- op: softplus
  doc: log(1 + exp(`beta` x)) / `beta`, or x where `beta` x is above `threshold`.
  args: (Tensor x, float beta = 1.0, float threshold = 20.0)
  output: Tensor(out)
  formula: x if beta * x > threshold else -logsigmoid(-beta * x) / beta
  grad:
    x: out_grad if beta * x > threshold else out_grad * sigmoid(beta * x)
  example: |
    assert np.allclose(phi.softplus(phi.asarray([0.0, 100.0])).numpy(), [np.log(2), 100])

- op: logsigmoid
  doc: The logarithm of the sigmoid of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: -(log1p(exp(-abs(x))) - minimum(x, 0))
  grad:
    x: out_grad * sigmoid(-x)
  example: |
    assert np.allclose(phi.logsigmoid(phi.asarray([-200.0, 0.0])).numpy(), [-200, -np.log(2)])

# == saturating activation ==

- op: softsign
  doc: x / (1 + |x|).
  args: (Tensor x)
  output: Tensor(out)
  formula: |
    finite = clip(x, -1e30, 1e30);
    finite / (1 + abs(finite))
  grad:
    x: out_grad / (1 + abs(x)) ** 2
  example: |
    assert phi.softsign(phi.asarray([-3.0, np.inf])).numpy().tolist() == [-0.75, 1]

- op: stanh
  doc: The tanh of `scale_a` x, times `scale_b`.
  args: (Tensor x, float scale_a = 0.67, float scale_b = 1.7159)
  output: Tensor(out)
  formula: scale_b * tanh(scale_a * x)
  example: |
    assert np.allclose(phi.stanh(phi.asarray([0.0, 100.0])).numpy(), [0, 1.7159])

- op: hardsigmoid
  doc: x times `slope`, plus `offset`, brought within [0, 1]. NaN stays.
  args: (Tensor x, float slope = 0.2, float offset = 0.5)
  output: Tensor(out)
  formula: clip(slope * x + offset, 0, 1)
  example: |
    assert phi.hardsigmoid(phi.asarray([-3.0, 0.0, 3.0])).numpy().tolist() == [0, 0.5, 1]

- op: hardswish
  doc: x times `relu6(x + 3)` / 6.
  args: (Tensor x)
  output: Tensor(out)
  formula: 0 if x < -3 else x if x > 3 else x * (x + 3) / 6
  grad:
    x: 0 if x <= -3 else out_grad if x >= 3 else out_grad * (x / 3 + 0.5)
  example: |
    assert phi.hardswish(phi.asarray([-4.0, -1.5, 4.0])).numpy().tolist() == [0, -0.375, 4]

- op: hardtanh
  doc: The same as `clip(x, t_min, t_max)`.
  args: (Tensor x, float t_min = 0, float t_max = 24)
  output: Tensor(out)
  invoke: clip(x, t_min, t_max)
  inplace: (x -> out)
  example: |
    assert phi.hardtanh(phi.asarray([-2.0, 0.5, 2.0]), -1, 1).numpy().tolist() == [-1, 0.5, 1]

# == shrinking activation ==

- op: softshrink
  doc: x moved towards 0 by `threshold`, and no further than 0.
  args: (Tensor x, float threshold = 0.5)
  output: Tensor(out)
  formula: 0 if abs(x) <= threshold else x - threshold if x > 0 else x + threshold
  example: |
    assert phi.softshrink(phi.asarray([-2.0, 0.25, 2.0])).numpy().tolist() == [-1.5, 0, 1.5]

- op: hardshrink
  doc: 0 where |x| is below `threshold`, and x elsewhere.
  args: (Tensor x, float threshold = 0.5)
  output: Tensor(out)
  formula: 0 if abs(x) < threshold else x
  example: |
    assert phi.hardshrink(phi.asarray([-2.0, 0.25, 2.0])).numpy().tolist() == [-2, 0, 2]

- op: tanh_shrink
  doc: x - tanh(x). Its error is that of tanh(x), which near 0 is far more than its own last place.
  args: (Tensor x)
  output: Tensor(out)
  formula: x - tanh(x)
  grad:
    x: out_grad * tanh(x) ** 2
  example: |
    assert np.allclose(phi.tanh_shrink(phi.asarray([0.0, 100.0])).numpy(), [0, 99])

- op: thresholded_relu
  doc: x where it is above `threshold`, and `value` elsewhere. NaN stays.
  args: (Tensor x, float threshold = 1.0, float value = 0.0)
  output: Tensor(out)
  formula: value if x <= threshold else x
  inplace: (x -> out)
  example: |
    assert phi.thresholded_relu(phi.asarray([0.5, 1.0, 1.5])).numpy().tolist() == [0, 0, 1.5]

# == rounding ==

- op: floor
  doc: The greatest whole number that is not above x.
  args: (Tensor x)
  output: Tensor(out)
  formula: floor(x)
  inplace: (x -> out)
  example: |
    assert phi.floor(phi.asarray([-1.5, 1.5])).numpy().tolist() == [-2, 1]

- op: ceil
  doc: The least whole number that is not below x.
  args: (Tensor x)
  output: Tensor(out)
  formula: -floor(-x)
  inplace: (x -> out)
  example: |
    assert phi.ceil(phi.asarray([-1.5, 1.5])).numpy().tolist() == [-1, 2]

- op: trunc
  doc: The number without its fraction.
  args: (Tensor input)
  output: Tensor(out)
  formula: copysign(floor(abs(input)), input)
  inplace: (input -> out)
  example: |
    assert phi.trunc(phi.asarray([-1.5, 1.5])).numpy().tolist() == [-1, 1]

- op: round
  doc: The multiple of 10^-`decimals` that is nearest to x. Ties go to the even one.
  args: (Tensor x, int decimals = 0)
  output: Tensor(out)
  formula: round(x, decimals)
  inplace: (x -> out)
  example: |
    assert phi.round(phi.asarray([0.5, 1.5, 2.75])).numpy().tolist() == [0, 2, 3]
    assert phi.round(phi.asarray([1234.0]), -2).numpy().tolist() == [1200]

- op: nextafter
  doc: The number that comes after x on the way to y.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: nextafter(x, y)
  dtypes: [float32, float64]
  example: |
    x = phi.asarray(np.float32([1, 1]))
    assert phi.nextafter(x, phi.asarray([2, 1])).numpy().tolist() == [1 + 2**-23, 1]

# == signs ==

- op: sign
  doc: 1 where x is positive and -1 where it is negative. Zeros and NaN stay.
  args: (Tensor x)
  output: Tensor(out)
  formula: 1 if x > 0 else -1 if x < 0 else x
  dtypes: [int32, int64, floating]
  grad:
    x: 0
  example: |
    assert phi.sign(phi.asarray([-3, 0, 2])).numpy().tolist() == [-1, 0, 1]

- op: copysign
  doc: The magnitude of x with the sign of y, which may be that of a zero.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: copysign(x, y)
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([1.0, -2.0]), phi.asarray([-0.0, 3.0])
    assert phi.copysign(x, y).numpy().tolist() == [-1, 2]

- op: heaviside
  doc: 0 where x is negative, y where it is 0, and 1 where it is positive. NaN stays.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: y if x == 0 else 0 if x < 0 else 1 if x > 0 else x
  dtypes: [int32, int64, floating]
  grad:
    x: 0
  example: |
    x, y = phi.asarray([-3.0, 0.0, 2.0]), phi.asarray(0.5)
    assert phi.heaviside(x, y).numpy().tolist() == [0, 0.5, 1]

- op: atan2
  doc: The angle, from -pi to pi, of the point that is x up and y to the right, as C's `atan2` has it.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: |
    acute = atan(x != 0 if abs(x) == abs(y) else abs(x / y));
    copysign(3.141592653589793 - acute if copysign(1, y) < 0 else acute, x)
  grad:
    x: 0 if x == 0 and y == 0 else out_grad / (y + x * (x / y))
    y: 0 if x == 0 and y == 0 else -out_grad / (x + y * (y / x))
  example: |
    x, y = phi.asarray([1.0, 0.0]), phi.asarray([1.0, -1.0])
    assert np.allclose(phi.atan2(x, y).numpy(), [np.pi / 4, np.pi])

# == division ==

- op: remainder
  doc: What `floor_divide` leaves. It has the sign of y. An integer divisor of 0 is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: |
    left = fmod(x, y);
    left + y if left < 0 and y > 0 or left > 0 and y < 0 else left
  dtypes: real
  inplace: (x -> out)
  grad:
    x: out_grad
    y: -out_grad * floor_divide(x, y)
  example: |
    x, y = phi.asarray([-7, 7, -7]), phi.asarray([2, -2, -2])
    assert phi.remainder(x, y).numpy().tolist() == [1, -1, -1]

- op: floor_divide
  doc: x / y, rounded down as Python's `//` does. An integer divisor of 0 is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: |
    left = fmod(x, y);
    quotient = (x if y == 0 else x - left) / y;
    whole = floor(quotient) + (2 * (quotient - floor(quotient)) > 1);
    whole - (left < 0 and y > 0 or left > 0 and y < 0)
  dtypes: real
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([-7, 7, -7]), phi.asarray([2, -2, -2])
    assert phi.floor_divide(x, y).numpy().tolist() == [-4, -4, 3]

- op: reciprocal
  doc: 1 / x.
  args: (Tensor x)
  output: Tensor(out)
  formula: 1 / x
  inplace: (x -> out)
  grad:
    x: -out_grad * out * out
  example: |
    assert phi.reciprocal(phi.asarray([4.0, -0.5])).numpy().tolist() == [0.25, -2]

- op: rsqrt
  doc: 1 / sqrt(x).
  args: (Tensor x)
  output: Tensor(out)
  formula: 1 / sqrt(x)
  inplace: (x -> out)
  grad:
    x: -0.5 * out_grad * out * out * out
  example: |
    assert phi.rsqrt(phi.asarray([4.0, 0.25])).numpy().tolist() == [0.5, 2]

# == logarithms ==

- op: log2
  doc: The logarithm of x to the base 2.
  args: (Tensor x)
  output: Tensor(out)
  formula: log2(x)
  inplace: (x -> out)
  example: |
    assert phi.log2(phi.asarray([0.5, 8.0])).numpy().tolist() == [-1, 3]

- op: log10
  doc: The logarithm of x to the base 10.
  args: (Tensor x)
  output: Tensor(out)
  formula: log10(x)
  inplace: (x -> out)
  example: |
    assert phi.log10(phi.asarray([1.0, 1000.0])).numpy().tolist() == [0, 3]

- op: logit
  doc: |
    log(x / (1 - x)), with x first brought within [`eps`, 1 - `eps`]. If `eps` is 0, it is NaN
    outside [0, 1].
  args: (Tensor x, float eps = 1e-6)
  output: Tensor(out)
  formula: |
    margin = minimum(x, 1 - x);
    lesser = maximum(margin, eps) if eps else margin;
    size = -log(lesser / (1 - lesser)) if lesser < 0.25 else log1p((1 - 2 * lesser) / lesser);
    -size if x < 0.5 else size
  inplace: (x -> out)
  grad:
    x: 0 if eps and minimum(x, 1 - x) < eps else out_grad / (x * (1 - x))
  example: |
    assert np.allclose(phi.logit(phi.asarray([0.5, 0.75])).numpy(), [0, np.log(3)])

- op: erf
  doc: The error function of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: erf(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.erf(phi.asarray([0.0, 1.0])).numpy(), [0, 0.842701])

# == bounds ==

- op: clip
  doc: |
    x, brought within [`min`, `max`], or `max` if that is the lesser. NaN stays. An integer tensor
    stays one if both numbers are whole, and becomes float32 otherwise.
  args: (Tensor x, Scalar min, Scalar max)
  output: Tensor(out)
  formula: minimum(maximum(x, min), max)
  dtypes: real
  inplace: (x -> out)
  grad:
    x: out_grad if x > min and x < max else 0
  example: |
    assert phi.clip(phi.asarray([-2, 1, 5]), 0, 3).numpy().tolist() == [0, 1, 3]

- op: fmax
  doc: The greater of x and y; if one is NaN, the other.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x if x >= y or y != y else y
  dtypes: [int32, int64, floating]
  example: |
    x, y = phi.asarray([1.0, np.nan]), phi.asarray([3.0, 2.0])
    assert phi.fmax(x, y).numpy().tolist() == [3, 2]

- op: fmin
  doc: The lesser of x and y; if one is NaN, the other.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x if x <= y or y != y else y
  dtypes: [int32, int64, floating]
  example: |
    x, y = phi.asarray([1.0, np.nan]), phi.asarray([3.0, 2.0])
    assert phi.fmin(x, y).numpy().tolist() == [1, 2]

- op: lerp
  doc: x + `weight` (y - x). It is exactly x at a weight of 0, and y at 1.
  args: (Tensor x, Tensor y, Tensor weight)
  output: Tensor(out)
  formula: x + weight * (y - x) if weight < 0.5 else y - (1 - weight) * (y - x)
  inplace: (x -> out)
  grad:
    x: out_grad * (1 - weight)
    y: out_grad * weight
    weight: out_grad * (y - x)
  example: |
    x, y = phi.asarray([0.0, 2.0]), phi.asarray([4.0, 10.0])
    assert phi.lerp(x, y, phi.asarray(0.25)).numpy().tolist() == [1, 4]

- op: increment
  doc: x + `value`, as `scale` computes it.
  args: (Tensor x, float value = 1.0)
  output: Tensor(out)
  invoke: scale(x, 1, value)
  inplace: (x -> out)
  example: |
    assert phi.increment(phi.asarray([41])).numpy().tolist() == [42]

# == predicates ==

- op: isinf
  doc: Whether x is infinite, as a bool tensor.
  args: (Tensor x)
  output: Tensor(out)
  formula: x == x and not isfinite(x)
  dtypes: [int32, int64, floating]
  example: |
    x = phi.asarray([1.0, -np.inf, np.nan])
    assert phi.isinf(x).numpy().tolist() == [False, True, False]

- op: isfinite
  doc: Whether x is neither infinite nor NaN, as a bool tensor.
  args: (Tensor x)
  output: Tensor(out)
  formula: x - x == 0
  dtypes: [int32, int64, floating]
  example: |
    x = phi.asarray([1.0, -np.inf, np.nan])
    assert phi.isfinite(x).numpy().tolist() == [True, False, False]

- op: isclose
  doc: |
    Whether |x - y| is at most `atol` + `rtol` |y|, as a bool tensor. An infinity is close to itself
    alone, and NaN to NaN if `equal_nan`.
  args: (Tensor x, Tensor y, Scalar rtol = 1e-5, Scalar atol = 1e-8, bool equal_nan = false)
  output: Tensor(out)
  formula: |
    near = abs(x - y) <= atol + rtol * abs(y) and isfinite(y);
    near or x == y or equal_nan and isnan(x) and isnan(y)
  example: |
    x, y = phi.asarray([1.0, 1.0]), phi.asarray([1.000001, 1.001])
    assert phi.isclose(x, y).numpy().tolist() == [True, False]

# == logic ==

- op: logical_and
  doc: Whether both x and y are other than 0, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x and y
  dtypes: [bool, real]
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([0, 0, 3]), phi.asarray([0, 2, 2])
    assert phi.logical_and(x, y).numpy().tolist() == [False, False, True]

- op: logical_or
  doc: Whether x or y is other than 0, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x or y
  dtypes: [bool, real]
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([0, 0, 3]), phi.asarray([0, 2, 2])
    assert phi.logical_or(x, y).numpy().tolist() == [False, True, True]

- op: logical_xor
  doc: Whether just one of x and y is other than 0, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x and not y or y and not x
  dtypes: [bool, real]
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([0, 0, 3]), phi.asarray([0, 2, 2])
    assert phi.logical_xor(x, y).numpy().tolist() == [False, True, False]

- op: logical_not
  doc: Whether x is 0, as a bool tensor.
  args: (Tensor x)
  output: Tensor(out)
  invoke: x == false
  inplace: (x -> out)
  example: |
    assert phi.logical_not(phi.asarray([0, 3])).numpy().tolist() == [True, False]

# == bits ==

- op: bitwise_and
  doc: The bits that are set in both x and y.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: bitwise_and(x, y)
  dtypes: [bool, integer]
  inplace: (x -> out)
  example: |
    assert phi.bitwise_and(phi.asarray([12]), phi.asarray([10])).numpy().tolist() == [8]

- op: bitwise_or
  doc: The bits that are set in x or y.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: bitwise_or(x, y)
  dtypes: [bool, integer]
  inplace: (x -> out)
  example: |
    assert phi.bitwise_or(phi.asarray([12]), phi.asarray([10])).numpy().tolist() == [14]

- op: bitwise_xor
  doc: The bits that are set in just one of x and y.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: bitwise_xor(x, y)
  dtypes: [bool, integer]
  inplace: (x -> out)
  example: |
    assert phi.bitwise_xor(phi.asarray([12]), phi.asarray([10])).numpy().tolist() == [6]

- op: bitwise_not
  doc: The bits that are not set in x.
  args: (Tensor x)
  output: Tensor(out)
  formula: bitwise_xor(x, -1)
  dtypes: [bool, integer]
  inplace: (x -> out)
  example: |
    assert phi.bitwise_not(phi.asarray([0, 5])).numpy().tolist() == [-1, -6]

- op: bitwise_left_shift
  doc: |
    x shifted left by y bits, which is the same whether or not it `is_arithmetic`. A negative y, like
    one that is too large, shifts all bits out.
  args: (Tensor x, Tensor y, bool is_arithmetic = true)
  output: Tensor(out)
  formula: shift_left(x, y)
  dtypes: integer
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([3, 3]), phi.asarray([2, 64])
    assert phi.bitwise_left_shift(x, y).numpy().tolist() == [12, 0]

- op: bitwise_right_shift
  doc: |
    x shifted right by y bits, and filled with its sign if `is_arithmetic`, or else with zeros. A
    negative y, like one that is too large, shifts all bits out.
  args: (Tensor x, Tensor y, bool is_arithmetic = true)
  output: Tensor(out)
  formula: shift_right(x, y) if is_arithmetic else shift_right_logical(x, y)
  dtypes: integer
  inplace: (x -> out)
  example: |
    x, y = phi.asarray([12, -12]), phi.asarray([2, 64])
    assert phi.bitwise_right_shift(x, y).numpy().tolist() == [3, -1]

# == complex numbers ==

- op: complex
  doc: The complex numbers with these parts, which broadcast.
  args: (Tensor real, Tensor imag)
  output: Tensor(out)
  infer_meta: {func: ComplexInferMeta}
  kernel: {func: complex, data_type: [real, imag], backends: [cpu, gpu]}
  dtypes: [float32, float64]
  data_transform: {skip_transform: [real, imag]}
  example: |
    x, y = phi.asarray([1.0, 2.0]), phi.asarray(3.0)
    assert phi.complex(x, y).numpy().tolist() == [1 + 3j, 2 + 3j]

- op: real
  doc: A view of the real parts of x.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: PartInferMeta}
  kernel: {func: real, backends: [cpu, gpu]}
  dtypes: complex
  view: (x -> out)
  example: |
    assert phi.real(phi.asarray([1 + 2j])).numpy().tolist() == [1]

- op: imag
  doc: A view of the imaginary parts of x.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: PartInferMeta}
  kernel: {func: imag, backends: [cpu, gpu]}
  dtypes: complex
  view: (x -> out)
  example: |
    assert phi.imag(phi.asarray([1 + 2j])).numpy().tolist() == [2]

- op: as_real
  doc: A view of x with one more axis, which holds each element's real and imaginary part.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: AsRealInferMeta}
  kernel: {func: as_real, backends: [cpu, gpu]}
  dtypes: complex
  view: (x -> out)
  example: |
    assert phi.as_real(phi.asarray([1 + 2j])).numpy().tolist() == [[1, 2]]

- op: as_complex
  doc: The complex numbers whose parts lie along the last axis of x. It is a view if the strides allow.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: AsComplexInferMeta}
  kernel: {func: as_complex, backends: [cpu, gpu]}
  dtypes: [float32, float64]
  view: (x -> out)
  example: |
    assert phi.as_complex(phi.asarray([[1.0, 2.0]])).numpy().tolist() == [1 + 2j]

- op: conj
  doc: x with its imaginary part negated, if it has one.
  args: (Tensor x)
  output: Tensor(out)
  formula: conj(x)
  dtypes: [floating, complex]
  example: |
    assert phi.conj(phi.asarray([1 + 2j])).numpy().tolist() == [1 - 2j]

- op: angle
  doc: The argument of a complex x, from -pi to pi.
  args: (Tensor x)
  output: Tensor(out)
  invoke: atan2(imag(x), real(x))
  example: |
    assert np.allclose(phi.angle(phi.asarray([1j, -1 + 0j])).numpy(), [np.pi / 2, np.pi])

# == special functions ==

- op: erfinv
  doc: The inverse of `erf`. NaN outside [-1, 1].
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: erfinv, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  grad:
    x: out_grad * 0.886226925452758 * exp(square(out))
  example: |
    assert np.allclose(phi.erfinv(phi.asarray([0.0, 0.5])).numpy(), [0, 0.476936])

- op: lgamma
  doc: The logarithm of the magnitude of the gamma function of x.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: lgamma, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  grad:
    x: out_grad * digamma(x)
  example: |
    assert np.allclose(phi.lgamma(phi.asarray([1.0, 5.0])).numpy(), [0, np.log(24)])

- op: gammaln
  doc: The same as `lgamma`.
  args: (Tensor x)
  output: Tensor(out)
  invoke: lgamma(x)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.gammaln(phi.asarray([1.0, 5.0])).numpy(), [0, np.log(24)])

- op: digamma
  doc: The derivative of `lgamma`. NaN at the negative whole numbers.
  args: (Tensor x)
  output: Tensor(out)
  invoke: polygamma(x, 0)
  inplace: (x -> out)
  example: |
    assert np.allclose(phi.digamma(phi.asarray([1.0])).numpy(), -np.euler_gamma)

- op: polygamma
  doc: The nth derivative of `digamma`, for an n from 0 to 100.
  args: (Tensor x, int n)
  output: Tensor(out)
  infer_meta: {func: PolygammaInferMeta}
  kernel: {func: polygamma, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  grad:
    x: out_grad * polygamma(x, n + 1)
  example: |
    assert np.allclose(phi.polygamma(phi.asarray([1.0]), 1).numpy(), np.pi**2 / 6)

- op: i0
  doc: The modified Bessel function of the first kind, of order 0.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: i0, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  grad:
    x: out_grad * i1(x)
  example: |
    assert np.allclose(phi.i0(phi.asarray([0.0, 1.0])).numpy(), [1, 1.266066])

- op: i0e
  doc: exp(-|x|) times `i0(x)`, which does not overflow.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: i0e, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: out_grad * (i1e(x) - sign(x) * out)
  example: |
    assert np.allclose(phi.i0e(phi.asarray([0.0, 1.0])).numpy(), [1, 0.46576])

- op: i1
  doc: The modified Bessel function of the first kind, of order 1.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: i1, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: out_grad * (i0(x) - where(x == 0, 0.5, out / x))
  example: |
    assert np.allclose(phi.i1(phi.asarray([0.0, 1.0])).numpy(), [0, 0.565159])

- op: i1e
  doc: exp(-|x|) times `i1(x)`, which does not overflow.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: i1e, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: out_grad * (i0e(x) - abs(out) - where(x == 0, 0.5, out / x))
  example: |
    assert np.allclose(phi.i1e(phi.asarray([0.0, 1.0])).numpy(), [0, 0.20791])

# == creation ==

- op: full
  doc: A tensor with `value` everywhere.
  args: (IntArray shape, Scalar value, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  infer_meta: {func: CreateInferMeta, param: [shape, dtype]}
  kernel: {func: full, param: [value], data_type: dtype, backend: place, backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.full([2], 7, "int32").numpy().tolist() == [7, 7]

- op: zeros
  doc: A tensor of zeros.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  invoke: full(shape, 0, dtype, place)
  example: |
    assert phi.zeros([1, 2]).numpy().tolist() == [[0, 0]]

- op: ones
  doc: A tensor of ones.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  invoke: full(shape, 1, dtype, place)
  example: |
    assert phi.ones([2], "bool").numpy().tolist() == [True, True]

- op: full_like
  doc: A tensor with the shape, layout and LoD of x, and `value` everywhere. `dtype` defaults to x's.
  args: (Tensor x, Scalar value, DataType dtype = DataType::UNDEFINED, Place place = {})
  output: Tensor(out)
  infer_meta: {func: CreateLikeInferMeta, param: [x, dtype]}
  kernel: {func: full, param: [value], data_type: dtype > x, backend: place > x, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: all
  example: |
    assert phi.full_like(phi.zeros([2]), 7).numpy().tolist() == [7, 7]

- op: zeros_like
  doc: Zeros with the shape, layout and LoD of x. `dtype` defaults to x's.
  args: (Tensor x, DataType dtype = DataType::UNDEFINED, Place place = {})
  output: Tensor(out)
  invoke: full_like(x, 0, dtype, place)
  no_need_buffer: x
  example: |
    assert phi.zeros_like(phi.ones([2]), "int32").numpy().tolist() == [0, 0]

- op: assign
  doc: A contiguous copy of x.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: cast, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  inplace: (x -> out)
  grad:
    x: out_grad
  example: |
    x = np.array([1, 2])
    copy = phi.assign(phi.asarray(x))
    x[0] = 5
    assert copy.numpy().tolist() == [1, 2]

- op: cast
  doc: |
    A copy of x in another dtype. Integers wrap. Floating values truncate towards zero and saturate
    on the way to an integer, and NaN gives 0. Complex values lose their imaginary part.
  args: (Tensor x, DataType dtype)
  output: Tensor(out)
  infer_meta: {func: CastInferMeta}
  kernel: {func: cast, param: [x], data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: cast(out_grad, x.dtype())
  example: |
    assert phi.cast(phi.asarray([-1.7, 300.0]), "int8").numpy().tolist() == [-1, 127]

# == filling ==

- op: empty
  doc: A tensor whose elements are unspecified until they are written.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  infer_meta: {func: CreateInferMeta, param: [shape, dtype]}
  kernel: {func: empty, param: [], data_type: dtype, backend: place, backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.empty([2, 3]).shape == (2, 3)

- op: empty_like
  doc: Unspecified elements with the shape, layout and LoD of x. `dtype` defaults to x's.
  args: (Tensor x, DataType dtype = DataType::UNDEFINED, Place place = {})
  output: Tensor(out)
  infer_meta: {func: CreateLikeInferMeta, param: [x, dtype]}
  kernel: {func: empty, param: [], data_type: dtype > x, backend: place > x, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: all
  example: |
    assert phi.empty_like(phi.zeros([2, 3]), "int8").shape == (2, 3)

- op: ones_like
  doc: Ones with the shape, layout and LoD of x. `dtype` defaults to x's.
  args: (Tensor x, DataType dtype = DataType::UNDEFINED, Place place = {})
  output: Tensor(out)
  invoke: full_like(x, 1, dtype, place)
  no_need_buffer: x
  example: |
    assert phi.ones_like(phi.zeros([2]), "int32").numpy().tolist() == [1, 1]

- op: fill
  doc: x with `value` in place of every element.
  args: (Tensor x, Scalar value = 0)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta, param: [x]}
  kernel: {func: full, param: [value], data_type: x, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: all
  inplace: (x -> out)
  grad:
    x: zeros_like(x)
  example: |
    x = phi.zeros([2])
    phi.fill_(x, 7)
    assert x.numpy().tolist() == [7, 7]

# == ranges ==

- op: arange
  doc: |
    The numbers from `start` up to, but not including, `end`, `step` apart, or else 1. Each tensor
    has one element, and `dtype` defaults to the one that they promote to. Whole numbers are computed
    exactly and others in float64, and then cast. Plain numbers go to `arange_with_numbers`.
  args: (Tensor start, Tensor end, Tensor step, DataType dtype = DataType::UNDEFINED,
    Place place = {})
  optional: step
  output: Tensor(out)
  infer_meta: {func: ArangeInferMeta, param: [start, end, step, dtype]}
  kernel:
    func: arange
    param: [start, end, step]
    data_type: dtype > start, end, step
    backend: place
    backends: [cpu, gpu]
  data_transform: {skip_transform: [start, end, step]}
  dtypes: real
  example: |
    assert phi.arange(0, 10, 3).numpy().tolist() == [0, 3, 6, 9]
    assert phi.arange(2, phi.numel(phi.zeros([4]))).numpy().tolist() == [2, 3]

- op: arange_with_numbers
  doc: |
    `arange` of plain numbers, whose size a program knows. `dtype` defaults to int64, or to float32
    if a number is floating.
  args: (Scalar start, Scalar end, Scalar step = 1, DataType dtype = DataType::UNDEFINED,
    Place place = {})
  output: Tensor(out)
  infer_meta: {func: ArangeWithNumbersInferMeta, param: [start, end, step, dtype]}
  kernel:
    func: arange_with_numbers
    param: [start, end, step]
    data_type: dtype > DataType::FLOAT32
    backend: place
    backends: [cpu, gpu]
  dtypes: real
  example: |
    assert phi.arange(1, 0, -0.25).numpy().tolist() == [1, 0.75, 0.5, 0.25]

- op: linspace
  doc: |
    `number` evenly spaced numbers, of which the first is `start` and the last `stop`, computed in
    float64 and then cast. Each tensor has one element. `dtype` defaults to the one that `start` and
    `stop` promote to if it is floating, and else to float32. Plain numbers go to
    `linspace_with_numbers`.
  args: (Tensor start, Tensor stop, Tensor number, DataType dtype = DataType::UNDEFINED,
    Place place = {})
  output: Tensor(out)
  infer_meta: {func: LinspaceInferMeta, param: [start, stop, number, dtype]}
  kernel:
    func: linspace
    param: [start, stop, number]
    data_type: dtype > start, stop
    backend: place
    backends: [cpu, gpu]
  data_transform: {skip_transform: [start, stop]}
  dtypes: real
  example: |
    assert phi.linspace(0, phi.asarray(1.0), 5).numpy().tolist() == [0, 0.25, 0.5, 0.75, 1]

- op: linspace_with_numbers
  doc: "`linspace` of plain numbers, whose size a program knows."
  args: (Scalar start, Scalar stop, int64_t number, DataType dtype = DataType::FLOAT32,
    Place place = {})
  output: Tensor(out)
  infer_meta: {func: LinspaceWithNumbersInferMeta, param: [start, stop, number, dtype]}
  kernel: {func: linspace_with_numbers, param: [start, stop], data_type: dtype, backend: place,
    backends: [cpu, gpu]}
  dtypes: real
  example: |
    assert phi.linspace(0, 1, 5).numpy().tolist() == [0, 0.25, 0.5, 0.75, 1]

- op: logspace
  doc: |
    `base`, or else 10, to the power of each number that `linspace` would give before its cast.
    Plain numbers go to `logspace_with_numbers`.
  args: (Tensor start, Tensor stop, Tensor num, Tensor base, DataType dtype = DataType::UNDEFINED,
    Place place = {})
  optional: base
  output: Tensor(out)
  infer_meta: {func: LogspaceInferMeta, param: [start, stop, num, base, dtype]}
  kernel:
    func: logspace
    param: [start, stop, num, base]
    data_type: dtype > start, stop
    backend: place
    backends: [cpu, gpu]
  data_transform: {skip_transform: [start, stop]}
  dtypes: real
  example: |
    assert phi.logspace(0, phi.asarray(3.0), 4, 2).numpy().tolist() == [1, 2, 4, 8]

- op: logspace_with_numbers
  doc: "`logspace` of plain numbers, whose size a program knows."
  args: (Scalar start, Scalar stop, int64_t num, float base = 10,
    DataType dtype = DataType::FLOAT32, Place place = {})
  output: Tensor(out)
  infer_meta: {func: LinspaceWithNumbersInferMeta, param: [start, stop, num, dtype]}
  kernel: {func: logspace_with_numbers, param: [start, stop, base], data_type: dtype,
    backend: place, backends: [cpu, gpu]}
  dtypes: real
  example: |
    assert phi.logspace(0, 2, 3).numpy().tolist() == [1, 10, 100]

# == shape ==

- op: reshape
  doc: |
    The elements of x, in row-major order, under another shape: a view if the strides allow, and
    else a copy. One size may be -1, and is then inferred. A 0 keeps the size that x has on that
    axis, unless x is empty.
  args: (Tensor x, IntArray shape)
  output: Tensor(out)
  infer_meta: {func: ReshapeInferMeta}
  kernel: {func: reshape, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)
  grad:
    x: reshape_as(out_grad, x)
  example: |
    assert phi.reshape(phi.zeros([2, 3, 4]), [0, -1]).shape == (2, 12)

- op: reshape_as
  doc: x reshaped to the shape of `target`.
  args: (Tensor x, Tensor target)
  output: Tensor(out)
  infer_meta: {func: ReshapeAsInferMeta}
  kernel: {func: reshape, param: [x], data_type: x, backends: [cpu, gpu]}
  no_need_buffer: target
  dtypes: all
  view: (x -> out)
  grad:
    x: reshape_as(out_grad, x)
  example: |
    assert phi.reshape_as(phi.zeros([6]), phi.ones([2, 3])).shape == (2, 3)

- op: squeeze
  doc: |
    A view of x without those of the listed axes that have size 1. An empty list means all axes. A
    listed axis whose size is a symbol is taken to have size 1.
  args: (Tensor x, IntArray axis = {})
  output: Tensor(out)
  infer_meta: {func: SqueezeInferMeta}
  kernel: {func: reshape, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)
  grad:
    x: reshape_as(out_grad, x)
  example: |
    assert phi.squeeze(phi.zeros([1, 3, 1]), [-1]).shape == (1, 3)

- op: unsqueeze
  doc: |
    A view of x with axes of size 1 inserted one after the other, so each place in `axis` counts the
    axes inserted before it.
  args: (Tensor x, IntArray axis = {})
  output: Tensor(out)
  infer_meta: {func: UnsqueezeInferMeta}
  kernel: {func: reshape, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)
  grad:
    x: reshape_as(out_grad, x)
  example: |
    assert phi.unsqueeze(phi.zeros([3]), [0, -1]).shape == (1, 3, 1)

- op: expand
  doc: A view of x broadcast to `shape`, in which -1 keeps the size that x has.
  args: (Tensor x, IntArray shape = {})
  output: Tensor(out)
  infer_meta: {func: ExpandInferMeta}
  kernel: {func: expand, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  grad:
    x: out_grad
  example: |
    assert phi.expand(phi.asarray([1, 2]), [2, -1]).numpy().tolist() == [[1, 2], [1, 2]]

- op: expand_as
  doc: A view of x broadcast to the shape of y or, without y, to `target_shape`.
  args: (Tensor x, Tensor y, int[] target_shape = {})
  optional: y
  output: Tensor(out)
  infer_meta: {func: ExpandAsInferMeta}
  kernel: {func: expand, param: [x], data_type: x, backends: [cpu, gpu]}
  no_need_buffer: y
  dtypes: all
  view: (x -> out)
  grad:
    x: out_grad
  example: |
    assert phi.expand_as(phi.ones([3]), phi.zeros([2, 3])).shape == (2, 3)

- op: numel
  doc: The number of elements of x, as an int64 tensor of rank 0.
  args: (Tensor x)
  output: Tensor(size)
  infer_meta: {func: NumelInferMeta}
  kernel: {func: numel, data_type: DataType::INT64, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: [int64]
  example: |
    assert phi.numel(phi.zeros([2, 3])).numpy() == 6

- op: transpose
  doc: A view of x whose axis i is the axis `perm[i]` of x.
  args: (Tensor x, int[] perm)
  output: Tensor(out)
  infer_meta: {func: TransposeInferMeta}
  kernel: {func: transpose, backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)
  backward: transpose_grad
  example: |
    assert phi.transpose(phi.zeros([2, 3, 4]), [2, 0, 1]).shape == (4, 2, 3)

- backward_op: transpose_grad
  doc: A view of `out_grad` whose axis `perm[i]` is the axis i of `out_grad`.
  args: (Tensor out_grad, int[] perm)
  output: Tensor(x_grad)
  infer_meta: {func: TransposeGradInferMeta}
  kernel: {func: transpose_grad, backends: [cpu, gpu]}
  dtypes: all
  view: (out_grad -> x_grad)

# == slicing ==

- op: slice
  doc: |
    A view of `input` from `starts[i]` up to `ends[i]` on each axis `axes[i]`. As in Python, negative
    bounds count from the end, and bounds beyond an axis stop at it. The axes in `decrease_axis` must
    then have size 1, and are dropped. `infer_flags` is ignored.
  args: (Tensor input, int64_t[] axes, IntArray starts, IntArray ends, int64_t[] infer_flags = {},
         int64_t[] decrease_axis = {})
  output: Tensor(out)
  infer_meta: {func: SliceInferMeta, param: [input, axes, starts, ends, decrease_axis]}
  kernel: {func: slice, param: [input, axes, starts, ends, decrease_axis], backends: [cpu, gpu]}
  dtypes: all
  view: (input -> out)
  backward: slice_grad
  example: |
    x = phi.asarray([[1, 2, 3], [4, 5, 6]])
    assert phi.slice(x, [1], [-2], [100]).numpy().tolist() == [[2, 3], [5, 6]]

- backward_op: slice_grad
  doc: Zeros in the shape of `input`, with `out_grad` in the slice.
  args: (Tensor input, Tensor out_grad, int64_t[] axes, IntArray starts, IntArray ends,
         int64_t[] infer_flags = {}, int64_t[] decrease_axis = {})
  output: Tensor(input_grad)
  infer_meta: {func: SliceGradInferMeta, param: [input, out_grad, axes, starts, ends, decrease_axis]}
  kernel:
    func: slice_grad
    backends: [cpu, gpu]
    param: [out_grad, axes, starts, ends, decrease_axis]
    data_type: out_grad
  data_transform: {skip_transform: out_grad}
  no_need_buffer: input
  dtypes: all

- op: strided_slice
  doc: |
    A view of x that takes Python's `starts[i]:ends[i]:strides[i]` on each axis `axes[i]`. A negative
    stride goes backwards, and reaches the first element if the end lies before it.
  args: (Tensor x, int[] axes, IntArray starts, IntArray ends, IntArray strides)
  output: Tensor(out)
  infer_meta: {func: StridedSliceInferMeta}
  kernel: {func: strided_slice, backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  backward: strided_slice_grad
  example: |
    x = phi.asarray([0, 1, 2, 3, 4])
    assert phi.strided_slice(x, [0], [-1], [-100], [-2]).numpy().tolist() == [4, 2, 0]

- backward_op: strided_slice_grad
  doc: Zeros in the shape of x, with `out_grad` in the slice.
  args: (Tensor x, Tensor out_grad, int[] axes, IntArray starts, IntArray ends, IntArray strides)
  output: Tensor(x_grad)
  infer_meta: {func: StridedSliceGradInferMeta}
  kernel:
    func: strided_slice_grad
    backends: [cpu, gpu]
    param: [out_grad, axes, starts, ends, strides]
    data_type: out_grad
  data_transform: {skip_transform: out_grad}
  no_need_buffer: x
  dtypes: all

# == joining ==

- op: concat
  doc: |
    The tensors of x, one after the other along `axis`, in the dtype that they promote to. On axis 0,
    LoDs are joined too if all the tensors have the same number of levels.
  args: (Tensor[] x, Scalar axis = 0)
  output: Tensor(out)
  infer_meta: {func: ConcatInferMeta}
  kernel: {func: concat, data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  backward: concat_grad
  example: |
    assert phi.concat([phi.asarray([1, 2]), phi.asarray([3])]).numpy().tolist() == [1, 2, 3]

- backward_op: concat_grad
  doc: "`out_grad` split into the shapes of the tensors of x."
  args: (Tensor[] x, Tensor out_grad, Scalar axis = 0)
  output: Tensor[](x_grad)
  infer_meta: {func: ConcatGradInferMeta}
  kernel: {func: split, param: [out_grad, axis], data_type: out_grad, backends: [cpu, gpu]}
  data_transform: {skip_transform: out_grad}
  no_need_buffer: x
  dtypes: all

- op: split
  doc: |
    Copies of the consecutive parts of x whose sizes along `axis` are `sections`. One size may be -1,
    and that part takes the rest.
  args: (Tensor x, IntArray sections, Scalar axis = 0)
  output: Tensor[](out)
  infer_meta: {func: SplitInferMeta}
  kernel: {func: split, param: [x, axis], backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: concat(out_grad, axis)
  example: |
    head, rest = phi.split(phi.asarray([1, 2, 3]), [1, -1])
    assert rest.numpy().tolist() == [2, 3]

# == sizes ==

- op: shape
  doc: The sizes of `input`, as an int32 vector.
  args: (Tensor input)
  output: Tensor(out)
  infer_meta: {func: ShapeInferMeta}
  kernel: {func: shape, data_type: DataType::INT32, backends: [cpu, gpu]}
  no_need_buffer: input
  dtypes: [int32]
  example: |
    assert phi.shape(phi.zeros([2, 3])).numpy().tolist() == [2, 3]

- op: shape64
  doc: The sizes of `input`, as an int64 vector.
  args: (Tensor input)
  output: Tensor(out)
  infer_meta: {func: Shape64InferMeta}
  kernel: {func: shape, data_type: DataType::INT64, backends: [cpu, gpu]}
  no_need_buffer: input
  dtypes: [int64]
  example: |
    assert phi.shape64(phi.zeros([2**40, 0])).numpy().tolist() == [2**40, 0]

- op: is_empty
  doc: Whether x has no elements, as a bool tensor of rank 0.
  args: (Tensor x)
  output: Tensor(out)
  invoke: numel(x) == 0
  no_need_buffer: x
  example: |
    assert phi.is_empty(phi.zeros([2, 0])).numpy()

# == regrouping ==

- op: flatten
  doc: |
    x with its axes from `start_axis` to `stop_axis`, both included, made into one: a view if the
    strides allow, and else a copy. A tensor of rank 0 becomes a vector.
  args: (Tensor x, int start_axis = 1, int stop_axis = 1)
  output: Tensor(out)
  infer_meta: {func: FlattenInferMeta}
  kernel: {func: reshape, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)
  grad:
    x: reshape_as(out_grad, x)
  example: |
    assert phi.flatten(phi.zeros([2, 3, 4]), 1, -1).shape == (2, 12)

- op: trans_layout
  doc: A contiguous copy of `transpose(x, perm)`.
  args: (Tensor x, int[] perm)
  output: Tensor(out)
  invoke: assign(transpose(x, perm))
  example: |
    assert phi.trans_layout(phi.asarray([[1, 2]]), [1, 0]).numpy().tolist() == [[1], [2]]

- op: pixel_shuffle
  doc: |
    Spreads each r * r consecutive channels of a pixel over a square of r x r pixels, where r is
    `upscale_factor`: `[N, C * r * r, H, W]` becomes `[N, C, H * r, W * r]`. `data_format` is NCHW or
    NHWC.
  args: (Tensor x, int upscale_factor = 1, str data_format = "NCHW")
  output: Tensor(out)
  infer_meta: {func: PixelShuffleInferMeta}
  kernel: {func: pixel_shuffle, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: pixel_unshuffle(out_grad, upscale_factor, data_format)
  example: |
    x = phi.reshape(phi.asarray([1, 2, 3, 4]), [1, 4, 1, 1])
    assert phi.pixel_shuffle(x, 2).numpy().tolist() == [[[[1, 2], [3, 4]]]]

- op: pixel_unshuffle
  doc: Undoes `pixel_shuffle`.
  args: (Tensor x, int downscale_factor = 1, str data_format = "NCHW")
  output: Tensor(out)
  infer_meta: {func: PixelUnshuffleInferMeta}
  kernel: {func: pixel_unshuffle, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: pixel_shuffle(out_grad, downscale_factor, data_format)
  example: |
    assert phi.pixel_unshuffle(phi.zeros([1, 3, 4, 6]), 2).shape == (1, 12, 2, 3)

- op: channel_shuffle
  doc: |
    Cuts the channels of a batch of images into `groups` equal groups, and takes one from each in
    turn. `data_format` is NCHW or NHWC.
  args: (Tensor x, int groups, str data_format = "NCHW")
  output: Tensor(out)
  infer_meta: {func: ChannelShuffleInferMeta}
  kernel: {func: channel_shuffle, param: [x, groups, data_format, false], backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  backward: channel_shuffle_grad
  example: |
    x = phi.reshape(phi.asarray([0, 1, 2, 3, 4, 5]), [1, 6, 1, 1])
    assert phi.channel_shuffle(x, 2).numpy().ravel().tolist() == [0, 3, 1, 4, 2, 5]

- backward_op: channel_shuffle_grad
  doc: Undoes `channel_shuffle`.
  args: (Tensor out_grad, int groups, str data_format = "NCHW")
  output: Tensor(x_grad)
  infer_meta: {func: ChannelShuffleInferMeta}
  kernel: {func: channel_shuffle, param: [out_grad, groups, data_format, true],
    backends: [cpu, gpu]}
  data_transform: {skip_transform: out_grad}
  dtypes: floating

- op: shuffle_channel
  doc: "`channel_shuffle` in NCHW."
  args: (Tensor x, int group = 1)
  output: Tensor(out)
  invoke: channel_shuffle(x, group)
  example: |
    x = phi.reshape(phi.asarray([0, 1, 2, 3]), [1, 4, 1, 1])
    assert phi.shuffle_channel(x, 2).numpy().ravel().tolist() == [0, 2, 1, 3]

# == stacking ==

- op: stack
  doc: |
    The tensors of x, which have one shape, side by side along the new axis `axis`, in the dtype that
    they promote to.
  args: (Tensor[] x, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: StackInferMeta}
  kernel: {func: stack, data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: unstack(out_grad, axis)
  example: |
    x = [phi.asarray([1, 2]), phi.asarray([3, 4])]
    assert phi.stack(x, 1).numpy().tolist() == [[1, 3], [2, 4]]

- op: unstack
  doc: |
    A copy of each slice of x along `axis`, without that axis. A `num` other than 0 must be their
    number, and lets a program record the op while that size is unknown.
  args: (Tensor x, int axis = 0, int num = 0)
  output: Tensor[](out)
  infer_meta: {func: UnstackInferMeta}
  kernel: {func: unstack, param: [x, axis], backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  backward: unstack_grad
  example: |
    left, right = phi.unstack(phi.asarray([[1, 2], [3, 4]]), 1)
    assert right.numpy().tolist() == [2, 4]

- backward_op: unstack_grad
  doc: The tensors of `out_grad`, stacked into the shape of x.
  args: (Tensor x, Tensor[] out_grad, int axis = 0)
  output: Tensor(x_grad)
  infer_meta: {func: UnstackGradInferMeta}
  kernel: {func: stack, param: [out_grad, axis], data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: out_grad}
  no_need_buffer: x
  dtypes: floating

- op: unbind
  doc: A view of each slice of `input` along `axis`, without that axis.
  args: (Tensor input, int axis = 0)
  output: Tensor[](out)
  infer_meta: {func: UnbindInferMeta}
  kernel: {func: unbind, backends: [cpu, gpu]}
  dtypes: all
  view: (input -> out)
  grad:
    input: unstack_grad(input, out_grad, axis)
  example: |
    top, bottom = phi.unbind(phi.asarray([[1, 2], [3, 4]]))
    assert bottom.numpy().tolist() == [3, 4]

- op: split_with_num
  doc: Copies of the `num` equal, consecutive parts of x along `axis`.
  args: (Tensor x, int num, Scalar axis = 0)
  output: Tensor[](out)
  infer_meta: {func: SplitWithNumInferMeta}
  kernel: {func: split, param: [x, axis], backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: concat(out_grad, axis)
  example: |
    head, tail = phi.split_with_num(phi.asarray([1, 2, 3, 4]), 2)
    assert tail.numpy().tolist() == [3, 4]

- op: add_n
  doc: |
    The sum of tensors of one shape, from the first to the last, in the dtype that they promote to.
    Halves are summed in float32.
  args: (Tensor[] inputs)
  output: Tensor(out)
  infer_meta: {func: AddNInferMeta}
  kernel: {func: add_n, backends: [cpu, gpu]}
  dtypes: [int32, int64, floating, complex]
  backward: add_n_grad
  example: |
    x = phi.asarray([1, 2])
    assert phi.add_n([x, x, x]).numpy().tolist() == [3, 6]

- backward_op: add_n_grad
  doc: A view of `out_grad` for each of the inputs.
  args: (Tensor[] inputs, Tensor out_grad)
  output: Tensor[](inputs_grad)
  infer_meta: {func: AddNGradInferMeta}
  kernel: {func: add_n_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: inputs
  dtypes: floating
  view: (out_grad -> inputs_grad)

# == repeating ==

- op: tile
  doc: |
    x repeated as a whole, `repeat_times[i]` times along axis i. The shorter of that list and the
    shape of x gets ones in front.
  args: (Tensor x, IntArray repeat_times = {})
  output: Tensor(out)
  infer_meta: {func: TileInferMeta}
  kernel: {func: tile, param: [x], backends: [cpu, gpu]}
  dtypes: all
  backward: tile_grad
  example: |
    assert phi.tile(phi.asarray([1, 2]), [1, 2]).numpy().tolist() == [[1, 2, 1, 2]]

- backward_op: tile_grad
  doc: The sum of the tiles of `out_grad`.
  args: (Tensor x, Tensor out_grad, IntArray repeat_times = {})
  output: Tensor(x_grad)
  infer_meta: {func: TileGradInferMeta}
  kernel: {func: tile_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: repeat_interleave
  doc: x with each slice along `axis` repeated `repeats` times in a row.
  args: (Tensor x, int repeats, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: RepeatInterleaveInferMeta}
  kernel: {func: repeat_interleave, backends: [cpu, gpu]}
  dtypes: all
  backward: repeat_interleave_grad
  example: |
    assert phi.repeat_interleave(phi.asarray([1, 2]), 2).numpy().tolist() == [1, 1, 2, 2]

- backward_op: repeat_interleave_grad
  doc: The sum of the repeats of each slice in `out_grad`.
  args: (Tensor x, Tensor out_grad, int repeats, int axis = 0)
  output: Tensor(x_grad)
  infer_meta: {func: RepeatInterleaveGradInferMeta}
  kernel: {func: repeat_interleave_grad, param: [out_grad, repeats, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: repeat_interleave_with_tensor_index
  doc: x with slice i along `axis` repeated `repeats[i]` times, for an int32 or int64 vector.
  args: (Tensor x, Tensor repeats, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: RepeatEachInferMeta}
  kernel: {func: repeat_each, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: repeat_interleave_with_tensor_index_grad
  example: |
    out = phi.repeat_interleave_with_tensor_index(phi.asarray([7, 8, 9]), phi.asarray([2, 0, 1]))
    assert out.numpy().tolist() == [7, 7, 9]

- backward_op: repeat_interleave_with_tensor_index_grad
  doc: The sum of the repeats of each slice in `out_grad`.
  args: (Tensor x, Tensor repeats, Tensor out_grad, int axis = 0)
  output: Tensor(x_grad)
  infer_meta: {func: RepeatEachGradInferMeta}
  kernel: {func: repeat_each_grad, param: [repeats, out_grad, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: broadcast_tensors
  doc: A view of each tensor in the shape that all of them broadcast to.
  args: (Tensor[] input)
  output: Tensor[](out)
  infer_meta: {func: BroadcastTensorsInferMeta}
  kernel: {func: broadcast_tensors, data_type: input, backends: [cpu, gpu]}
  dtypes: all
  view: (input -> out)
  grad:
    input: out_grad
  example: |
    x, y = phi.broadcast_tensors([phi.zeros([2, 1]), phi.zeros([3])])
    assert x.shape == y.shape == (2, 3)

- op: meshgrid
  doc: |
    For vectors of one dtype, views with an axis for each. View i runs through vector i along axis i,
    and is constant along the others. A tensor of rank 0 counts as a vector of one element.
  args: (Tensor[] inputs)
  output: Tensor[](out)
  infer_meta: {func: MeshgridInferMeta}
  kernel: {func: meshgrid, data_type: inputs, backends: [cpu, gpu]}
  dtypes: all
  view: (inputs -> out)
  backward: meshgrid_grad
  example: |
    rows, columns = phi.meshgrid([phi.asarray([1, 2]), phi.asarray([7, 8, 9])])
    assert rows.numpy().tolist() == [[1, 1, 1], [2, 2, 2]]

- backward_op: meshgrid_grad
  doc: Tensor i of `out_grad`, summed over all axes but axis i.
  args: (Tensor[] inputs, Tensor[] out_grad)
  output: Tensor[](inputs_grad)
  infer_meta: {func: MeshgridGradInferMeta}
  kernel: {func: meshgrid_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: inputs
  dtypes: floating

- op: tensor_unfold
  doc: |
    A view of the windows of `size` elements that start every `step` elements along `axis`. That axis
    then counts the windows, and a new last axis runs through each.
  args: (Tensor input, int64_t axis, int64_t size, int64_t step)
  output: Tensor(out)
  infer_meta: {func: TensorUnfoldInferMeta}
  kernel: {func: tensor_unfold, param: [input, axis, step], backends: [cpu, gpu]}
  dtypes: all
  view: (input -> out)
  backward: tensor_unfold_grad
  example: |
    x = phi.asarray([1, 2, 3, 4, 5])
    assert phi.tensor_unfold(x, 0, 3, 2).numpy().tolist() == [[1, 2, 3], [3, 4, 5]]

- backward_op: tensor_unfold_grad
  doc: Zeros in the shape of `input`, with each window of `out_grad` added where it came from.
  args: (Tensor input, Tensor out_grad, int64_t axis, int64_t size, int64_t step)
  output: Tensor(input_grad)
  infer_meta: {func: TensorUnfoldGradInferMeta}
  kernel: {func: tensor_unfold_grad, param: [out_grad, axis, step], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: input
  dtypes: floating

# == shifting ==

- op: flip
  doc: A copy of x that runs backwards along each of the listed axes.
  args: (Tensor x, int[] axis)
  output: Tensor(out)
  infer_meta: {func: FlipInferMeta}
  kernel: {func: flip, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: flip(out_grad, axis)
  example: |
    assert phi.flip(phi.asarray([[1, 2], [3, 4]]), [-1]).numpy().tolist() == [[2, 1], [4, 3]]

- op: reverse
  doc: The same as `flip`.
  args: (Tensor x, IntArray axis)
  output: Tensor(out)
  infer_meta: {func: ReverseInferMeta}
  kernel: {func: reverse, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: reverse(out_grad, axis)
  example: |
    assert phi.reverse(phi.asarray([1, 2, 3]), [0]).numpy().tolist() == [3, 2, 1]

- op: roll
  doc: |
    x moved by `shifts[i]` places along each axis `axis[i]`. What leaves at one end comes in at the
    other. Without axes, one shift moves all the elements in row-major order.
  args: (Tensor x, IntArray shifts = {}, int64_t[] axis = {})
  output: Tensor(out)
  infer_meta: {func: RollInferMeta}
  kernel: {func: roll, param: [x, shifts, axis, false], backends: [cpu, gpu]}
  dtypes: all
  backward: roll_grad
  example: |
    assert phi.roll(phi.asarray([1, 2, 3, 4]), [1]).numpy().tolist() == [4, 1, 2, 3]

- backward_op: roll_grad
  doc: Undoes `roll`.
  args: (Tensor out_grad, IntArray shifts = {}, int64_t[] axis = {})
  output: Tensor(x_grad)
  infer_meta: {func: RollInferMeta}
  kernel: {func: roll, param: [out_grad, shifts, axis, true], backends: [cpu, gpu]}
  dtypes: floating

- op: pad
  doc: |
    x with `paddings[2 * i]` elements of `pad_value` before it and `paddings[2 * i + 1]` after it, on
    each axis i. A negative number cuts elements off.
  args: (Tensor x, int[] paddings, Scalar pad_value = 0)
  output: Tensor(out)
  infer_meta: {func: PadInferMeta, param: [x, paddings]}
  kernel: {func: pad, backends: [cpu, gpu]}
  dtypes: all
  backward: pad_grad
  example: |
    assert phi.pad(phi.asarray([1, 2]), [2, 1], 9).numpy().tolist() == [9, 9, 1, 2, 9]

- backward_op: pad_grad
  doc: "`out_grad` without its padding."
  args: (Tensor x, Tensor out_grad, int[] paddings)
  output: Tensor(x_grad)
  infer_meta: {func: PadGradInferMeta}
  kernel: {func: pad_grad, param: [out_grad, paddings], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: pad3d
  doc: |
    Pads the width, height and depth of x, in that order, each by two numbers of `paddings` as `pad`
    does. `data_format` is NCDHW or NDHWC. The mode `constant` pads with `pad_value`, `reflect`
    mirrors x about its edge element, `replicate` repeats that element, and `circular` goes on from
    the other end.
  args: (Tensor x, IntArray paddings, str mode = "constant", float pad_value = 0.0,
    str data_format = "NCDHW")
  output: Tensor(out)
  infer_meta: {func: Pad3dInferMeta, param: [x, paddings, mode, data_format]}
  kernel: {func: pad3d, backends: [cpu, gpu]}
  dtypes: all
  backward: pad3d_grad
  example: |
    x = phi.reshape(phi.asarray([1, 2, 3]), [1, 1, 1, 1, 3])
    out = phi.pad3d(x, [2, 1, 0, 0, 0, 0], "reflect")
    assert out.numpy().ravel().tolist() == [3, 2, 1, 2, 3, 2]

- backward_op: pad3d_grad
  doc: For each element of x, the sum of `out_grad` over the places that it was copied to.
  args: (Tensor x, Tensor out_grad, IntArray paddings, str mode = "constant",
    str data_format = "NCDHW")
  output: Tensor(x_grad)
  infer_meta: {func: Pad3dGradInferMeta}
  kernel: {func: pad3d_grad, param: [out_grad, paddings, mode, data_format], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: crop
  doc: |
    A copy of the box of x that has `shape` and starts at `offsets`, which default to zeros. A size of
    -1 reaches to the end of its axis.
  args: (Tensor x, IntArray shape = {}, IntArray offsets = {})
  output: Tensor(out)
  infer_meta: {func: CropInferMeta}
  kernel: {func: crop, param: [x, offsets, false], backends: [cpu, gpu]}
  dtypes: all
  backward: crop_grad
  example: |
    x = phi.asarray([[1, 2, 3], [4, 5, 6]])
    assert phi.crop(x, [1, -1], [1, 1]).numpy().tolist() == [[5, 6]]

- backward_op: crop_grad
  doc: Zeros in the shape of x, with `out_grad` in the box.
  args: (Tensor x, Tensor out_grad, IntArray shape = {}, IntArray offsets = {})
  output: Tensor(x_grad)
  infer_meta: {func: CropGradInferMeta}
  kernel: {func: crop, param: [out_grad, offsets, true], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

# == diagonals ==

- op: tril
  doc: |
    Each matrix of x with zeros above the diagonal `diagonal`. The main one is 0, and those above it
    are positive.
  args: (Tensor x, int diagonal = 0)
  output: Tensor(out)
  infer_meta: {func: TriangleInferMeta, param: [x]}
  kernel: {func: triangle, param: [x, diagonal, false], backends: [cpu, gpu]}
  dtypes: all
  inplace: (x -> out)
  grad:
    x: tril(out_grad, diagonal)
  example: |
    assert phi.tril(phi.asarray([[1, 2], [3, 4]])).numpy().tolist() == [[1, 0], [3, 4]]

- op: triu
  doc: Each matrix of x with zeros below the diagonal `diagonal`, which counts as in `tril`.
  args: (Tensor x, int diagonal = 0)
  output: Tensor(out)
  infer_meta: {func: TriangleInferMeta, param: [x]}
  kernel: {func: triangle, param: [x, diagonal, true], backends: [cpu, gpu]}
  dtypes: all
  inplace: (x -> out)
  grad:
    x: triu(out_grad, diagonal)
  example: |
    assert phi.triu(phi.asarray([[1, 2], [3, 4]]), 1).numpy().tolist() == [[0, 2], [0, 0]]

- op: tril_indices
  doc: |
    The rows, and under them the columns, of the elements that `tril` keeps of a matrix, in row-major
    order.
  args: (int rows, int cols, int offset = 0, DataType dtype = DataType::INT64, Place place = {})
  output: Tensor(out)
  infer_meta: {func: TriangleIndicesInferMeta, param: [rows, cols, offset, false, dtype]}
  kernel: {func: triangle_indices, param: [rows, cols, offset, false], data_type: dtype,
    backend: place, backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert phi.tril_indices(2, 3).numpy().tolist() == [[0, 1, 1], [0, 0, 1]]

- op: triu_indices
  doc: |
    The rows, and under them the columns, of the elements that `triu` keeps of a matrix, in row-major
    order.
  args: (int row, int col, int offset = 0, DataType dtype = DataType::INT64, Place place = {})
  output: Tensor(out)
  infer_meta: {func: TriangleIndicesInferMeta, param: [row, col, offset, true, dtype]}
  kernel: {func: triangle_indices, param: [row, col, offset, true], data_type: dtype,
    backend: place, backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert phi.triu_indices(3, 3, 1).numpy().tolist() == [[0, 0, 1], [1, 2, 2]]

- op: diagonal
  doc: |
    A view of the elements of x whose index on `axis2` is that on `axis1` plus `offset`. The two axes
    are dropped, and a new last one runs along the diagonal.
  args: (Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(out)
  infer_meta: {func: DiagonalInferMeta}
  kernel: {func: diagonal, backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  backward: diagonal_grad
  example: |
    assert phi.diagonal(phi.asarray([[1, 2, 3], [4, 5, 6]]), 1).numpy().tolist() == [2, 6]

- backward_op: diagonal_grad
  doc: Zeros in the shape of x, with `out_grad` on the diagonal.
  args: (Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(x_grad)
  infer_meta: {func: DiagonalGradInferMeta}
  kernel: {func: diag_embed, param: [out_grad, offset, axis1, axis2], data_type: out_grad,
    backends: [cpu, gpu]}
  data_transform: {skip_transform: out_grad}
  no_need_buffer: x
  dtypes: [floating, complex]

- op: diag_embed
  doc: |
    Zeros, with square matrices on the axes `dim1` and `dim2`, of which `input` is the `diagonal`.
  args: (Tensor input, int offset = 0, int dim1 = -2, int dim2 = -1)
  output: Tensor(out)
  infer_meta: {func: DiagEmbedInferMeta}
  kernel: {func: diag_embed, backends: [cpu, gpu]}
  data_transform: {skip_transform: input}
  dtypes: all
  grad:
    input: diagonal(out_grad, offset, dim1, dim2)
  example: |
    assert phi.diag_embed(phi.asarray([[1, 2]])).numpy().tolist() == [[[1, 0], [0, 2]]]

- op: diag
  doc: |
    Of a matrix, a copy of the diagonal `offset`. Of a vector or a single number, the square matrix
    with x on that diagonal and `padding_value` elsewhere.
  args: (Tensor x, int offset = 0, float padding_value = 0.0)
  output: Tensor(out)
  infer_meta: {func: DiagInferMeta, param: [x, offset]}
  kernel: {func: diag, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  grad:
    x: diagonal_grad(x, out_grad, offset) if x.rank() == 2
       else reshape_as(diagonal(out_grad, offset), x)
  example: |
    assert phi.diag(phi.asarray([1, 2]), padding_value=9).numpy().tolist() == [[1, 9], [9, 2]]

- op: eye
  doc: A matrix with ones on its main diagonal and zeros elsewhere. -1 columns make it square.
  args: (Scalar num_rows, Scalar num_columns = -1, DataType dtype = DataType::FLOAT32,
    Place place = {})
  output: Tensor(out)
  infer_meta: {func: EyeInferMeta, param: [num_rows, num_columns, dtype]}
  kernel: {func: eye, param: [], data_type: dtype, backend: place, backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.eye(2, 3).numpy().tolist() == [[1, 0, 0], [0, 1, 0]]

- op: fill_diagonal
  doc: |
    x with `value` wherever all indices are equal, but for the last, which is `offset` greater. Beyond
    rank 2, all sizes must be equal. With `wrap`, a matrix of n columns starts again every n + 1 rows.
  args: (Tensor x, float value = 0, int offset = 0, bool wrap = false)
  output: Tensor(out)
  infer_meta: {func: FillDiagonalInferMeta, param: [x]}
  kernel: {func: fill_diagonal, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: all
  inplace: (x -> out)
  grad:
    x: fill_diagonal(out_grad, 0, offset, wrap)
  example: |
    assert phi.fill_diagonal(phi.zeros([2, 3]), 7, 1).numpy().tolist() == [[0, 7, 0], [0, 0, 7]]

- op: fill_diagonal_tensor
  doc: x with y, cast to its dtype, in place of `diagonal(x, offset, dim1, dim2)`.
  args: (Tensor x, Tensor y, int64_t offset = 0, int dim1 = 0, int dim2 = 1)
  output: Tensor(out)
  infer_meta: {func: FillDiagonalTensorInferMeta}
  kernel: {func: fill_diagonal_tensor, data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: [x, y]}
  dtypes: all
  inplace: (x -> out)
  grad:
    x: fill_diagonal_tensor(out_grad, zeros_like(y), offset, dim1, dim2)
    y: diagonal(out_grad, offset, dim1, dim2)
  example: |
    out = phi.fill_diagonal_tensor(phi.ones([2, 2]), phi.asarray([7, 8]))
    assert out.numpy().tolist() == [[7, 1], [1, 8]]

# == indexing ==

- op: gather
  doc: |
    The slices of x at `index` along `axis`. `index` is an int32 or int64 vector or column, in which
    negative values count from the end. An index of rank 0 drops the axis.
  args: (Tensor x, Tensor index, Scalar axis = 0)
  output: Tensor(out)
  infer_meta: {func: GatherInferMeta}
  kernel: {func: gather, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: gather_grad
  example: |
    x = phi.asarray([10, 20, 30])
    assert phi.gather(x, phi.asarray([2, 0, -1])).numpy().tolist() == [30, 10, 30]

- backward_op: gather_grad
  doc: Zeros in the shape of x, with each slice of `out_grad` added where it was gathered from.
  args: (Tensor x, Tensor index, Tensor out_grad, Scalar axis = 0)
  output: Tensor(x_grad)
  infer_meta: {func: GatherGradInferMeta}
  kernel: {func: gather_grad, param: [index, out_grad, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: embedding
  doc: |
    The row of the matrix `weight` for each int32 or int64 id in x. The id `padding_idx` gives zeros
    and gets no gradient; -1 means that there is none. With `sparse`, the gradient of `weight` is a
    coalesced COO tensor that stores only the rows that were used.
  args: (Tensor x, Tensor weight, int64_t padding_idx = -1, bool sparse = false)
  output: Tensor(out)
  infer_meta: {func: EmbeddingInferMeta, param: [x, weight, padding_idx]}
  kernel: {func: embedding, param: [x, weight, padding_idx], data_type: weight,
    backends: [cpu, gpu]}
  dtypes: all
  backward: embedding_grad
  example: |
    weight = phi.asarray([[1.0, 2.0], [3.0, 4.0]])
    out = phi.embedding(phi.asarray([1, 0]), weight, padding_idx=0)
    assert out.numpy().tolist() == [[3, 4], [0, 0]]

- backward_op: embedding_grad
  doc: The sum of the rows of `out_grad` for each id, as a COO tensor if `sparse`.
  args: (Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1, bool sparse = false)
  output: Tensor(weight_grad)
  invoke: embedding_sparse_grad(x, weight, out_grad, padding_idx) if sparse
          else embedding_dense_grad(x, weight, out_grad, padding_idx)
  no_need_buffer: weight

- backward_op: embedding_dense_grad
  doc: The dense case of `embedding_grad`.
  args: (Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1)
  output: Tensor(weight_grad)
  infer_meta: {func: EmbeddingGradInferMeta}
  kernel: {func: embedding_dense_grad, param: [x, out_grad, padding_idx], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: weight
  dtypes: floating

- backward_op: embedding_sparse_grad
  doc: The COO case of `embedding_grad`, with `sparse_dim` 1 and int64 indices.
  args: (Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1)
  output: Tensor(weight_grad)
  infer_meta: {func: EmbeddingGradInferMeta}
  kernel:
    func: embedding_sparse_grad{dense, dense, dense -> sparse_coo}
    param: [x, out_grad, padding_idx]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: weight
  dtypes: floating

- op: index_select
  doc: "`gather`, under the name that Paddle and PyTorch also have for it."
  args: (Tensor x, Tensor index, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: DenseIndexSelectInferMeta}
  kernel: {func: index_select, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  grad:
    x: gather_grad(x, index, out_grad, axis)
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    assert phi.index_select(x, phi.asarray([1, 1]), axis=1).tolist() == [[2, 2], [4, 4]]

- op: nonzero
  doc: |
    The int64 indices of the elements that are not 0, in row-major order: a row for each element and
    a column for each axis. NaN is not 0.
  args: (Tensor condition)
  output: Tensor(out)
  infer_meta: {func: NonzeroInferMeta}
  kernel: {func: nonzero, backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.nonzero(phi.asarray([[0, 5], [7, 0]])).tolist() == [[0, 1], [1, 0]]

- op: masked_select
  doc: |
    The elements of x where the bool tensor `mask` is true, as a vector in row-major order. The two
    broadcast.
  args: (Tensor x, Tensor mask)
  output: Tensor(out)
  infer_meta: {func: MaskedSelectInferMeta}
  kernel: {func: masked_select, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: masked_select_grad
  example: |
    x = phi.asarray([[1, -2], [-3, 4]])
    assert phi.masked_select(x, x > 0).tolist() == [1, 4]

- backward_op: masked_select_grad
  doc: Zeros in the shape that x and `mask` broadcast to, with `out_grad` where the mask is true.
  args: (Tensor x, Tensor mask, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: MaskedSelectGradInferMeta}
  kernel: {func: masked_select_grad, param: [mask, out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: one_hot
  doc: |
    For each class in x, `num_classes` float32 elements along a new last axis: 1 at that class, and
    0 at the others.
  args: (Tensor x, Scalar(int) num_classes)
  output: Tensor(out)
  infer_meta: {func: OneHotInferMeta}
  kernel: {func: one_hot, param: [x], backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert phi.one_hot(phi.asarray([2, 0]), 3).tolist() == [[0, 0, 1], [1, 0, 0]]

- op: shard_index
  doc: |
    Cuts the ids below `index_num` into `nshards` runs of `ceil(index_num / nshards)`. An id of the
    run `shard_id` gives its place in that run, and any other gives `ignore_value`.
  args: (Tensor input, int index_num, int nshards, int shard_id, int ignore_value = -1)
  output: Tensor(out)
  infer_meta: {func: ShardIndexInferMeta, param: [input, index_num, nshards, shard_id]}
  kernel: {func: shard_index, backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert phi.shard_index(phi.asarray([1, 16]), 20, 2, shard_id=1).tolist() == [-1, 6]

# == scatter ==

- op: gather_nd
  doc: |
    The slice of x at each tuple along the last axis of `index`, which is int32 or int64. A tuple of
    k indices counts along the first k axes of x, and negative ones count from the end.
  args: (Tensor x, Tensor index)
  output: Tensor(out)
  infer_meta: {func: GatherNdInferMeta}
  kernel: {func: gather_nd, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: gather_nd_grad
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    assert phi.gather_nd(x, phi.asarray([[1, 0], [0, -1]])).tolist() == [3, 2]

- backward_op: gather_nd_grad
  doc: Zeros in the shape of x, with each slice of `out_grad` added at its tuple.
  args: (Tensor x, Tensor index, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: GatherNdGradInferMeta}
  kernel: {func: gather_nd_grad, param: [index, out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: scatter_nd_add
  doc: x, with each slice of `updates` added where `gather_nd` would take it from.
  args: (Tensor x, Tensor index, Tensor updates)
  output: Tensor(out)
  infer_meta: {func: ScatterNdAddInferMeta}
  kernel: {func: scatter_nd_add, data_type: [x, updates], backends: [cpu, gpu]}
  dtypes: [bool, real]
  grad:
    x: out_grad
    updates: gather_nd(out_grad, index)
  example: |
    x, index = phi.asarray([[1, 2], [3, 4]]), phi.asarray([[1, 0], [1, 0]])
    assert phi.scatter_nd_add(x, index, phi.asarray([10, 20])).tolist() == [[1, 2], [33, 4]]

- backward_op: scatter_overwrite_grad
  private: true
  doc: The rows of `out_grad` at `index`, with zeros for each index that a later one repeats.
  args: (Tensor index, Tensor out_grad)
  output: Tensor(updates_grad)
  infer_meta: {func: ScatterOverwriteGradInferMeta}
  kernel: {func: scatter_overwrite_grad, data_type: out_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: scatter
  doc: |
    x, with the rows at `index` replaced by those of `updates`. `index` is as in `gather`. A row
    that it names several times gets the last of its updates or, without `overwrite`, their sum.
  args: (Tensor x, Tensor index, Tensor updates, bool overwrite = true)
  output: Tensor(out)
  infer_meta: {func: ScatterInferMeta, param: [x, index, updates]}
  kernel: {func: scatter, data_type: [x, updates], backends: [cpu, gpu]}
  dtypes: [bool, real]
  inplace: (x -> out)
  grad:
    x: scatter(out_grad, index, zeros_like(updates))
    updates: scatter_overwrite_grad(index, out_grad) if overwrite else gather(out_grad, index)
  example: |
    x, index, updates = phi.asarray([1, 2, 3]), phi.asarray([0, 0]), phi.asarray([10, 20])
    assert phi.scatter(x, index, updates).tolist() == [20, 2, 3]
    assert phi.scatter(x, index, updates, overwrite=False).tolist() == [30, 2, 3]

- op: index_add
  doc: x, with each slice of `add_value` along `axis` added where `gather` would take it from.
  args: (Tensor x, Tensor index, Tensor add_value, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: IndexAddInferMeta}
  kernel: {func: index_add, data_type: [x, add_value], backends: [cpu, gpu]}
  dtypes: [bool, real]
  inplace: (x -> out)
  grad:
    x: out_grad
    add_value: gather(out_grad, index, axis)
  example: |
    x, index = phi.asarray([1, 2, 3]), phi.asarray([2, 0, 2])
    assert phi.index_add(x, index, phi.asarray([10, 20, 30])).tolist() == [21, 2, 43]

- backward_op: index_put_value_grad
  private: true
  doc: For each element of `value`, the sum of `out_grad` over the places that it reached.
  args: (Tensor[] indices, Tensor value, Tensor out_grad, bool accumulate = false)
  output: Tensor(value_grad)
  infer_meta: {func: IndexPutValueGradInferMeta, param: [indices, value, out_grad]}
  kernel: {func: index_put_value_grad, param: [indices, out_grad, accumulate], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: value
  dtypes: floating

- op: index_put
  doc: |
    x after NumPy's `x[tuple(indices)] = value`. The indices count along the first axes of x. Each
    is int32 or int64, and they broadcast together; a bool mask stands for the indices of its true
    elements. `value` broadcasts to what they pick. An element that is picked several times gets the
    last of its values or, with `accumulate`, has them all added to it.
  args: (Tensor x, Tensor[] indices, Tensor value, bool accumulate = false)
  output: Tensor(out)
  infer_meta: {func: IndexPutInferMeta, param: [x, indices, value]}
  kernel: {func: index_put, data_type: [x, value], backends: [cpu, gpu]}
  dtypes: [bool, real]
  inplace: (x -> out)
  grad:
    x: out_grad if accumulate else index_put(out_grad, indices, 0)
    value: index_put_value_grad(indices, value, out_grad, accumulate)
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    rows, columns = phi.asarray([0, 1]), phi.asarray([1, 0])
    assert phi.index_put(x, [rows, columns], phi.asarray([8, 9])).tolist() == [[1, 8], [9, 4]]
    assert phi.index_put(x, [x > 2], phi.asarray(0)).tolist() == [[1, 2], [0, 0]]

# == along axis ==

- op: take_along_axis
  doc: |
    For each element of `indices`, the element of `arr` at the same position, but with that value
    for `axis`. Negative values count from the end. `indices` is int32 or int64, has the rank of
    `arr`, and is no larger along the other axes. It is not broadcast.
  args: (Tensor arr, Tensor indices, int axis)
  output: Tensor(out)
  infer_meta: {func: TakeAlongAxisInferMeta}
  kernel: {func: take_along_axis, data_type: arr, backends: [cpu, gpu]}
  dtypes: all
  backward: take_along_axis_grad
  example: |
    arr = phi.asarray([[1, 2, 3], [4, 5, 6]])
    assert phi.take_along_axis(arr, phi.asarray([[2], [0]]), axis=1).tolist() == [[3], [4]]

- backward_op: take_along_axis_grad
  doc: Zeros in the shape of `arr`, with each element of `out_grad` added where it was taken from.
  args: (Tensor arr, Tensor indices, Tensor out_grad, int axis)
  output: Tensor(arr_grad)
  infer_meta: {func: TakeAlongAxisGradInferMeta}
  kernel: {func: take_along_axis_grad, param: [indices, out_grad, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: arr
  dtypes: floating

- op: index_sample
  doc: For each row of the matrix x, its elements at that row of `index`.
  args: (Tensor x, Tensor index)
  output: Tensor(out)
  infer_meta: {func: IndexSampleInferMeta}
  kernel: {func: index_sample, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  grad:
    x: take_along_axis_grad(x, index, out_grad, 1)
  example: |
    x = phi.asarray([[1, 2, 3], [4, 5, 6]])
    assert phi.index_sample(x, phi.asarray([[2, 0], [1, 1]])).tolist() == [[3, 1], [5, 5]]

- backward_op: put_along_axis_assign_grad
  private: true
  doc: "`out_grad` at `indices`, with 0 for each index that a later one of its line repeats."
  args: (Tensor out_grad, Tensor indices, int axis)
  output: Tensor(values_grad)
  infer_meta: {func: TakeAlongAxisInferMeta}
  kernel: {func: put_along_axis_assign_grad, data_type: out_grad, backends: [cpu, gpu]}
  dtypes: floating

- backward_op: put_along_axis_shared_grad
  private: true
  doc: Shares each element of `out_grad` evenly among those of its terms that are marked with 1.
  args: (Tensor arr_marks, Tensor indices, Tensor value_marks, Tensor out_grad, int axis,
    bool include_self)
  output: Tensor(arr_grad), Tensor(values_grad)
  invoke: arr_marks * out_grad / put_along_axis(zeros_like(out_grad) + arr_marks, indices,
      value_marks, axis, "add", include_self),
    value_marks * take_along_axis(out_grad / put_along_axis(zeros_like(out_grad) + arr_marks,
      indices, value_marks, axis, "add", include_self), indices, axis)

- backward_op: put_along_axis_product_grad
  private: true
  doc: |
    The gradients of the factors of a product, from the number of its factors that are 0, and from
    `out_grad` times the others.
  args: (Tensor arr, Tensor indices, Tensor values, Tensor zeros, Tensor scaled_grad, int axis)
  output: Tensor(arr_grad), Tensor(values_grad)
  invoke: where(zeros == (arr == 0), scaled_grad / (arr + (arr == 0)), 0),
    where(take_along_axis(zeros, indices, axis) == (values == 0),
      take_along_axis(scaled_grad, indices, axis) / (values + (values == 0)), 0)

- backward_op: put_along_axis_reduce_grad
  private: true
  doc: |
    The gradients of the terms of a mean, an extreme or a product. That of an element of `arr` that
    is no term is unspecified.
  args: (Tensor arr, Tensor indices, Tensor values, Tensor out, Tensor out_grad, int axis,
    str reduce, bool include_self)
  output: Tensor(arr_grad), Tensor(values_grad)
  invoke: put_along_axis_shared_grad(1, indices, 1, out_grad, axis, include_self)
      if reduce == "mean" else
    put_along_axis_shared_grad(arr == out, indices, values == take_along_axis(out, indices, axis),
      out_grad, axis, include_self)
      if reduce == "amax" or reduce == "amin" else
    put_along_axis_product_grad(arr, indices, values,
      put_along_axis(cast(arr == 0, DataType::INT64), indices, values == 0, axis, "add",
        include_self),
      out_grad * put_along_axis(arr + (arr == 0), indices, values + (values == 0), axis, "mul",
        include_self),
      axis)

- op: put_along_axis
  doc: |
    `arr`, with each of `values`, which broadcasts to `indices`, put where `take_along_axis` would
    take it from. With `reduce` "assign", an element gets the last value that reaches it. With
    "add", "mul" or "multiply", "mean", "amax" and "amin" it gets that reduction of them all and,
    if `include_self`, of itself. A mean of integers truncates, and ties share a gradient evenly.
  args: (Tensor arr, Tensor indices, Tensor values, int axis, str reduce = "assign",
    bool include_self = true)
  output: Tensor(out)
  infer_meta: {func: PutAlongAxisInferMeta, param: [arr, indices, values, axis, reduce]}
  kernel: {func: put_along_axis, data_type: [arr, values], backends: [cpu, gpu]}
  dtypes: [bool, real]
  inplace: (arr -> out)
  grad:
    arr: out_grad if reduce == "add" and include_self else
      put_along_axis(
        out_grad if reduce == "assign" or reduce == "add" else
        put_along_axis_reduce_grad(arr, indices, values, out, out_grad, axis, reduce,
          include_self)[0],
        indices, 0, axis, "add" if include_self and reduce != "assign" else "assign")
    values: put_along_axis_assign_grad(out_grad, indices, axis) if reduce == "assign" else
      take_along_axis(out_grad, indices, axis) if reduce == "add" else
      put_along_axis_reduce_grad(arr, indices, values, out, out_grad, axis, reduce, include_self)[1]
  example: |
    arr, indices, values = phi.asarray([1, 2, 3]), phi.asarray([0, 0]), phi.asarray([10, 20])
    assert phi.put_along_axis(arr, indices, values, 0).tolist() == [20, 2, 3]
    assert phi.put_along_axis(arr, indices, values, 0, "add").tolist() == [31, 2, 3]

- op: multiplex
  doc: Row i of the input that `index[i]` numbers, for each element of that vector or column.
  args: (Tensor[] inputs, Tensor index)
  output: Tensor(out)
  infer_meta: {func: MultiplexInferMeta}
  kernel: {func: multiplex, data_type: inputs, backends: [cpu, gpu]}
  dtypes: all
  backward: multiplex_grad
  example: |
    inputs = [phi.asarray([[1, 2], [3, 4]]), phi.asarray([[5, 6], [7, 8]])]
    assert phi.multiplex(inputs, phi.asarray([[1], [0]])).tolist() == [[5, 6], [3, 4]]

- backward_op: multiplex_grad
  doc: For each input, the rows of `out_grad` that came from it, and zeros for the others.
  args: (Tensor[] inputs, Tensor index, Tensor out_grad)
  output: Tensor[](inputs_grad)
  infer_meta: {func: MultiplexGradInferMeta}
  kernel: {func: multiplex_grad, param: [index, out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: inputs
  dtypes: floating

# == graph ==

- backward_op: segment_mean_grad
  private: true
  doc: Each row of `out_grad`, divided by the number of ids that name it if there are any.
  args: (Tensor segment_ids, Tensor out_grad)
  output: Tensor(shares)
  infer_meta: {func: SegmentMeanGradInferMeta}
  kernel: {func: segment_mean_grad, data_type: out_grad, backends: [cpu, gpu]}
  dtypes: floating

- backward_op: segment_extreme_grad
  private: true
  doc: Shares each element of `out_grad` evenly among those of its segment that are marked with 1.
  args: (Tensor marks, Tensor segment_ids, Tensor out_grad)
  output: Tensor(x_grad)
  invoke: marks * gather(out_grad / gather_grad(out_grad, segment_ids, marks), segment_ids)

- op: segment_pool
  doc: |
    Row i is the "SUM", "MEAN", "MAX" or "MIN" of the rows of x whose id is i, or zeros if there are
    none. The last row is that of the greatest id. `segment_ids` is an int32 or int64 vector or
    column, in any order. A mean of integers truncates, and ties share a gradient evenly.
  args: (Tensor x, Tensor segment_ids, str pooltype = "SUM")
  output: Tensor(out)
  infer_meta: {func: SegmentPoolInferMeta}
  kernel: {func: segment_pool, data_type: x, backends: [cpu, gpu]}
  dtypes: real
  backward: segment_pool_grad
  example: |
    x, ids = phi.asarray([1, 2, 3]), phi.asarray([0, 0, 2])
    assert phi.segment_pool(x, ids, "MAX").tolist() == [2, 0, 3]

- backward_op: segment_pool_grad
  doc: For each row of x, its share of its segment's row of `out_grad`.
  args: (Tensor x, Tensor segment_ids, Tensor out, Tensor out_grad, str pooltype = "SUM")
  output: Tensor(x_grad)
  invoke: gather(out_grad, segment_ids) if pooltype == "SUM" else
    gather(segment_mean_grad(segment_ids, out_grad), segment_ids) if pooltype == "MEAN" else
    segment_extreme_grad(cast(x == gather(out, segment_ids), out_grad.dtype()), segment_ids,
      out_grad)

- backward_op: send_u_recv_sum_grad
  private: true
  doc: For each row of x, the sum of the rows of `out_grad` that its edges lead to.
  args: (Tensor x, Tensor src_index, Tensor dst_index, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SendURecvSumGradInferMeta}
  kernel: {func: send_u_recv_sum_grad, param: [src_index, dst_index, out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: send_u_recv
  doc: |
    Each edge e sends the row `src_index[e]` of x to the node `dst_index[e]`, which pools what it
    receives as `segment_pool` does, by `reduce_op`. There are `out_size` nodes if that is
    positive, and otherwise as many as x has rows. The indices are int32 or int64 vectors or columns.
  args: (Tensor x, Tensor src_index, Tensor dst_index, str reduce_op = "SUM",
    IntArray out_size = {0})
  output: Tensor(out)
  infer_meta: {func: SendURecvInferMeta}
  kernel: {func: send_u_recv, param: [x, src_index, dst_index, reduce_op], data_type: x,
    backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: send_u_recv_sum_grad(x, src_index, dst_index, out_grad) if reduce_op == "SUM" else
      send_u_recv_sum_grad(x, src_index, dst_index, segment_mean_grad(dst_index, out_grad))
        if reduce_op == "MEAN" else
      gather_grad(x, src_index,
        segment_pool_grad(gather(x, src_index), dst_index, out, out_grad, reduce_op))
  example: |
    x, src, dst = phi.asarray([1, 2, 4]), phi.asarray([0, 2, 1]), phi.asarray([1, 1, 0])
    assert phi.send_u_recv(x, src, dst).tolist() == [2, 5, 0]

- backward_op: send_rows_grad
  private: true
  doc: "`gather_grad` for rows of x that were then broadcast."
  args: (Tensor x, Tensor index, Tensor rows_grad)
  output: Tensor(x_grad)
  invoke: gather_grad(x, index, reduce_as(rows_grad, gather(x, index)))

- op: send_uv
  doc: |
    For each edge e, the row `src_index[e]` of x plus the row `dst_index[e]` of y or, if
    `message_op` is "MUL", times it. x and y have one rank, and their rows broadcast.
  args: (Tensor x, Tensor y, Tensor src_index, Tensor dst_index, str message_op = "ADD")
  output: Tensor(out)
  infer_meta: {func: SendUvInferMeta}
  kernel: {func: send_uv, data_type: [x, y], backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: send_rows_grad(x, src_index,
      out_grad * gather(y, dst_index) if message_op == "MUL" else out_grad)
    y: send_rows_grad(y, dst_index,
      out_grad * gather(x, src_index) if message_op == "MUL" else out_grad)
  example: |
    x, src, dst = phi.asarray([1, 2, 4]), phi.asarray([0, 2]), phi.asarray([1, 1])
    assert phi.send_uv(x, x, src, dst, "MUL").tolist() == [2, 8]

- backward_op: send_messages_grad
  private: true
  doc: The gradients of x and of y in `send_ue_recv`, from that of each edge's message.
  args: (Tensor x, Tensor y, Tensor src_index, Tensor messages_grad, str message_op)
  output: Tensor(x_grad), Tensor(y_grad)
  invoke: send_rows_grad(x, src_index, messages_grad * y if message_op == "MUL" else messages_grad),
    messages_grad * gather(x, src_index) if message_op == "MUL" else messages_grad

- op: send_ue_recv
  doc: |
    `send_u_recv`, in which each edge adds its own row of y to what it sends or, if `message_op` is
    "MUL", multiplies by it. x and y have one rank, and their rows broadcast.
  args: (Tensor x, Tensor y, Tensor src_index, Tensor dst_index, str message_op = "ADD",
    str reduce_op = "SUM", IntArray out_size = {0})
  output: Tensor(out)
  infer_meta: {func: SendUeRecvInferMeta}
  kernel: {func: send_ue_recv, param: [x, y, src_index, dst_index, message_op, reduce_op],
    data_type: [x, y], backends: [cpu, gpu]}
  dtypes: real
  backward: send_ue_recv_grad
  example: |
    x, src, dst = phi.asarray([1, 2]), phi.asarray([0, 1]), phi.asarray([1, 1])
    assert phi.send_ue_recv(x, phi.asarray([10, 100]), src, dst, "MUL").tolist() == [0, 210]

- backward_op: send_ue_recv_grad
  doc: The gradients of x and of y. That of y is not yet summed over the axes that were broadcast.
  args: (Tensor x, Tensor y, Tensor src_index, Tensor dst_index, Tensor out, Tensor out_grad,
    str message_op = "ADD", str reduce_op = "SUM")
  output: Tensor(x_grad), Tensor(y_grad)
  invoke: send_messages_grad(x, y, src_index,
      segment_pool_grad(
        y if reduce_op == "SUM" or reduce_op == "MEAN" else
        gather(x, src_index) * y if message_op == "MUL" else gather(x, src_index) + y,
        dst_index, out, out_grad, reduce_op),
      message_op)

# == linear algebra ==

- op: matmul
  doc: |
    The matrix product over the last two axes, which `transpose_x` and `transpose_y` swap first.
    Leading axes broadcast. A vector counts as one row of x or one column of y, and that axis is
    dropped from the result.
  args: (Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false)
  output: Tensor(out)
  infer_meta: {func: MatmulInferMeta}
  kernel: {func: matmul, data_type: [x, y], backends: [cpu, gpu]}
  data_transform: {skip_transform: [x, y]}
  dtypes: numeric
  # Leading axes that were broadcast are summed by the caller.
  grad:
    x: out_grad * y if x.rank() == 1 and y.rank() == 1
       else squeeze(matmul(y, unsqueeze(out_grad, -1), transpose_y), -1) if x.rank() == 1
       else unsqueeze(y, -1) * unsqueeze(out_grad, -2) if y.rank() == 1 and transpose_x
       else unsqueeze(out_grad, -1) * y if y.rank() == 1
       else matmul(y, out_grad, transpose_y, true) if transpose_x
       else matmul(out_grad, y, false, not transpose_y)
    y: out_grad * x if x.rank() == 1 and y.rank() == 1
       else squeeze(matmul(x, unsqueeze(out_grad, -1), not transpose_x), -1) if y.rank() == 1
       else unsqueeze(out_grad, -1) * x if x.rank() == 1 and transpose_y
       else unsqueeze(x, -1) * unsqueeze(out_grad, -2) if x.rank() == 1
       else matmul(out_grad, x, true, transpose_x) if transpose_y
       else matmul(x, out_grad, not transpose_x)
  example: |
    x, y = phi.asarray([[1, 2], [3, 4]]), phi.asarray([10, 1])
    assert phi.matmul(x, y).numpy().tolist() == [12, 34]

- op: matrix_transpose
  doc: A view of x with its last two axes swapped.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: MatrixTransposeInferMeta}
  kernel: {func: matrix_transpose, backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  grad:
    x: matrix_transpose(out_grad)
  example: |
    assert phi.matrix_transpose(phi.asarray([[[1, 2], [3, 4]]])).numpy().tolist() == [[[1, 3], [2, 4]]]

- op: linear
  doc: x times `weight`, plus `bias` if there is one.
  args: (Tensor x, Tensor weight, Tensor bias)
  optional: bias
  output: Tensor(out)
  invoke: add(matmul(x, weight), bias) if bias else matmul(x, weight)
  example: |
    x, weight = phi.asarray([[1.0, 2.0]]), phi.asarray([[10.0], [1.0]])
    assert phi.linear(x, weight, phi.asarray([0.5])).numpy().tolist() == [[12.5]]

# == products ==

- op: bmm
  doc: The product of each matrix of x with that of y. Both have rank 3.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: BmmInferMeta}
  kernel: {func: matmul, param: [x, y, false, false], data_type: [x, y], backends: [cpu, gpu]}
  data_transform: {skip_transform: [x, y]}
  dtypes: numeric
  grad:
    x: matmul(out_grad, y, false, true)
    y: matmul(x, out_grad, true)
  example: |
    x = phi.asarray([[[1, 2]], [[3, 4]]])
    assert phi.bmm(x, phi.matrix_transpose(x)).numpy().tolist() == [[[5]], [[25]]]

- op: mv
  doc: A matrix, or a batch of them, times one vector.
  args: (Tensor x, Tensor vec)
  output: Tensor(out)
  infer_meta: {func: MvInferMeta}
  kernel: {func: matmul, param: [x, vec, false, false], data_type: [x, vec], backends: [cpu, gpu]}
  data_transform: {skip_transform: [x, vec]}
  dtypes: numeric
  grad:
    x: unsqueeze(out_grad, -1) * vec
    vec: squeeze(matmul(unsqueeze(out_grad, -2), x), -2)
  example: |
    assert phi.mv(phi.asarray([[1, 2], [3, 4]]), phi.asarray([10, 1])).numpy().tolist() == [12, 34]

- op: dot
  doc: The dot product of two vectors, or of each row of x with that of y. Nothing is conjugated.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: DotInferMeta}
  kernel: {func: dot, data_type: [x, y], backends: [cpu, gpu]}
  data_transform: {skip_transform: [x, y]}
  dtypes: &contraction_dtypes [int32, int64, floating, complex]
  grad:
    x: unsqueeze(out_grad, -1) * y
    y: unsqueeze(out_grad, -1) * x
  example: |
    assert phi.dot(phi.asarray([1, 2]), phi.asarray([3, 4])).numpy().tolist() == 11

- op: addmm
  doc: |
    `beta * input + alpha * matmul(x, y)`, where `input` is broadcast with the product. If `beta` is 0,
    its values do not matter, even NaN.
  args: (Tensor input, Tensor x, Tensor y, float beta = 1.0, float alpha = 1.0)
  output: Tensor(out)
  invoke: add(input if beta == 1 else zeros_like(input) if beta == 0 else scale(input, beta),
              matmul(x, y) if alpha == 1 else scale(matmul(x, y), alpha))
  inplace: (input -> out)
  example: |
    x, y = phi.asarray([[1.0, 2.0]]), phi.asarray([[10.0], [1.0]])
    assert phi.addmm(phi.asarray([0.25]), x, y, beta=2).numpy().tolist() == [[12.5]]

- op: einsum
  doc: |
    The sum of products that `equation` describes, as in NumPy: a letter for each axis of each tensor
    of x, and after `->` those of the result. Other letters are summed over. A letter that a tensor has
    twice takes its diagonal, `...` stands for the axes that are left, and sizes of 1 broadcast. Without
    `->`, the result has the `...` and then the letters that appear once, in ASCII order. Up to six
    tensors are multiplied in the order that takes the fewest operations.
  args: (Tensor[] x, str equation)
  output: Tensor(out)
  infer_meta: {func: EinsumInferMeta}
  kernel: {func: einsum, data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: *contraction_dtypes
  backward: einsum_grad
  example: |
    x, y = phi.asarray([[1, 2], [3, 4]]), phi.asarray([10, 1])
    assert phi.einsum([y, x, y], "i,ij,j").numpy().tolist() == 154

- backward_op: einsum_grad
  args: (Tensor[] x, Tensor out_grad, str equation)
  output: Tensor[](x_grad)
  infer_meta: {func: EinsumGradInferMeta}
  kernel: {func: einsum_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: multi_dot
  doc: |
    The product of a chain of matrices, of which the first and the last may be vectors. The order is
    chosen as in `einsum`.
  args: (Tensor[] x)
  output: Tensor(out)
  infer_meta: {func: MultiDotInferMeta}
  kernel: {func: multi_dot, data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: *contraction_dtypes
  backward: multi_dot_grad
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    assert phi.multi_dot([x, x, phi.asarray([1, 0])]).numpy().tolist() == [7, 15]

- backward_op: multi_dot_grad
  args: (Tensor[] x, Tensor out_grad)
  output: Tensor[](x_grad)
  infer_meta: {func: MultiDotGradInferMeta}
  kernel: {func: multi_dot_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: bilinear
  doc: For each row b of x and y, and each matrix o of `weight`, `x[b] @ weight[o] @ y[b]`, plus `bias`.
  args: (Tensor x, Tensor y, Tensor weight, Tensor bias)
  optional: bias
  output: Tensor(out)
  invoke: add(einsum([x, weight, y], "bi,oij,bj->bo"), bias) if bias
          else einsum([x, weight, y], "bi,oij,bj->bo")
  example: |
    x, weight = phi.asarray([[10, 1]]), phi.asarray([[[1, 2], [3, 4]]])
    assert phi.bilinear(x, x, weight).numpy().tolist() == [[154]]

- op: kron
  doc: The Kronecker product, which has a copy of y in place of each element of x, scaled by it.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: KronInferMeta}
  kernel: {func: kron, backends: [cpu, gpu]}
  dtypes: *contraction_dtypes
  backward: kron_grad
  example: |
    assert phi.kron(phi.asarray([1, 10]), phi.asarray([2, 3])).numpy().tolist() == [2, 3, 20, 30]

- backward_op: kron_grad
  args: (Tensor x, Tensor y, Tensor out_grad)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: KronGradInferMeta}
  kernel: {func: kron_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: trace
  doc: |
    The sums of the diagonals of the matrices whose rows run down `axis1` and columns across `axis2`. A
    positive `offset` takes one above the main diagonal.
  args: (Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(out)
  infer_meta: {func: TraceInferMeta, param: [x, axis1, axis2]}
  kernel: {func: trace, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: *contraction_dtypes
  backward: trace_grad
  example: |
    assert phi.trace(phi.asarray([[1, 2], [3, 4]])).numpy().tolist() == 5

- backward_op: trace_grad
  args: (Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(x_grad)
  infer_meta: {func: TraceGradInferMeta, param: [x, out_grad, axis1, axis2]}
  kernel: {func: trace_grad, param: [out_grad, offset, axis1, axis2], backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: cross
  doc: The cross products of the vectors along `axis`. The default stands for the first axis of size 3.
  args: (Tensor x, Tensor y, int axis = 9)
  output: Tensor(out)
  infer_meta: {func: CrossInferMeta}
  kernel: {func: cross, backends: [cpu, gpu]}
  dtypes: [int32, int64, floating]
  grad:
    x: cross(y, out_grad, axis)
    y: cross(out_grad, x, axis)
  example: |
    assert phi.cross(phi.asarray([1, 0, 0]), phi.asarray([0, 1, 0])).numpy().tolist() == [0, 0, 1]

# == decompositions ==

- op: inverse
  doc: The inverse of each matrix. A singular one is an error.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: SquareInferMeta}
  kernel: {func: inverse}
  grad:
    x: -matmul(matmul(out, out_grad, true), out, false, true)
  example: |
    assert phi.inverse(phi.asarray([[2.0, 0.0], [0.0, 4.0]])).numpy().tolist() == [[0.5, 0], [0, 0.25]]

- op: matrix_power
  doc: Each matrix to the power n. A negative n takes the `inverse`, and only the CPU has that.
  args: (Tensor x, int n)
  output: Tensor(out)
  infer_meta: {func: SquareInferMeta, param: [x]}
  kernel: {func: matrix_power, backends: [cpu, gpu]}
  backward: matrix_power_grad
  example: |
    x = phi.asarray([[1.0, 1.0], [1.0, 0.0]])
    assert phi.matrix_power(x, 10).numpy().tolist() == [[89, 55], [55, 34]]

- backward_op: matrix_power_grad
  args: (Tensor x, Tensor out_grad, int n)
  output: Tensor(x_grad)
  infer_meta: {func: SquareGradInferMeta, param: [x, out_grad]}
  kernel: {func: matrix_power_grad, backends: [cpu, gpu]}

- op: solve
  doc: |
    The `out` for which `x @ out` is y. Leading axes broadcast. y holds vectors if it is one, or has
    the shape of x without its last axis. A singular x is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: SolveInferMeta}
  kernel: {func: solve}
  backward: solve_grad
  example: |
    x = phi.asarray([[0.0, 2.0], [4.0, 0.0]])
    assert phi.solve(x, phi.asarray([2.0, 2.0])).numpy().tolist() == [0.5, 1]

- backward_op: solve_grad
  args: (Tensor x, Tensor out, Tensor out_grad)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: SolveGradInferMeta}
  kernel: {func: solve_grad}

- op: triangular_solve
  doc: |
    `solve` for one triangle of x, or its transpose, and the matrices y. With `unitriangular` the
    diagonal counts as ones. A 0 on it gives infinities or NaN.
  args: (Tensor x, Tensor y, bool upper = true, bool transpose = false, bool unitriangular = false)
  output: Tensor(out)
  infer_meta: {func: SolveMatricesInferMeta, param: [x, y]}
  kernel: {func: triangular_solve}
  backward: triangular_solve_grad
  example: |
    x, y = phi.asarray([[1.0, 2.0], [9.0, 4.0]]), phi.asarray([[5.0], [8.0]])
    assert phi.triangular_solve(x, y).numpy().tolist() == [[1], [2]]

- backward_op: triangular_solve_grad
  args: (Tensor x, Tensor out, Tensor out_grad, bool upper, bool transpose, bool unitriangular)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: TriangularSolveGradInferMeta, param: [x, out, out_grad]}
  kernel: {func: triangular_solve_grad}

- op: cholesky
  doc: |
    The lower triangular l for which x is l times its transpose, or with `upper` that transpose. Only the
    same triangle of x is read, and the gradient is symmetric. x must be positive definite.
  args: (Tensor x, bool upper = false)
  output: Tensor(out)
  infer_meta: {func: SquareInferMeta, param: [x]}
  kernel: {func: cholesky}
  backward: cholesky_grad
  example: |
    assert phi.cholesky(phi.asarray([[4.0, 2.0], [2.0, 10.0]])).numpy().tolist() == [[2, 0], [1, 3]]

- backward_op: cholesky_grad
  args: (Tensor out, Tensor out_grad, bool upper)
  output: Tensor(x_grad)
  infer_meta: {func: SquareGradInferMeta, param: [out, out_grad]}
  kernel: {func: cholesky_grad}

- op: cholesky_solve
  doc: "`solve` for the matrix whose `cholesky` factor is y, and the right sides x."
  args: (Tensor x, Tensor y, bool upper = false)
  output: Tensor(out)
  infer_meta: {func: SolveMatricesInferMeta, param: [y, x]}
  kernel: {func: cholesky_solve}
  backward: cholesky_solve_grad
  example: |
    factor = phi.asarray([[2.0, 0.0], [1.0, 2.0]])
    assert phi.cholesky_solve(phi.asarray([[8.0], [12.0]]), factor).numpy().tolist() == [[1], [2]]

- backward_op: cholesky_solve_grad
  args: (Tensor y, Tensor out, Tensor out_grad, bool upper)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: CholeskySolveGradInferMeta, param: [y, out, out_grad]}
  kernel: {func: cholesky_solve_grad}

- op: det
  doc: The determinant of each matrix.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: DetInferMeta}
  kernel: {func: det}
  backward: det_grad
  example: |
    assert phi.det(phi.asarray([[1.0, 2.0], [4.0, 4.0]])).numpy().tolist() == -4

- backward_op: det_grad
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: DetGradInferMeta}
  kernel: {func: det_grad}

- op: slogdet
  doc: |
    The signs of the determinants and the logarithms of their magnitudes, stacked along a new first
    axis. A singular matrix has 0 and -inf.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: SlogdetInferMeta}
  kernel: {func: slogdet}
  backward: slogdet_grad
  example: |
    assert phi.slogdet(phi.asarray([[0.0, 2.0], [0.5, 0.0]])).numpy().tolist() == [-1, 0]

- backward_op: slogdet_grad
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SlogdetGradInferMeta}
  kernel: {func: slogdet_grad}

- op: qr
  doc: |
    x as q, with orthonormal columns, times the upper triangular r. With the `mode` "reduced", q has as
    many columns as the shorter side of x; with "complete" it is square, and with "r" it is empty.
  args: (Tensor x, str mode = "reduced")
  output: Tensor(q), Tensor(r)
  infer_meta: {func: QrInferMeta}
  kernel: {func: qr}
  backward: qr_grad
  example: |
    q, r = phi.qr(phi.asarray([[3.0], [4.0]]))
    assert np.allclose(q.numpy(), [[-0.6], [-0.8]]) and r.numpy().tolist() == [[-5]]

- backward_op: qr_grad
  args: (Tensor x, Tensor q_grad, Tensor r_grad, str mode)
  output: Tensor(x_grad)
  infer_meta: {func: QrGradInferMeta}
  kernel: {func: qr_grad}

- op: eigh
  doc: |
    The eigenvalues of each symmetric matrix in rising order, and its eigenvectors as columns, each with
    its largest element positive. Only the triangle `UPLO`, "L" or "U", is read, and the gradient is
    symmetric.
  args: (Tensor x, str UPLO = "L")
  output: Tensor(out_w), Tensor(out_v)
  infer_meta: {func: EighInferMeta}
  kernel: {func: eigh}
  backward: eigh_grad
  example: |
    w, v = phi.eigh(phi.asarray([[3.0, 0.0], [0.0, 1.0]]))
    assert w.numpy().tolist() == [1, 3] and v.numpy().tolist() == [[0, 1], [1, 0]]

- backward_op: eigh_grad
  args: (Tensor out_w, Tensor out_v, Tensor out_w_grad, Tensor out_v_grad)
  output: Tensor(x_grad)
  infer_meta: {func: EighGradInferMeta}
  kernel: {func: eigh_grad}

- op: eigvalsh
  doc: The eigenvalues of `eigh` alone. `is_test` has no effect.
  args: (Tensor x, str uplo = "L", bool is_test = false)
  output: Tensor(eigenvalues), Tensor(eigenvectors)
  infer_meta: {func: EighInferMeta, param: [x, uplo]}
  kernel: {func: eigh, param: [x, uplo]}
  intermediate: eigenvectors
  backward: eigvalsh_grad
  example: |
    assert np.allclose(phi.eigvalsh(phi.asarray([[2.0, 1.0], [1.0, 2.0]])).numpy(), [1, 3])

- backward_op: eigvalsh_grad
  args: (Tensor eigenvectors, Tensor eigenvalues_grad)
  output: Tensor(x_grad)
  infer_meta: {func: EigvalshGradInferMeta}
  kernel: {func: eigvalsh_grad}

- op: svd
  doc: |
    x as `u * s @ vh`, with the singular values s in falling order. The columns of u and the rows of vh
    are orthonormal, and with `full_matrices` both are square. The largest element of each column of u is
    positive.
  args: (Tensor x, bool full_matrices = false)
  output: Tensor(u), Tensor(s), Tensor(vh)
  infer_meta: {func: SvdInferMeta}
  kernel: {func: svd}
  backward: svd_grad
  example: |
    u, s, vh = phi.svd(phi.asarray([[0.0, -2.0]]))
    assert (u.numpy().tolist(), s.numpy().tolist(), vh.numpy().tolist()) == ([[1]], [2], [[0, -1]])

- backward_op: svd_grad
  args: (Tensor u, Tensor s, Tensor vh, Tensor u_grad, Tensor s_grad, Tensor vh_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SvdGradInferMeta}
  kernel: {func: svd_grad}

- op: svdvals
  doc: The singular values of `svd` alone.
  args: (Tensor x)
  output: Tensor(s)
  infer_meta: {func: SvdvalsInferMeta}
  kernel: {func: svdvals}
  backward: svdvals_grad
  example: |
    assert phi.svdvals(phi.asarray([[3.0, 4.0]])).numpy().tolist() == [5]

- backward_op: svdvals_grad
  args: (Tensor x, Tensor s_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SvdvalsGradInferMeta}
  kernel: {func: svdvals_grad}

- op: matrix_rank
  doc: |
    How many singular values of each matrix exceed `tol`. With `use_default_tol`, the greatest of them
    times the longer side and the dtype's epsilon stands in for it. With `hermitian`, x is symmetric, and
    only its lower triangle is read.
  args: (Tensor x, float tol = 0, bool use_default_tol = true, bool hermitian = false)
  output: Tensor(out)
  infer_meta: {func: MatrixRankInferMeta, param: [x, hermitian]}
  kernel: {func: matrix_rank}
  example: |
    assert phi.matrix_rank(phi.asarray([[1.0, 2.0], [2.0, 4.0]])).numpy().tolist() == 1

- op: matrix_rank_tol
  doc: "`matrix_rank` with tolerances that broadcast with the leading axes of x."
  args: (Tensor x, Tensor atol_tensor, bool use_default_tol = true, bool hermitian = false)
  output: Tensor(out)
  infer_meta: {func: MatrixRankTolInferMeta, param: [x, atol_tensor, hermitian]}
  kernel: {func: matrix_rank_tol, data_type: x}
  data_transform: {support_trans_dtype: atol_tensor}
  example: |
    x, tolerances = phi.asarray([[1.0, 0.0], [0.0, 3.0]]), phi.asarray([0.5, 2.0])
    assert phi.matrix_rank_tol(x, tolerances, False).numpy().tolist() == [2, 1]

# == reduction ==

- op: sum
  doc: |
    The sum over the axes in `axis`, or over all if it is empty. x is first cast to `dtype` if one
    is given; otherwise bools and integers sum to int64.
  example: |
    x = phi.asarray([[1, 2], [3, 4]])
    assert phi.sum(x, axis=[0]).numpy().tolist() == [4, 6]
  args: (Tensor x, IntArray axis = {}, DataType dtype = DataType::UNDEFINED, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: SumInferMeta}
  kernel: {func: sum, param: [x, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: sum_grad

- backward_op: sum_grad
  forward: sum(Tensor x, IntArray axis, DataType dtype, bool keepdim) -> Tensor(out)
  args: (Tensor x, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: ReduceGradInferMeta}
  kernel: {func: sum_grad, param: [out_grad, axis], data_type: out_grad, backends: [cpu, gpu]}
  dtypes: [floating, complex]
  no_need_buffer: x

- op: reduce_as
  doc: |
    Sums x down to the shape of `target`, which undoes broadcasting. Only the shape of `target` is
    read. Bools and integers sum to int64.
  example: |
    x = phi.ones([4, 2, 3])
    assert phi.reduce_as(x, phi.zeros([2, 1])).numpy().tolist() == [[12], [12]]
  args: (Tensor x, Tensor target)
  output: Tensor(out)
  infer_meta: {func: ReduceAsInferMeta}
  kernel: {func: reduce_as, param: [x], data_type: x, backends: [cpu, gpu]}
  dtypes: all
  no_need_buffer: target
  grad:
    x: expand_as(out_grad, x)

- op: mean
  doc: |
    The mean over the axes in `axis`, or over all if it is empty. That of integers truncates towards
    zero, as `divide` does. That of no elements is NaN, or an error for integers.
  example: |
    x = phi.asarray([[1.0, 2.0], [3.0, 6.0]])
    assert phi.mean(x, axis=[1]).numpy().tolist() == [1.5, 4.5]
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: ReduceInferMeta}
  kernel: {func: mean, param: [x, axis], backends: [cpu, gpu]}
  dtypes: numeric
  backward: mean_grad

- backward_op: mean_grad
  forward: mean(Tensor x, IntArray axis, bool keepdim) -> Tensor(out)
  args: (Tensor x, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: ReduceGradInferMeta}
  kernel: {func: mean_grad, param: [out_grad, axis], data_type: out_grad, backends: [cpu, gpu]}
  dtypes: [floating, complex]
  no_need_buffer: x

- op: max
  doc: |
    The greatest element over the axes in `axis`, or over all if it is empty; NaN if any is.
    Elements that tie for it share its gradient evenly.
  example: |
    x = phi.asarray([[1, 5], [7, 2]])
    assert phi.max(x, axis=[0]).numpy().tolist() == [7, 5]
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: ExtremeInferMeta}
  kernel: {func: max, param: [x, axis], backends: [cpu, gpu]}
  dtypes: [bool, real]
  backward: max_grad

- backward_op: max_grad
  forward: max(Tensor x, IntArray axis, bool keepdim) -> Tensor(out)
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: ExtremeGradInferMeta}
  kernel: {func: extreme_grad, param: [x, out, out_grad, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: floating

- op: min
  doc: |
    The least element over the axes in `axis`, or over all if it is empty; NaN if any is.
    Elements that tie for it share its gradient evenly.
  example: |
    x = phi.asarray([[1, 5], [7, 2]])
    assert phi.min(x, axis=[0]).numpy().tolist() == [1, 2]
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: ExtremeInferMeta}
  kernel: {func: min, param: [x, axis], backends: [cpu, gpu]}
  dtypes: [bool, real]
  backward: min_grad

- backward_op: min_grad
  forward: min(Tensor x, IntArray axis, bool keepdim) -> Tensor(out)
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: ExtremeGradInferMeta}
  kernel: {func: extreme_grad, param: [x, out, out_grad, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: floating

- op: argmax
  doc: |
    The index of the first greatest element along `axis` or, with `flatten`, in all of x in
    row-major order. A NaN counts as the greatest.
  example: |
    x = phi.asarray([[1, 5, 5], [7, 2, 0]])
    assert phi.argmax(x, axis=1).numpy().tolist() == [1, 0]
  args: (Tensor x, Scalar axis = -1, bool keepdims = false, bool flatten = false,
         DataType dtype = DataType::INT64)
  output: Tensor(out)
  infer_meta: {func: ArgExtremeInferMeta}
  kernel: {func: argmax, param: [x, axis, flatten], data_type: x, backends: [cpu, gpu]}
  dtypes: [bool, real]

# == further reductions ==

- op: amax
  doc: The same as `max`.
  args: (Tensor x, int64_t[] axis = {}, bool keepdim = false)
  output: Tensor(out)
  invoke: max(x, axis, keepdim)
  example: |
    assert phi.amax(phi.asarray([[1, 5], [7, 2]]), axis=[0]).tolist() == [7, 5]

- op: amin
  doc: The same as `min`.
  args: (Tensor x, int64_t[] axis = {}, bool keepdim = false)
  output: Tensor(out)
  invoke: min(x, axis, keepdim)
  example: |
    assert phi.amin(phi.asarray([[1, 5], [7, 2]]), axis=[0]).tolist() == [1, 2]

- op: mean_all
  doc: The mean of all the elements.
  args: (Tensor x)
  output: Tensor(out)
  invoke: mean(x)
  example: |
    assert phi.mean_all(phi.asarray([[1.0, 2.0], [3.0, 6.0]])).tolist() == 3

- op: argmin
  doc: |
    The index of the first least element along `axis` or, with `flatten`, in all of x in row-major
    order. A NaN counts as the least.
  args: (Tensor x, Scalar axis = -1, bool keepdims = false, bool flatten = false,
         DataType dtype = DataType::INT64)
  output: Tensor(out)
  infer_meta: {func: ArgExtremeInferMeta}
  kernel: {func: argmin, param: [x, axis, flatten], data_type: x, backends: [cpu, gpu]}
  dtypes: [bool, real]
  example: |
    assert phi.argmin(phi.asarray([[5, 1, 1], [0, 2, 7]]), axis=1).tolist() == [1, 0]

- op: all
  doc: Whether no element is 0, over the axes in `axis`, or over all if it is empty.
  args: (Tensor x, int64_t[] axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: TruthInferMeta}
  kernel: {func: all, param: [x, axis], backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.all(phi.asarray([[1, 0], [2, 3]]), axis=[1]).tolist() == [False, True]

- op: any
  doc: Whether some element is not 0, over the axes in `axis`, or over all if it is empty.
  args: (Tensor x, int64_t[] axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: TruthInferMeta}
  kernel: {func: any, param: [x, axis], backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.any(phi.asarray([[0, 0], [0, 3]]), axis=[1]).tolist() == [False, True]

- op: equal_all
  doc: Whether x and y have the same shape and equal elements. A NaN equals nothing.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: EqualAllInferMeta, param: []}
  kernel: {func: equal_all, backends: [cpu, gpu]}
  dtypes: all
  example: |
    assert phi.equal_all(phi.ones([2]), phi.ones([2])).tolist()
    assert not phi.equal_all(phi.ones([2]), phi.ones([1])).tolist()

- op: allclose
  doc: Whether `isclose` holds for all the elements.
  args: (Tensor x, Tensor y, Scalar rtol = 1e-5, Scalar atol = 1e-8, bool equal_nan = false)
  output: Tensor(out)
  invoke: all(isclose(x, y, rtol, atol, equal_nan))
  example: |
    assert phi.allclose(phi.asarray([1.0, 100.0]), phi.asarray([1.0, 100.5]), rtol=0.01).tolist()

- op: prod
  doc: |
    The product over the axes in `axis`, or over all if it is empty or `reduce_all` is set. It is
    taken in 64 bits, and has the dtype of x.
  args: (Tensor x, IntArray axis = {}, bool keepdim = false, bool reduce_all = false)
  output: Tensor(out)
  infer_meta: {func: ReduceAllInferMeta}
  kernel: {func: prod, param: [x, axis, reduce_all], backends: [cpu, gpu]}
  dtypes: [int32, int64, floating]
  grad:
    x: prod_slope(x, prod(where(x == 0, 1, x), axis, true, reduce_all),
                  sum(x == 0, [] if reduce_all else axis, keepdim=true),
                  restore_axes(x, out_grad, [] if reduce_all else axis, keepdim))
  example: |
    assert phi.prod(phi.asarray([[1, 2], [3, 4]]), axis=[0]).tolist() == [3, 8]

- backward_op: prod_slope
  doc: |
    `out_grad` times the product of the other elements, from the `product` of those that are not 0
    and the number of `zeros`.
  args: (Tensor x, Tensor product, Tensor zeros, Tensor out_grad)
  output: Tensor(x_grad)
  formula: out_grad * (product / x if zeros == 0 else product if x == 0 and zeros == 1 else 0)

- op: logsumexp
  doc: |
    `log(sum(exp(x)))` over the axes in `axis`, or over all if it is empty or `reduce_all` is set.
    It does not overflow on the way.
  args: (Tensor x, int[] axis = {0}, bool keepdim = false, bool reduce_all = false)
  output: Tensor(out)
  infer_meta: {func: LogsumexpInferMeta}
  kernel: {func: logsumexp, param: [x, axis, reduce_all], backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: logsumexp_slope(x, restore_axes(x, out, [] if reduce_all else axis, keepdim),
                       restore_axes(x, out_grad, [] if reduce_all else axis, keepdim))
  example: |
    assert phi.logsumexp(phi.asarray([1000.0, 0.0])).tolist() == 1000

- backward_op: logsumexp_slope
  doc: The gradient of `logsumexp`, for an `out` and an `out_grad` that broadcast to x.
  args: (Tensor x, Tensor out, Tensor out_grad)
  output: Tensor(x_grad)
  formula: 0 if x == -inf else out_grad * exp(x - out)

- backward_op: restore_axes
  doc: A view of `reduced`, which is x reduced over `axis`, with a 1 for each of those axes.
  args: (Tensor x, Tensor reduced, IntArray axis, bool keepdim)
  output: Tensor(out)
  infer_meta: {func: RestoreAxesInferMeta}
  kernel: {func: reshape, param: [reduced], data_type: reduced, backends: [cpu, gpu]}
  dtypes: floating
  no_need_buffer: x
  view: (reduced -> out)

# == vector norms ==

- op: p_norm
  doc: |
    `sum(abs(x) ** porder) ** (1 / porder)` along `axis` or, with `asvector`, over all of x. The
    order 0 counts the elements that are not 0, and inf and -inf give the greatest and the least
    magnitude. The gradient is 0 where x or the norm is. `epsilon` has no effect.
  args: (Tensor x, float porder = 2, int axis = -1, float epsilon = 1.0e-12, bool keepdim = false,
         bool asvector = false)
  output: Tensor(out)
  infer_meta: {func: PNormInferMeta, param: [x, porder, axis, keepdim, asvector]}
  kernel: {func: p_norm, param: [x, porder, axis, asvector], backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: vector_norm_grad(x, out, out_grad, porder, [] if asvector else [axis], keepdim)
  example: |
    x = phi.asarray([[3.0, -4.0], [0.0, 2.0]])
    assert phi.p_norm(x).tolist() == [5, 2]
    assert phi.p_norm(x, 1, axis=0).tolist() == [3, 6]

- backward_op: vector_norm_grad
  doc: The gradient of the norm of the order `porder` over `axis`.
  args: (Tensor x, Tensor out, Tensor out_grad, float porder, IntArray axis, bool keepdim)
  output: Tensor(x_grad)
  invoke: zeros_like(x) if porder == 0
          else sign(x) * restore_axes(x, out_grad, axis, keepdim) if porder == 1
          else sign(x) * max_grad(abs(x), out, out_grad, axis, keepdim)
          if porder == inf or porder == -inf
          else vector_norm_slope(x, restore_axes(x, out, axis, keepdim),
                                 restore_axes(x, out_grad, axis, keepdim), porder - 1)

- backward_op: vector_norm_slope
  doc: Its case for the order `exponent + 1`, with an `out` and an `out_grad` that broadcast to x.
  args: (Tensor x, Tensor out, Tensor out_grad, float exponent)
  output: Tensor(x_grad)
  formula: 0 if x == 0 or out == 0
           else (out_grad if x > 0 else -out_grad) * pow(abs(x) / out, exponent)

- op: frobenius_norm
  doc: |
    The root of the sum of squares over the axes in `axis`, or over all if it is empty or
    `reduce_all` is set.
  args: (Tensor x, IntArray axis = {}, bool keep_dim = false, bool reduce_all = false)
  output: Tensor(out)
  infer_meta: {func: ReduceAllInferMeta}
  kernel: {func: frobenius_norm, param: [x, axis, reduce_all], backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: vector_norm_grad(x, out, out_grad, 2, [] if reduce_all else axis, keep_dim)
  example: |
    assert phi.frobenius_norm(phi.asarray([[1.0, 2.0], [2.0, 4.0]])).tolist() == 5

- op: squared_l2_norm
  doc: The sum of the squares of all the elements, with the shape `[1]`.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: SquaredL2NormInferMeta}
  kernel: {func: squared_l2_norm, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: x * reshape(2 * out_grad, [])
  example: |
    assert phi.squared_l2_norm(phi.asarray([3.0, 4.0])).tolist() == [25]

- op: l1_norm
  doc: The sum of the magnitudes of all the elements.
  args: (Tensor x)
  output: Tensor(out)
  invoke: p_norm(x, 1, asvector=true)
  example: |
    assert phi.l1_norm(phi.asarray([3.0, -4.0])).tolist() == 7

- op: dist
  doc: The norm of the order `p` of all of `x - y`, as `p_norm` gives it.
  args: (Tensor x, Tensor y, float p = 2.0)
  output: Tensor(out)
  invoke: p_norm(x - y, p, asvector=true)
  example: |
    assert phi.dist(phi.asarray([4.0, 5.0]), phi.asarray([1.0])).tolist() == 5

- op: norm
  doc: |
    x divided by `norm`, which is `sqrt(sum(x * x) + epsilon)` along `axis` and has a 1 for that
    axis. `is_test` has no effect.
  args: (Tensor x, int axis = -1, float epsilon = 1.0e-10, bool is_test = false)
  output: Tensor(out), Tensor(norm)
  infer_meta: {func: NormInferMeta, param: [x, axis, epsilon]}
  kernel: {func: norm, param: [x, axis, epsilon], backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: out_grad / norm + out * (norm_grad - sum(out_grad * out, [axis], keepdim=true) / norm)
  example: |
    out, norm = phi.norm(phi.asarray([[0.0, -4.0]]), epsilon=0)
    assert (out.tolist(), norm.tolist()) == ([[0, -1]], [[4]])

- op: clip_by_norm
  doc: x, scaled down if need be so that the root of the sum of all its squares is at most `max_norm`.
  args: (Tensor x, float max_norm)
  output: Tensor(out), Tensor(divisor)
  intermediate: divisor
  infer_meta: {func: ClipByNormInferMeta}
  kernel: {func: clip_by_norm, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: (out_grad - out * where(divisor > 1, sum(out_grad * (out / max_norm)) / max_norm, 0)) / divisor
  example: |
    assert phi.clip_by_norm(phi.asarray([6.0, 8.0]), 5).tolist() == [3, 4]

# == scans ==

- op: cumsum
  doc: |
    The sums so far along `axis` or, with `flatten`, along x as a vector. `exclusive` leaves each
    element out of its own sum, and `reverse` starts from the end. They are taken in 64 bits, and
    have the dtype of x.
  args: (Tensor x, Scalar axis = -1, bool flatten = false, bool exclusive = false,
         bool reverse = false)
  output: Tensor(out)
  infer_meta: {func: ScanInferMeta, param: [x, axis, flatten]}
  kernel: {func: cumsum, backends: [cpu, gpu]}
  dtypes: real
  inplace: (x -> out)
  grad:
    x: reshape_as(cumsum(out_grad, axis, flatten, exclusive, not reverse), x)
  example: |
    x = phi.asarray([1, 2, 3])
    assert phi.cumsum(x).tolist() == [1, 3, 6]
    assert phi.cumsum(x, exclusive=True, reverse=True).tolist() == [5, 3, 0]

- op: cumprod
  doc: The products so far along the axis `dim`, in the way of `cumsum`.
  args: (Tensor x, int dim = -1, bool exclusive = false, bool reverse = false)
  output: Tensor(out)
  infer_meta: {func: ScanAlongInferMeta, param: [x, dim, false]}
  kernel: {func: cumprod, backends: [cpu, gpu]}
  dtypes: [int32, int64, floating]
  inplace: (x -> out)
  backward: cumprod_grad
  example: |
    assert phi.cumprod(phi.asarray([2, 3, 4])).tolist() == [2, 6, 24]

- backward_op: cumprod_grad
  args: (Tensor x, Tensor out, Tensor out_grad, int dim = -1, bool exclusive = false,
         bool reverse = false)
  output: Tensor(x_grad)
  infer_meta: {func: ScanGradInferMeta, param: [x, out, out_grad, dim, false]}
  kernel: {func: cumprod_grad, param: [x, out_grad, dim, exclusive, reverse], data_type: x,
    backends: [cpu, gpu]}
  no_need_buffer: out
  dtypes: floating

- op: logcumsumexp
  doc: '`log(cumsum(exp(x)))`, which does not overflow on the way. The sum of no elements gives -inf.'
  args: (Tensor x, int axis = -1, bool flatten = false, bool exclusive = false,
         bool reverse = false)
  output: Tensor(out)
  infer_meta: {func: ScanAlongInferMeta, param: [x, axis, flatten]}
  kernel: {func: logcumsumexp, backends: [cpu, gpu]}
  dtypes: floating
  backward: logcumsumexp_grad
  example: |
    assert phi.logcumsumexp(phi.asarray([0.0, 1000.0, 0.0])).tolist() == [0, 1000, 1000]

- backward_op: logcumsumexp_grad
  args: (Tensor x, Tensor out, Tensor out_grad, int axis = -1, bool flatten = false,
         bool exclusive = false, bool reverse = false)
  output: Tensor(x_grad)
  infer_meta: {func: ScanGradInferMeta, param: [x, out, out_grad, axis, flatten]}
  kernel: {func: logcumsumexp_grad, data_type: x, backends: [cpu, gpu]}
  dtypes: floating

- op: cummax
  doc: |
    The greatest element so far along `axis`, and the last index at which it stood. A NaN counts as
    the greatest.
  args: (Tensor x, int axis = -1, DataType dtype = DataType::INT64)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: RunningExtremeInferMeta}
  kernel: {func: cummax, param: [x, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: [int32, int64, floating]
  grad:
    x: running_extreme_grad(x, indices, out_grad, axis)
  example: |
    out, indices = phi.cummax(phi.asarray([1, 5, 2, 5]))
    assert (out.tolist(), indices.tolist()) == ([1, 5, 5, 5], [0, 1, 1, 3])

- op: cummin
  doc: |
    The least element so far along `axis`, and the last index at which it stood. A NaN counts as
    the least.
  args: (Tensor x, int axis = -1, DataType dtype = DataType::INT64)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: RunningExtremeInferMeta}
  kernel: {func: cummin, param: [x, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: [int32, int64, floating]
  grad:
    x: running_extreme_grad(x, indices, out_grad, axis)
  example: |
    out, indices = phi.cummin(phi.asarray([1, 5, 2, 5]))
    assert (out.tolist(), indices.tolist()) == ([1, 1, 1, 1], [0, 0, 0, 0])

- backward_op: running_extreme_grad
  doc: The gradient of `cummax` or `cummin`, given the `indices` that it found.
  args: (Tensor x, Tensor indices, Tensor out_grad, int axis)
  output: Tensor(x_grad)
  infer_meta: {func: RunningExtremeGradInferMeta}
  kernel: {func: running_extreme_grad, param: [indices, out_grad, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

# == order ==

- op: argsort
  doc: |
    x sorted along `axis`, and the int64 index that each element came from. A NaN counts as the
    greatest. Equal elements keep their order, whatever `stable` is.
  args: (Tensor x, int axis = -1, bool descending = false, bool stable = false)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: ArgsortInferMeta, param: [x, axis]}
  kernel: {func: argsort, param: [x, axis, descending], backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: chosen_grad(x, indices, out_grad, axis)
  example: |
    out, indices = phi.argsort(phi.asarray([30, 10, 20, 10]))
    assert (out.tolist(), indices.tolist()) == ([10, 10, 20, 30], [1, 3, 2, 0])

- op: topk
  doc: |
    The first `k` of what `argsort` gives, from the greatest down if `largest`. They are in order,
    whatever `sorted` is.
  args: (Tensor x, Scalar k = 1, int axis = -1, bool largest = true, bool sorted = true)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: TopkInferMeta, param: [x, k, axis]}
  kernel: {func: topk, param: [x, k, axis, largest], backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: chosen_grad(x, indices, out_grad, axis)
  example: |
    out, indices = phi.topk(phi.asarray([10, 30, 5, 20]), 2)
    assert (out.tolist(), indices.tolist()) == ([30, 20], [1, 3])

- op: kthvalue
  doc: The `k`th of what `argsort` gives along `axis`, counted from 1.
  args: (Tensor x, int k = 1, int axis = -1, bool keepdim = false)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: KthvalueInferMeta}
  kernel: {func: kthvalue, param: [x, k, axis], backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: chosen_grad(x, indices, out_grad, axis)
  example: |
    out, index = phi.kthvalue(phi.asarray([10, 30, 5, 20]), 2)
    assert (out.tolist(), index.tolist()) == (10, 0)

- op: mode
  doc: The least of the most frequent elements along `axis`, and its last index. A NaN equals nothing.
  args: (Tensor x, int axis = -1, bool keepdim = false)
  output: Tensor(out), Tensor(indices)
  infer_meta: {func: ModeInferMeta}
  kernel: {func: mode, param: [x, axis], backends: [cpu, gpu]}
  dtypes: real
  grad:
    x: chosen_grad(x, indices, out_grad, axis)
  example: |
    out, index = phi.mode(phi.asarray([7, 2, 7, 2, 1]))
    assert (out.tolist(), index.tolist()) == (2, 3)

- backward_op: chosen_grad
  doc: Zeros in the shape of x, with `out_grad` at the distinct `indices` along `axis`.
  args: (Tensor x, Tensor indices, Tensor out_grad, int axis)
  output: Tensor(x_grad)
  infer_meta: {func: ChosenGradInferMeta}
  kernel: {func: chosen_grad, param: [indices, out_grad, axis], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: searchsorted
  doc: |
    For each of `values`, how many elements of `sorted_sequence` are less or, with `right`, not
    greater. The sequence is in the order of `argsort`. It is a vector, or has a row for each row of
    `values`.
  args: (Tensor sorted_sequence, Tensor values, bool out_int32 = false, bool right = false)
  output: Tensor(out)
  infer_meta: {func: SearchsortedInferMeta, param: [sorted_sequence, values, out_int32]}
  kernel: {func: searchsorted, param: [sorted_sequence, values, right], backends: [cpu, gpu]}
  dtypes: real
  example: |
    assert phi.searchsorted(phi.asarray([1, 3, 5]), phi.asarray([3, 6])).tolist() == [1, 3]

- op: unique
  doc: |
    The distinct elements of x in order or, with an `axis`, its distinct slices along that. A NaN
    equals nothing. On request it also gives where each first stands in x, which of them each item
    of x is, and how often each occurs. Those three are vectors of `dtype`.
  args: (Tensor x, bool return_index = false, bool return_inverse = false,
         bool return_counts = false, int[] axis = {}, DataType dtype = DataType::INT64)
  output: Tensor(out), Tensor(indices), Tensor(inverse), Tensor(counts)
  optional: indices, inverse, counts
  infer_meta: {func: UniqueInferMeta}
  kernel: {func: unique, param: [x, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: real
  example: |
    out, _, _, counts = phi.unique(phi.asarray([3, 1, 3]), return_counts=True)
    assert (out.tolist(), counts.tolist()) == ([1, 3], [1, 2])

- op: unique_consecutive
  doc: Like `unique`, but it keeps the order of x and merges only neighbours. `index` is the inverse.
  args: (Tensor x, bool return_inverse = false, bool return_counts = false, int[] axis = {},
         DataType dtype = DataType::INT64)
  output: Tensor(out), Tensor(index), Tensor(counts)
  optional: index, counts
  infer_meta: {func: UniqueConsecutiveInferMeta}
  kernel: {func: unique_consecutive, param: [x, axis], data_type: x, backends: [cpu, gpu]}
  dtypes: real
  example: |
    out, _, counts = phi.unique_consecutive(phi.asarray([3, 3, 1, 3]), return_counts=True)
    assert (out.tolist(), counts.tolist()) == ([3, 1, 3], [2, 1, 1])

- op: bincount
  doc: |
    How often each number from 0 up occurs in the int32 or int64 vector x, or the sum of the
    `weights` that go with it. The result ends after the greatest, or at `minlength` if that is
    later. Integer weights sum to float64.
  args: (Tensor x, Tensor weights, Scalar minlength = 0)
  optional: weights
  output: Tensor(out)
  infer_meta: {func: BincountInferMeta}
  kernel: {func: bincount, data_type: weights > DataType::INT64, backends: [cpu, gpu]}
  dtypes: [int32, int64, float32, float64]
  grad:
    weights: gather(out_grad, x)
  example: |
    assert phi.bincount(phi.asarray([1, 3, 1])).tolist() == [0, 2, 0, 1]

- op: histogram
  doc: |
    How many elements fall in each of `bins` equal bins from `min` to `max`, or the sum of their
    `weight`. The last bin includes `max`. If the two are equal, the range is that of `input`, or
    within 1 of its only value. With `density`, the result's integral is 1. Counts are int64, and
    all else is float32.
  args: (Tensor input, Tensor weight, int64_t bins = 100, float min = 0.0, float max = 0.0,
         bool density = false)
  optional: weight
  output: Tensor(out)
  infer_meta: {func: HistogramInferMeta}
  kernel: {func: histogram, data_type: input, backends: [cpu, gpu]}
  dtypes: real
  example: |
    assert phi.histogram(phi.asarray([1, 2, 2, 4]), bins=3).tolist() == [1, 2, 1]

# == softmax ==

- op: softmax
  doc: |
    exp(x), scaled to sum to 1 along `axis`. -inf gives 0. A slice that holds NaN or inf, or nothing
    but -inf, gives NaN.
  example: |
    x = phi.asarray([[900.0, 900.0], [-np.inf, 2.0]])
    assert phi.softmax(x).numpy().tolist() == [[0.5, 0.5], [0, 1]]
  args: (Tensor x, int axis = -1)
  output: Tensor(out)
  infer_meta: {func: SoftmaxInferMeta}
  kernel: {func: softmax, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  backward: softmax_grad

- backward_op: softmax_grad
  forward: softmax(Tensor x, int axis) -> Tensor(out)
  args: (Tensor out, Tensor out_grad, int axis = -1)
  output: Tensor(x_grad)
  infer_meta: {func: SoftmaxGradInferMeta}
  kernel: {func: softmax_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: log_softmax
  doc: The logarithm of `softmax`, which stays finite where the softmax rounds to 0.
  example: |
    x = phi.asarray([0.0, -1000.0])
    assert phi.log_softmax(x).numpy().tolist() == [0, -1000]
  args: (Tensor x, int axis = -1)
  output: Tensor(out)
  infer_meta: {func: SoftmaxInferMeta}
  kernel: {func: log_softmax, backends: [cpu, gpu]}
  dtypes: floating
  backward: log_softmax_grad

- backward_op: log_softmax_grad
  forward: log_softmax(Tensor x, int axis) -> Tensor(out)
  args: (Tensor out, Tensor out_grad, int axis = -1)
  output: Tensor(x_grad)
  infer_meta: {func: SoftmaxGradInferMeta}
  kernel: {func: log_softmax_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: cross_entropy_with_softmax
  doc: |
    The softmax of the scores `input` along `axis`, and its cross entropy with `label`. The loss has
    the shape of `input` with 1 along `axis`. So has `label`, which holds classes; where it is
    `ignore_index`, the loss and its gradient are 0. With `soft_label`, it has the shape of `input`
    and holds each class's weight. Without `use_softmax`, `input` holds probabilities, and
    `softmax` is a copy of them. The stable form is used whatever `numeric_stable_mode` says.
    `label` has no gradient.
  example: |
    scores, label = phi.zeros([2, 4]), phi.asarray([[3], [-100]])
    softmax, loss = phi.cross_entropy_with_softmax(scores, label)
    assert np.allclose(loss.numpy(), [[np.log(4)], [0]])
  args: (Tensor input, Tensor label, bool soft_label = false, bool use_softmax = true,
         bool numeric_stable_mode = true, int ignore_index = -100, int axis = -1)
  output: Tensor(softmax), Tensor(loss)
  infer_meta: {func: CrossEntropyWithSoftmaxInferMeta, param: [input, label, soft_label, axis]}
  kernel:
    func: cross_entropy_with_softmax
    param: [input, label, soft_label, use_softmax, ignore_index, axis]
    data_type: input
    backends: [cpu, gpu]
  dtypes: floating
  inplace: (input -> softmax)
  backward: cross_entropy_with_softmax_grad

- backward_op: cross_entropy_with_softmax_grad
  forward: cross_entropy_with_softmax(Tensor input, Tensor label, bool soft_label, bool use_softmax,
           bool numeric_stable_mode, int ignore_index, int axis) -> Tensor(softmax), Tensor(loss)
  args: (Tensor label, Tensor softmax, Tensor loss_grad, bool soft_label = false,
         bool use_softmax = true, bool numeric_stable_mode = true, int ignore_index = -100,
         int axis = -1, Tensor softmax_grad)
  optional: softmax_grad
  output: Tensor(input_grad)
  infer_meta:
    func: CrossEntropyWithSoftmaxGradInferMeta
    param: [label, softmax, loss_grad, softmax_grad, soft_label, axis]
  kernel:
    func: cross_entropy_with_softmax_grad
    param: [label, softmax, loss_grad, softmax_grad, soft_label, use_softmax, ignore_index, axis]
    data_type: [softmax, loss_grad]
    backends: [cpu, gpu]
  dtypes: floating

# == convolution ==

- op: conv2d
  doc: |
    Slides `filter`, of [output channels, channels / groups, height, width], over the images `input`
    without mirroring it. `data_format` is NCHW or NHWC. A list holds a number for each spatial
    axis, or one for them all; `paddings` may also be [top, bottom, left, right].

    `padding_algorithm` VALID pads nothing. SAME pads so that each size is that of `input` over the
    stride, rounded up, with the odd zero at the end; as in Paddle, it takes every dilation as 1.
  args: (Tensor input, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
         str padding_algorithm = "EXPLICIT", int[] dilations = {1, 1}, int groups = 1,
         str data_format = "NCHW")
  output: Tensor(out)
  infer_meta:
    func: ConvInferMeta
    param: [input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format, 2]
  kernel: &conv_kernel
    func: conv
    param: [input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format]
    backends: [cpu, gpu]
  dtypes: floating
  backward: conv2d_grad
  example: |
    x, filter = phi.asarray([[[[1.0, 2.0, 3.0]]]]), phi.asarray([[[[10.0, 1.0]]]])
    assert phi.conv2d(x, filter, paddings=[0, 1]).tolist() == [[[[1, 12, 23, 30]]]]

- backward_op: conv2d_grad
  args: (Tensor input, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
         str padding_algorithm, int[] dilations, int groups, str data_format)
  output: Tensor(input_grad), Tensor(filter_grad)
  infer_meta:
    func: ConvGradInferMeta
    param: [input, filter, out_grad, strides, paddings, padding_algorithm, dilations, groups,
            data_format, 2]
  kernel: &conv_grad_kernel
    func: conv_grad
    param: [input, filter, out_grad, strides, paddings, padding_algorithm, dilations, groups,
            data_format]
    backends: [cpu, gpu]
  dtypes: floating

- op: depthwise_conv2d
  doc: |
    `conv2d`, with `groups` before `dilations`. Either op has loops of its own for a group per
    channel.
  args: (Tensor input, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
         str padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1},
         str data_format = "NCHW")
  output: Tensor(out)
  invoke: conv2d(input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format)
  example: |
    x, filter = phi.ones([1, 2, 1, 2]), phi.asarray([[[[1.0, 2.0]]], [[[10.0, 20.0]]]])
    assert phi.depthwise_conv2d(x, filter, groups=2).tolist() == [[[[3]], [[30]]]]

- op: conv3d
  doc: "`conv2d` with a depth before the height. `data_format` is NCDHW or NDHWC."
  args: (Tensor input, Tensor filter, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0},
         str padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1, 1},
         str data_format = "NCDHW")
  output: Tensor(out)
  infer_meta:
    func: ConvInferMeta
    param: [input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format, 3]
  kernel: *conv_kernel
  dtypes: floating
  backward: conv3d_grad
  example: |
    assert phi.conv3d(phi.ones([1, 1, 3, 2, 2]), phi.ones([1, 1, 2, 2, 2])).shape == (1, 1, 2, 1, 1)

- backward_op: conv3d_grad
  args: (Tensor input, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
         str padding_algorithm, int groups, int[] dilations, str data_format)
  output: Tensor(input_grad), Tensor(filter_grad)
  infer_meta:
    func: ConvGradInferMeta
    param: [input, filter, out_grad, strides, paddings, padding_algorithm, dilations, groups,
            data_format, 3]
  kernel: *conv_grad_kernel
  dtypes: floating

- op: conv2d_transpose
  doc: |
    The transpose of `conv2d`: each element of x adds its multiple of `filter`, which is
    [channels, output channels / groups, height, width], to the result. `paddings` are cut from
    that. `output_padding` adds to its ends, or else `output_size` gives its sizes. SAME cuts what
    `conv2d` would pad x with.
  args: (Tensor x, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
         int[] output_padding = {}, IntArray output_size = {}, str padding_algorithm = "EXPLICIT",
         int groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW")
  output: Tensor(out)
  infer_meta:
    func: ConvTransposeInferMeta
    param: [x, filter, strides, paddings, output_padding, output_size, padding_algorithm, groups,
            dilations, data_format, 2]
  kernel: &conv_transpose_kernel
    func: conv_transpose
    param: [x, filter, strides, paddings, padding_algorithm, dilations, groups, data_format]
    backends: [cpu, gpu]
  dtypes: floating
  backward: conv2d_transpose_grad
  example: |
    x, filter = phi.asarray([[[[1.0, 2.0]]]]), phi.asarray([[[[1.0, 10.0, 100.0]]]])
    assert phi.conv2d_transpose(x, filter, strides=[1, 2]).tolist() == [[[[1, 10, 102, 20, 200]]]]

- backward_op: conv2d_transpose_grad
  args: (Tensor x, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
         int[] output_padding, IntArray output_size, str padding_algorithm, int groups,
         int[] dilations, str data_format)
  output: Tensor(x_grad), Tensor(filter_grad)
  infer_meta:
    func: ConvTransposeGradInferMeta
    param: [x, filter, out_grad, strides, paddings, output_padding, output_size, padding_algorithm,
            groups, dilations, data_format, 2]
  kernel: &conv_transpose_grad_kernel
    func: conv_transpose_grad
    param: [x, filter, out_grad, strides, paddings, padding_algorithm, dilations, groups,
            data_format]
    backends: [cpu, gpu]
  dtypes: floating

- op: conv2d_transpose_bias
  doc: "`conv2d_transpose`, plus an element of the vector `bias` for each channel of the result."
  args: (Tensor x, Tensor filter, Tensor bias, int[] strides = {1, 1}, int[] paddings = {0, 0},
         int[] output_padding = {}, IntArray output_size = {}, str padding_algorithm = "EXPLICIT",
         int groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW")
  output: Tensor(out)
  invoke: conv2d_transpose(x, filter, strides, paddings, output_padding, output_size,
                           padding_algorithm, groups, dilations, data_format)
          + reshape(bias, [-1] if data_format == "NHWC" or data_format == "NWC"
                                  or data_format == "NDHWC" else [-1, 1, 1])
  example: |
    x, filter, bias = phi.ones([1, 1, 1, 1]), phi.ones([1, 2, 1, 1]), phi.asarray([1.0, 2.0])
    assert phi.conv2d_transpose_bias(x, filter, bias).tolist() == [[[[2]], [[3]]]]

- op: depthwise_conv2d_transpose
  doc: Another name for `conv2d_transpose`.
  args: (Tensor x, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
         int[] output_padding = {}, IntArray output_size = {}, str padding_algorithm = "EXPLICIT",
         int groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW")
  output: Tensor(out)
  invoke: conv2d_transpose(x, filter, strides, paddings, output_padding, output_size,
                           padding_algorithm, groups, dilations, data_format)
  example: |
    x, filter = phi.asarray([[[[1.0]], [[10.0]]]]), phi.ones([2, 1, 1, 2])
    assert phi.depthwise_conv2d_transpose(x, filter, groups=2).tolist() == [[[[1, 1]], [[10, 10]]]]

- op: conv3d_transpose
  doc: "`conv2d_transpose` with a depth before the height."
  args: (Tensor x, Tensor filter, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0},
         int[] output_padding = {}, int[] output_size = {}, str padding_algorithm = "EXPLICIT",
         int groups = 1, int[] dilations = {1, 1, 1}, str data_format = "NCHW")
  output: Tensor(out)
  infer_meta: {func: Conv3dTransposeInferMeta}
  kernel: *conv_transpose_kernel
  dtypes: floating
  backward: conv3d_transpose_grad
  example: |
    x, filter = phi.ones([1, 1, 1, 2, 3]), phi.ones([1, 4, 2, 2, 2])
    assert phi.conv3d_transpose(x, filter, strides=[2]).shape == (1, 4, 2, 4, 6)

- backward_op: conv3d_transpose_grad
  args: (Tensor x, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
         int[] output_padding, IntArray output_size, str padding_algorithm, int groups,
         int[] dilations, str data_format)
  output: Tensor(x_grad), Tensor(filter_grad)
  infer_meta:
    func: ConvTransposeGradInferMeta
    param: [x, filter, out_grad, strides, paddings, output_padding, output_size, padding_algorithm,
            groups, dilations, data_format, 3]
  kernel: *conv_transpose_grad_kernel
  dtypes: floating

- op: unfold
  doc: |
    The patches that `conv2d` would read from the NCHW images x, as
    [batch, channels x patch height x patch width, patches]. Four `paddings` are top, left, bottom
    and right.
  args: (Tensor x, int[] kernel_sizes, int[] strides = {1, 1}, int[] paddings = {0, 0},
         int[] dilations = {1, 1})
  output: Tensor(out)
  infer_meta: {func: UnfoldInferMeta}
  kernel: {func: unfold, backends: [cpu, gpu]}
  dtypes: floating
  backward: unfold_grad
  example: |
    assert phi.unfold(phi.asarray([[[[1.0, 2.0, 3.0]]]]), [1, 2]).tolist() == [[[1, 2], [2, 3]]]

- backward_op: unfold_grad
  args: (Tensor x, Tensor out_grad, int[] kernel_sizes, int[] strides, int[] paddings,
         int[] dilations)
  output: Tensor(x_grad)
  infer_meta: {func: UnfoldGradInferMeta}
  kernel:
    func: fold
    param: [out_grad, kernel_sizes, strides, paddings, dilations]
    data_type: [x, out_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: fold
  doc: |
    The transpose of `unfold`: puts the patches x back into images of `output_sizes`, and sums
    where they overlap.
  args: (Tensor x, int[] output_sizes, int[] kernel_sizes, int[] strides = {1, 1},
         int[] paddings = {0, 0}, int[] dilations = {1, 1})
  output: Tensor(out)
  infer_meta: {func: FoldInferMeta}
  kernel: {func: fold, param: [x, kernel_sizes, strides, paddings, dilations], backends: [cpu, gpu]}
  dtypes: floating
  grad:
    x: unfold(out_grad, kernel_sizes, strides, paddings, dilations)
  example: |
    assert phi.fold(phi.ones([1, 2, 2]), [1, 3], [1, 2]).tolist() == [[[[1, 2, 1]]]]

# == pooling ==

- op: pool2d
  doc: |
    The "max" or the "avg" of each channel over a window, which slides as that of `conv2d` does.
    With `ceil_mode` the last window may pass the end of the padding. A mean counts the padding
    unless it is `exclusive`. A maximum is NaN if an element is, and its gradient goes to the first
    element that has it. A window with no element of x gives -inf, or a mean of 0.

    With `adaptive`, `kernel_size` is the size of the result: each axis is cut into that many equal
    parts, which are grown to whole elements. With `global_pooling` the window is the whole image.
  args: (Tensor x, IntArray kernel_size, int[] strides = {1, 1}, int[] paddings = {0, 0},
         bool ceil_mode = false, bool exclusive = true, str data_format = "NCHW",
         str pooling_type = "max", bool global_pooling = false, bool adaptive = false,
         str padding_algorithm = "EXPLICIT")
  output: Tensor(out)
  infer_meta:
    func: PoolInferMeta
    param: [x, kernel_size, strides, paddings, ceil_mode, data_format, pooling_type, global_pooling,
            adaptive, padding_algorithm, 2]
  kernel:
    func: pool
    param: &pooling [x, kernel_size, strides, paddings, exclusive, data_format, pooling_type,
                     global_pooling, adaptive, padding_algorithm]
    backends: [cpu, gpu]
  dtypes: floating
  backward: pool2d_grad
  example: |
    x = phi.asarray([[[[1.0, 3.0, 8.0, 2.0]]]])
    assert phi.pool2d(x, [1, 2], [1, 2]).tolist() == [[[[3, 8]]]]
    assert phi.pool2d(x, [1, 2], [1, 2], pooling_type="avg").tolist() == [[[[2, 5]]]]

- backward_op: pool2d_grad
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray kernel_size, int[] strides, int[] paddings,
         bool ceil_mode, bool exclusive, str data_format, str pooling_type, bool global_pooling,
         bool adaptive, str padding_algorithm)
  output: Tensor(x_grad)
  infer_meta:
    func: PoolGradInferMeta
    param: [x, out_grad, kernel_size, strides, paddings, ceil_mode, data_format, pooling_type,
            global_pooling, adaptive, padding_algorithm, 2]
  kernel: &pool_grad_kernel
    func: pool_grad
    param: [x, out_grad, kernel_size, strides, paddings, exclusive, data_format, pooling_type,
            global_pooling, adaptive, padding_algorithm]
    backends: [cpu, gpu]
  no_need_buffer: out
  dtypes: floating

- op: pool3d
  doc: "`pool2d` with a depth before the height."
  args: (Tensor x, int[] kernel_size, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0},
         bool ceil_mode = false, bool exclusive = true, str data_format = "NCDHW",
         str pooling_type = "max", bool global_pooling = false, bool adaptive = false,
         str padding_algorithm = "EXPLICIT")
  output: Tensor(out)
  infer_meta:
    func: Pool3dInferMeta
    param: [x, kernel_size, strides, paddings, ceil_mode, data_format, pooling_type, global_pooling,
            adaptive, padding_algorithm]
  kernel: {func: pool3d, param: *pooling, backends: [cpu, gpu]}
  dtypes: floating
  backward: pool3d_grad
  example: |
    assert phi.pool3d(phi.ones([1, 1, 4, 4, 6]), [2], [2]).shape == (1, 1, 2, 2, 3)

- backward_op: pool3d_grad
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray kernel_size, int[] strides, int[] paddings,
         bool ceil_mode, bool exclusive, str data_format, str pooling_type, bool global_pooling,
         bool adaptive, str padding_algorithm)
  output: Tensor(x_grad)
  infer_meta:
    func: PoolGradInferMeta
    param: [x, out_grad, kernel_size, strides, paddings, ceil_mode, data_format, pooling_type,
            global_pooling, adaptive, padding_algorithm, 3]
  kernel: *pool_grad_kernel
  no_need_buffer: out
  dtypes: floating

- op: max_pool2d_with_index
  doc: |
    The maxima of `pool2d` over NCHW images, and in the int32 `mask` where in its flattened channel
    the first of each is: -1 for a window with no element of x.
  args: (Tensor x, int[] kernel_size, int[] strides = {1, 1}, int[] paddings = {0, 0},
         bool global_pooling = false, bool adaptive = false, bool ceil_mode = false)
  output: Tensor(out), Tensor(mask)
  infer_meta:
    func: MaxPoolWithIndexInferMeta
    param: [x, kernel_size, strides, paddings, global_pooling, adaptive, ceil_mode, 2]
  kernel: &max_pool_with_index_kernel
    func: max_pool_with_index
    param: [x, kernel_size, strides, paddings, global_pooling, adaptive]
    backends: [cpu, gpu]
  dtypes: floating
  grad:
    x: pool2d_grad(x, out, out_grad, kernel_size, strides, paddings, ceil_mode, true, "NCHW", "max",
                   global_pooling, adaptive, "EXPLICIT")
  example: |
    out, mask = phi.max_pool2d_with_index(phi.asarray([[[[1.0, 3.0], [8.0, 2.0]]]]), [2, 1])
    assert (out.tolist(), mask.tolist()) == ([[[[8, 3]]]], [[[[2, 1]]]])

- op: max_pool3d_with_index
  doc: "`max_pool2d_with_index` with a depth before the height."
  args: (Tensor x, int[] kernel_size, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0},
         bool global_pooling = false, bool adaptive = false, bool ceil_mode = false)
  output: Tensor(out), Tensor(mask)
  infer_meta:
    func: MaxPoolWithIndexInferMeta
    param: [x, kernel_size, strides, paddings, global_pooling, adaptive, ceil_mode, 3]
  kernel: *max_pool_with_index_kernel
  dtypes: floating
  grad:
    x: pool3d_grad(x, out, out_grad, kernel_size, strides, paddings, ceil_mode, true, "NCHW", "max",
                   global_pooling, adaptive, "EXPLICIT")
  example: |
    out, mask = phi.max_pool3d_with_index(phi.asarray([[[[[1.0, 3.0]], [[8.0, 2.0]]]]]), [2, 1, 2])
    assert (out.tolist(), mask.tolist()) == ([[[[[8]]]]], [[[[[2]]]]])

# == interpolation ==

- op: bilinear_interp
  doc: |
    Resizes the images x, weighing the two nearest elements along each axis. The new sizes come from
    the first of these that is given: the one-element tensors `size_tensor`; the integer vector
    `out_size`; the old sizes times `scale_tensor` or `scale`, rounded down; `out_h` and `out_w`.
    Sizes in tensors are not known before the op runs, and a GPU waits for them.

    With `align_corners`, the first and last elements of the old and new axes coincide. Otherwise
    element i is at i / s of the old axis, or with an `align_mode` of 0 at (i + 1/2) / s - 1/2, where
    s is the scale, or else the ratio of the sizes. An axis goes on with its first and last element.
  args: &interpolation
    (Tensor x, Tensor out_size, Tensor[] size_tensor, Tensor scale_tensor, str data_format = "NCHW",
     int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str interp_method = "bilinear",
     bool align_corners = true, int align_mode = 1)
  output: Tensor(output)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateInferMeta
    param: [x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale,
            interp_method, align_mode, 2]
  kernel:
    func: interpolate
    param: [x, out_size, size_tensor, scale_tensor, data_format, scale, align_corners, align_mode, 2]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: bilinear_interp_grad
  example: |
    x = phi.asarray([[[[0.0, 4.0]]]])
    assert phi.bilinear_interp(x, None, [], None, out_h=1, out_w=3).tolist() == [[[[0, 2, 4]]]]

- backward_op: bilinear_interp_grad
  args: &interpolation_grad
    (Tensor x, Tensor out_size, Tensor[] size_tensor, Tensor scale_tensor, Tensor output_grad,
     str data_format, int out_d, int out_h, int out_w, float[] scale, str interp_method,
     bool align_corners, int align_mode)
  output: Tensor(x_grad)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateGradInferMeta
    param: [x, out_size, size_tensor, scale_tensor, output_grad, data_format, out_d, out_h, out_w,
            scale, interp_method, align_mode, 2]
  kernel:
    func: interpolate_grad
    param: [out_size, size_tensor, scale_tensor, output_grad, data_format, scale, align_corners,
            align_mode, 2]
    data_type: [x, output_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: nearest_interp
  doc: |
    Resizes images of one to three spatial axes as `bilinear_interp` does, but copies the element at
    each position: rounded with `align_corners`, and otherwise rounded down. `align_mode` has no
    effect.
  args: *interpolation
  output: Tensor(output)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateInferMeta
    param: [x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale,
            interp_method, align_mode, 0]
  kernel:
    func: interpolate
    param: [x, out_size, size_tensor, scale_tensor, data_format, scale, align_corners, align_mode, 0]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: nearest_interp_grad
  example: |
    x = phi.asarray([[[[1.0, 2.0]]]])
    out = phi.nearest_interp(x, None, [], None, scale=[1, 2], align_corners=False)
    assert out.tolist() == [[[[1, 1, 2, 2]]]]

- backward_op: nearest_interp_grad
  args: *interpolation_grad
  output: Tensor(x_grad)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateGradInferMeta
    param: [x, out_size, size_tensor, scale_tensor, output_grad, data_format, out_d, out_h, out_w,
            scale, interp_method, align_mode, 0]
  kernel:
    func: interpolate_grad
    param: [out_size, size_tensor, scale_tensor, output_grad, data_format, scale, align_corners,
            align_mode, 0]
    data_type: [x, output_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: linear_interp
  doc: "`bilinear_interp` for one spatial axis, whose new size is `out_w`."
  args: *interpolation
  output: Tensor(output)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateInferMeta
    param: [x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale,
            interp_method, align_mode, 1]
  kernel:
    func: interpolate
    param: [x, out_size, size_tensor, scale_tensor, data_format, scale, align_corners, align_mode, 1]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: linear_interp_grad
  example: |
    assert phi.linear_interp(phi.asarray([[[0.0, 4.0]]]), None, [], None, out_w=3).tolist() == [[[0, 2, 4]]]

- backward_op: linear_interp_grad
  args: *interpolation_grad
  output: Tensor(x_grad)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateGradInferMeta
    param: [x, out_size, size_tensor, scale_tensor, output_grad, data_format, out_d, out_h, out_w,
            scale, interp_method, align_mode, 1]
  kernel:
    func: interpolate_grad
    param: [out_size, size_tensor, scale_tensor, output_grad, data_format, scale, align_corners,
            align_mode, 1]
    data_type: [x, output_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: trilinear_interp
  doc: "`bilinear_interp` with a depth, `out_d`, before the height."
  args: *interpolation
  output: Tensor(output)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateInferMeta
    param: [x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale,
            interp_method, align_mode, 3]
  kernel:
    func: interpolate
    param: [x, out_size, size_tensor, scale_tensor, data_format, scale, align_corners, align_mode, 3]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: trilinear_interp_grad
  example: |
    out = phi.trilinear_interp(phi.ones([1, 1, 1, 2, 3]), None, [], None, scale=[2])
    assert out.shape == (1, 1, 2, 4, 6)

- backward_op: trilinear_interp_grad
  args: *interpolation_grad
  output: Tensor(x_grad)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateGradInferMeta
    param: [x, out_size, size_tensor, scale_tensor, output_grad, data_format, out_d, out_h, out_w,
            scale, interp_method, align_mode, 3]
  kernel:
    func: interpolate_grad
    param: [out_size, size_tensor, scale_tensor, output_grad, data_format, scale, align_corners,
            align_mode, 3]
    data_type: [x, output_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: bicubic_interp
  doc: |
    `bilinear_interp` by Keys's cubic through four elements along each axis, with a slope of -0.75.
    It takes `align_mode` as 0.
  args: *interpolation
  output: Tensor(output)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateInferMeta
    param: [x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w, scale,
            interp_method, align_mode, 4]
  kernel:
    func: interpolate
    param: [x, out_size, size_tensor, scale_tensor, data_format, scale, align_corners, align_mode, 4]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: bicubic_interp_grad
  example: |
    x = phi.asarray([[[[0.0, 0.0, 32.0]]]])
    out = phi.bicubic_interp(x, None, [], None, out_h=1, out_w=5)
    assert out.tolist() == [[[[0, -3, 0, 16, 32]]]]

- backward_op: bicubic_interp_grad
  args: *interpolation_grad
  output: Tensor(x_grad)
  optional: out_size, size_tensor, scale_tensor
  infer_meta:
    func: InterpolateGradInferMeta
    param: [x, out_size, size_tensor, scale_tensor, output_grad, data_format, out_d, out_h, out_w,
            scale, interp_method, align_mode, 4]
  kernel:
    func: interpolate_grad
    param: [out_size, size_tensor, scale_tensor, output_grad, data_format, scale, align_corners,
            align_mode, 4]
    data_type: [x, output_grad]
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

# == random ==

- op: uniform
  doc: |
    Numbers drawn evenly from `min` up to, but never at, `max`, once both are rounded to `dtype`.
    A `seed` of 0 draws from the context's generator; any other always gives the same tensor.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Scalar min = -1.0, Scalar max = 1.0,
    int seed = 0, Place place = CPUPlace())
  output: Tensor(out)
  infer_meta: {func: UniformInferMeta, param: [shape, dtype, min, max]}
  kernel: {func: uniform, param: [min, max, seed], data_type: dtype, backend: place,
    backends: [cpu, gpu]}
  dtypes: floating
  example: |
    x = phi.uniform([1000], min=2, max=3).numpy()
    assert 2 <= x.min() and x.max() < 3

- op: gaussian
  doc: |
    Numbers drawn from the normal distribution with `mean` and the standard deviation `std`.
    A `seed` of 0 draws from the context's generator; any other always gives the same tensor.
  args: (IntArray shape, float mean = 0.0, float std = 1.0, int seed = 0,
    DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  infer_meta: {func: GaussianInferMeta, param: [shape, mean, std, dtype]}
  kernel: {func: gaussian, param: [mean, std, seed], data_type: dtype, backend: place,
    backends: [cpu, gpu]}
  dtypes: floating
  example: |
    x = phi.gaussian([10000], mean=5, std=2, seed=1).numpy()
    assert abs(x.mean() - 5) < 0.1 and abs(x.std() - 2) < 0.1

- op: dropout
  doc: |
    x with each element set to 0 with probability `p`; with `is_test`, none is. The mode
    `upscale_in_train` divides the others by 1 - p in training. The mode `downgrade_in_infer`, also
    spelled `downscale_in_infer`, multiplies by 1 - p under `is_test` instead. The seed is the
    integer in `seed_tensor`, or else `seed` if `fix_seed` is set, or else 0, which draws from the
    context's generator.
  args: (Tensor x, Tensor seed_tensor, Scalar p = 0.5, bool is_test = false,
    str mode = "upscale_in_train", int seed = 0, bool fix_seed = false)
  optional: seed_tensor
  output: Tensor(out), Tensor(mask)
  intermediate: mask
  infer_meta: {func: DropoutInferMeta, param: [x, seed_tensor, p, is_test, mode]}
  kernel: {func: dropout, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: dropout_grad
  example: |
    y = phi.dropout(phi.ones([1000]), p=0.75).numpy()
    assert set(y) == {0, 4}

- backward_op: dropout_grad
  doc: |
    The gradient of `dropout`, from the uint8 `mask` that is 1 where it kept an element. With
    `is_test`, the mask is not read.
  forward: dropout (Tensor x, Tensor seed_tensor, Scalar p, bool is_test, str mode, int seed,
    bool fix_seed) -> Tensor(out), Tensor(mask)
  args: (Tensor mask, Tensor out_grad, Scalar p = 0.5, bool is_test = false,
    str mode = "upscale_in_train")
  output: Tensor(x_grad)
  infer_meta: {func: DropoutGradInferMeta}
  kernel: {func: dropout_grad, data_type: out_grad, backends: [cpu, gpu]}
  dtypes: floating

# == sampling ==

- op: randint
  doc: Integers drawn evenly from `low` up to, but never at, `high`.
  args: (int low, int high, IntArray shape, DataType dtype = DataType::INT64, Place place = {})
  output: Tensor(out)
  infer_meta: {func: RandintInferMeta, param: [low, high, shape, dtype]}
  kernel: {func: randint, param: [low, high], data_type: dtype, backend: place,
    backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert set(phi.randint(-1, 2, [1000]).numpy()) == {-1, 0, 1}

- op: randperm
  doc: The integers from 0 to n - 1, in a random order.
  args: (int n, DataType dtype = DataType::INT64, Place place = {})
  output: Tensor(out)
  infer_meta: {func: RandpermInferMeta, param: [n, dtype]}
  kernel: {func: randperm, param: [], data_type: dtype, backend: place, backends: [cpu, gpu]}
  dtypes: [int32, int64, float32, float64]
  example: |
    assert sorted(phi.randperm(4).numpy()) == [0, 1, 2, 3]

- op: bernoulli
  doc: For each element of x, which must be from 0 to 1, a 1 with that probability and else a 0.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: bernoulli, backends: [cpu, gpu]}
  dtypes: floating
  example: |
    assert phi.bernoulli(phi.asarray([0.0, 1.0])).numpy().tolist() == [0, 1]

- op: multinomial
  doc: |
    `num_samples` int64 indices into the vector x, or into each row of the matrix x, each drawn in
    proportion to its element. Elements must be finite and not negative. Without `replacement`, no
    index is drawn twice, so a row needs as many positive elements as there are samples.
  args: (Tensor x, Scalar num_samples = 1, bool replacement = false)
  output: Tensor(out)
  infer_meta: {func: MultinomialInferMeta}
  kernel: {func: multinomial, param: [x, replacement], backends: [cpu, gpu]}
  dtypes: floating
  example: |
    assert sorted(phi.multinomial(phi.asarray([3.0, 0.0, 1.0]), 2).numpy()) == [0, 2]

- op: exponential_
  doc: Fills x with positive numbers from the exponential distribution whose mean is 1 / `lam`.
  args: (Tensor x, float lam = 1.0)
  output: Tensor(out)
  infer_meta: {func: ExponentialInferMeta}
  kernel: {func: exponential, param: [lam], data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: x}
  dtypes: floating
  inplace: (x -> out)
  example: |
    x = phi.empty([100000])
    phi.exponential_(x, 4)
    assert abs(x.numpy().mean() - 0.25) < 0.01

- op: truncated_gaussian_random
  doc: |
    Numbers drawn from the part between `a` and `b` of the normal distribution with `mean` and the
    standard deviation `std`. The bounds are values, and do not scale with `std`. A `seed` of 0 draws
    from the context's generator; any other always gives the same tensor.
  args: (int[] shape, float mean = 0.0, float std = 1.0, int seed = 0, float a = -2.0, float b = 2.0,
    DataType dtype = DataType::FLOAT32, Place place = {})
  output: Tensor(out)
  infer_meta: {func: TruncatedGaussianInferMeta, param: [shape, mean, std, a, b, dtype]}
  kernel: {func: truncated_gaussian, param: [mean, std, seed, a, b], data_type: dtype,
    backend: place, backends: [cpu, gpu]}
  dtypes: floating
  example: |
    x = phi.truncated_gaussian_random([1000], a=0, b=1).numpy()
    assert 0 <= x.min() and x.max() <= 1

# == sequences ==

- op: from_sequences
  doc: |
    One tensor that holds each tensor of `xs` as a sequence. If they have LoDs, which must be equally
    deep, those become the lower levels.
  args: (Tensor[] xs)
  output: Tensor(out)
  infer_meta: {func: FromSequencesInferMeta}
  kernel: {func: from_sequences, data_type: xs, backends: [cpu, gpu]}
  data_transform: {skip_transform: xs}
  dtypes: all
  grad:
    xs: concat_grad(xs, out_grad)
  example: |
    x = phi.from_sequences([phi.asarray([1, 2]), phi.asarray([3])])
    assert (x.tolist(), x.lod) == ([1, 2, 3], [[0, 2, 3]])

- op: lod_reset
  doc: A view of x whose LoD is one level, with the offsets `target_lod`.
  args: (Tensor x, int64_t[] target_lod)
  output: Tensor(out)
  infer_meta: {func: LodResetInferMeta}
  kernel: {func: reshape, param: [x], backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  grad:
    x: out_grad
  example: |
    assert phi.lod_reset(phi.zeros([5]), [0, 2, 5]).lod == [[0, 2, 5]]

- op: sequence_pool
  doc: |
    One row for each sequence of the last level; the upper levels stay. `pooltype` is "AVERAGE",
    "SUM", "SQRT" (the sum over the root of the length), "MAX", "FIRST" or "LAST". An empty sequence
    gives `pad_value`. The gradient of "MAX" goes to the first of the greatest; `is_test` saves
    the time to find that, and there is then no gradient.
  args: (Tensor x, bool is_test = false, str pooltype = "AVERAGE", float pad_value = 0.0)
  output: Tensor(out), Tensor(max_index)
  intermediate: max_index
  infer_meta: {func: SequencePoolInferMeta, param: [x, is_test, pooltype]}
  kernel: {func: sequence_pool, param: [x, pooltype, pad_value], backends: [cpu, gpu]}
  dtypes: floating
  backward: sequence_pool_grad
  example: |
    x = phi.asarray([1.0, 2.0, 4.0]).with_lod([[0, 2, 2, 3]])
    assert phi.sequence_pool(x, pooltype="SUM").tolist() == [3, 0, 4]

- backward_op: sequence_pool_grad
  doc: Each row of `out_grad`, spread over its sequence. Only "MAX" reads `max_index`.
  args: (Tensor x, Tensor max_index, Tensor out_grad, bool is_test = false,
    str pooltype = "AVERAGE", float pad_value = 0.0)
  output: Tensor(x_grad)
  optional: max_index
  infer_meta: {func: SequencePoolGradInferMeta, param: [x, max_index, out_grad, is_test, pooltype]}
  kernel: {func: sequence_pool_grad, param: [max_index, out_grad, pooltype], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: sequence_softmax
  doc: The softmax over each sequence of the last level. x is a vector or a column.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: SequenceSoftmaxInferMeta}
  kernel: {func: sequence_softmax, backends: [cpu, gpu]}
  dtypes: floating
  backward: sequence_softmax_grad
  example: |
    x = phi.asarray([7.0, 7.0, 1.0]).with_lod([[0, 2, 3]])
    assert phi.sequence_softmax(x).tolist() == [0.5, 0.5, 1]

- backward_op: sequence_softmax_grad
  doc: The gradient of `sequence_softmax`, from its result.
  args: (Tensor out, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SequenceSoftmaxGradInferMeta}
  kernel: {func: sequence_softmax_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: sequence_conv
  doc: |
    For each row t of the matrix x, the `context_length` rows from t + `context_start` on, side by
    side, times the matrix `filter`. Rows outside of t's last-level sequence are zeros. With
    `padding_trainable` they are those of `padding_data`, which holds as many rows as a window can
    reach before a sequence, and then as many as it can reach after. `context_stride` must be 1.
  args: (Tensor x, Tensor padding_data, Tensor filter, int context_length,
    bool padding_trainable = false, int context_start = 0, int context_stride = 1)
  output: Tensor(out)
  optional: padding_data
  infer_meta: {func: SequenceConvInferMeta}
  kernel:
    func: sequence_conv
    param: [x, padding_data, filter, context_length, padding_trainable, context_start]
    backends: [cpu, gpu]
  dtypes: floating
  backward: sequence_conv_grad
  example: |
    x = phi.asarray([[1.0], [2.0], [3.0]]).with_lod([[0, 2, 3]])
    out = phi.sequence_conv(x, None, phi.asarray([[10.0], [1.0]]), context_length=2)
    assert out.tolist() == [[12], [20], [30]]

- backward_op: sequence_conv_grad
  doc: The gradients of `sequence_conv`. `padding_data` has one only with `padding_trainable`.
  args: (Tensor x, Tensor padding_data, Tensor filter, Tensor out_grad, int context_length,
    bool padding_trainable = false, int context_start = 0, int context_stride = 1)
  output: Tensor(x_grad), Tensor(padding_data_grad), Tensor(filter_grad)
  optional: padding_data, padding_data_grad
  infer_meta: {func: SequenceConvGradInferMeta}
  kernel:
    func: sequence_conv_grad
    param: [x, padding_data, filter, out_grad, context_length, padding_trainable, context_start]
    backends: [cpu, gpu]
  dtypes: floating

- op: sequence_pad
  doc: |
    The sequences of the last level as a batch [sequences, padded_length, ...], and their int64
    lengths. The upper levels stay. `pad_value` is one element or one row, and gets no gradient. A
    `padded_length` of -1 is that of the longest sequence; a shorter one is an error.
  args: (Tensor x, Tensor pad_value, int64_t padded_length = -1)
  output: Tensor(out), Tensor(length)
  infer_meta: {func: SequencePadInferMeta}
  kernel: {func: sequence_pad, param: [x, pad_value], data_type: x, backends: [cpu, gpu]}
  data_transform: {skip_transform: pad_value}
  dtypes: all
  backward: sequence_pad_grad
  example: |
    out, length = phi.sequence_pad(phi.asarray([1, 2, 3]).with_lod([[0, 2, 3]]), 0)
    assert (out.tolist(), length.tolist()) == ([[1, 2], [3, 0]], [2, 1])

- backward_op: sequence_pad_grad
  doc: "`out_grad` without its padding."
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SequencePadGradInferMeta}
  kernel: {func: sequence_pad_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: sequence_unpad
  doc: |
    The inverse of `sequence_pad`: sequence i is the first `length[i]` rows of x[i]. `length` is
    int32 or int64. If x has a LoD, that gives the upper levels.
  args: (Tensor x, Tensor length)
  output: Tensor(out)
  infer_meta: {func: SequenceUnpadInferMeta}
  kernel: {func: sequence_unpad, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: sequence_unpad_grad
  example: |
    out = phi.sequence_unpad(phi.asarray([[1, 2], [3, 0]]), phi.asarray([2, 1]))
    assert (out.tolist(), out.lod) == ([1, 2, 3], [[0, 2, 3]])

- backward_op: sequence_unpad_grad
  doc: "`out_grad`, which has the result's LoD, padded with zeros to the shape of x."
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SequenceUnpadGradInferMeta}
  kernel: {func: sequence_unpad_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: sequence_mask
  doc: |
    For each length in x, `max_len` elements along a new last axis: 1 at the positions below that
    length, and 0 at the others. A negative `max_len` is the greatest length.
  args: (Tensor x, Scalar(int) max_len = -1, DataType out_dtype = DataType::INT64)
  output: Tensor(y)
  infer_meta: {func: SequenceMaskInferMeta}
  kernel: {func: sequence_mask, param: [x], data_type: x, backends: [cpu, gpu]}
  dtypes: [int32, int64]
  example: |
    assert phi.sequence_mask(phi.asarray([1, 3])).tolist() == [[1, 0, 0], [1, 1, 1]]

- op: sequence_expand
  doc: |
    Each outermost sequence of x, as often as the sequence in its position on level `ref_level` of y
    is long. Each copy is a sequence of its own. If x has no LoD, its rows are repeated, and the
    result has none. Of y only the LoD is read.
  args: (Tensor x, Tensor y, int ref_level = -1)
  output: Tensor(out)
  infer_meta: {func: SequenceExpandInferMeta}
  kernel: {func: sequence_expand, data_type: x, backends: [cpu, gpu]}
  no_need_buffer: y
  dtypes: all
  backward: sequence_expand_grad
  example: |
    y = phi.zeros([3]).with_lod([[0, 2, 2, 3]])
    assert phi.sequence_expand(phi.asarray([7, 8, 9]), y).tolist() == [7, 7, 9]

- backward_op: sequence_expand_grad
  doc: For each row of x, the sum of `out_grad` over its copies.
  args: (Tensor x, Tensor y, Tensor out_grad, int ref_level = -1)
  output: Tensor(x_grad)
  infer_meta: {func: SequenceExpandGradInferMeta}
  kernel: {func: sequence_expand_grad, param: [y, out_grad, ref_level], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x, y
  dtypes: floating

- op: sequence_reverse
  doc: x with the rows of each last-level sequence in reverse order.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: SequenceReverseInferMeta}
  kernel: {func: sequence_reverse, backends: [cpu, gpu]}
  dtypes: all
  grad:
    x: sequence_reverse(out_grad)
  example: |
    assert phi.sequence_reverse(phi.asarray([1, 2, 3]).with_lod([[0, 2, 3]])).tolist() == [2, 1, 3]

- op: sequence_concat
  doc: |
    Sequence i of the last level is that of each tensor of `xs`, one after the other, in the dtype
    that they promote to. The upper levels must be the same in all, and stay.
  args: (Tensor[] xs)
  output: Tensor(out)
  infer_meta: {func: SequenceConcatInferMeta}
  kernel: {func: sequence_concat, data_type: xs, backends: [cpu, gpu]}
  dtypes: all
  backward: sequence_concat_grad
  example: |
    x = phi.asarray([1, 2, 3]).with_lod([[0, 2, 3]])
    y = phi.asarray([8, 9]).with_lod([[0, 1, 2]])
    assert phi.sequence_concat([x, y]).tolist() == [1, 2, 8, 3, 9]

- backward_op: sequence_concat_grad
  doc: "`out_grad` dealt out to tensors like those of `xs`."
  args: (Tensor[] xs, Tensor out_grad)
  output: Tensor[](xs_grad)
  infer_meta: {func: SequenceConcatGradInferMeta}
  kernel: {func: sequence_concat_grad, param: [out_grad], data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: xs
  dtypes: floating

# == normalisation ==

- op: layer_norm
  doc: |
    (x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance over
    the axes from `begin_norm_axis` on. `scale` and `bias` are vectors with as many elements as those
    axes, of any floating dtype.
  example: |
    x = phi.asarray([[1.0, 5.0], [7.0, 3.0]])
    y = phi.layer_norm(x, phi.asarray([1.0, 10.0]), epsilon=0)
    assert y.numpy().tolist() == [[-1, 10], [1, -10]]
  args: (Tensor x, Tensor scale, Tensor bias, float epsilon = 1e-5, int begin_norm_axis = 1)
  optional: scale, bias
  output: Tensor(out), Tensor(mean), Tensor(variance)
  intermediate: mean, variance
  infer_meta: {func: LayerNormInferMeta}
  kernel: {func: layer_norm, param: [x, scale, bias, epsilon], data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: layer_norm_grad

- backward_op: layer_norm_grad
  args: (Tensor x, Tensor scale, Tensor bias, Tensor mean, Tensor variance, Tensor out_grad,
         float epsilon = 1e-5, int begin_norm_axis = 1)
  optional: scale, bias, scale_grad, bias_grad
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: LayerNormGradInferMeta
    param: [x, scale, bias, mean, variance, out_grad, begin_norm_axis]
  kernel:
    func: layer_norm_grad
    param: [x, scale, mean, variance, out_grad, epsilon]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  no_need_buffer: bias

- op: rms_norm
  doc: |
    s / sqrt(mean(s * s) + epsilon) * norm_weight + norm_bias, where s is x + residual + bias and the
    mean is over the axes from `begin_norm_axis` on. With a `residual`, `residual_out` is s. The
    vectors are as for `layer_norm`. The result cannot be quantised, so `quant_scale` must not be
    above 0, and the arguments after it have no effect.
  example: |
    y, _ = phi.rms_norm(phi.asarray([[1.0, -7.0]]), norm_weight=phi.asarray([5.0, 5.0]), epsilon=0)
    assert np.allclose(y.numpy(), [[1, -7]])
  args: (Tensor x, Tensor bias, Tensor residual, Tensor norm_weight, Tensor norm_bias,
         float epsilon = 1e-5, int begin_norm_axis = -1, float quant_scale = -1,
         int quant_round_type = 0, float quant_max_bound = 0, float quant_min_bound = 0)
  optional: bias, residual, norm_weight, norm_bias, residual_out
  output: Tensor(out), Tensor(residual_out), Tensor(inv_var)
  intermediate: inv_var
  infer_meta:
    func: RmsNormInferMeta
    param: [x, bias, residual, norm_weight, norm_bias, epsilon, begin_norm_axis, quant_scale]
  kernel:
    func: rms_norm
    param: [x, bias, residual, norm_weight, norm_bias, epsilon]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  backward: rms_norm_grad

- backward_op: rms_norm_grad
  args: (Tensor x, Tensor bias, Tensor residual, Tensor norm_weight, Tensor norm_bias,
         Tensor inv_var, Tensor out_grad, float epsilon = 1e-5, int begin_norm_axis = -1,
         float quant_scale = -1, Tensor residual_out_grad)
  optional: [bias, residual, norm_weight, norm_bias, residual_out_grad, norm_weight_grad,
             norm_bias_grad, bias_grad, residual_grad]
  output: Tensor(x_grad), Tensor(norm_weight_grad), Tensor(norm_bias_grad), Tensor(bias_grad),
          Tensor(residual_grad)
  infer_meta:
    func: RmsNormGradInferMeta
    param: [x, bias, residual, norm_weight, norm_bias, inv_var, out_grad, begin_norm_axis,
            residual_out_grad]
  kernel:
    func: rms_norm_grad
    param: [x, bias, residual, norm_weight, inv_var, out_grad, residual_out_grad]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  no_need_buffer: norm_bias

- op: batch_norm
  doc: |
    (x - mean) / sqrt(variance + epsilon) * scale + bias for each channel. The channels are axis 1
    with the `data_format` NC, NCL, NCHW or NCDHW, and the last axis with NLC, NHWC or NDHWC. The
    four vectors may have any floating dtype.

    In training it uses each channel's mean and biased variance, and `mean_out` and `variance_out`
    are the running `mean` and `variance` moved towards those by 1 - `momentum`. It uses the running
    statistics instead, and gives them back as they are, with `use_global_stats`, or with `is_test`
    and without `trainable_statistics`. `batch_norm_` updates them in place. They have no gradient.
  example: |
    x, mean, variance = phi.asarray(np.float32([[1], [5]])), phi.zeros([1]), phi.ones([1])
    y, _, _ = phi.batch_norm_(x, mean, variance, epsilon=0)
    assert y.numpy().tolist() == [[-1], [1]]
    assert np.allclose([mean.numpy(), variance.numpy()], [[0.3], [1.3]])
  args: (Tensor x, Tensor mean, Tensor variance, Tensor scale, Tensor bias, bool is_test = false,
         float momentum = 0.9, float epsilon = 1e-5, str data_format = "NCHW",
         bool use_global_stats = false, bool trainable_statistics = false)
  optional: scale, bias
  output: Tensor(out), Tensor(mean_out), Tensor(variance_out), Tensor(saved_mean),
          Tensor(saved_variance)
  intermediate: saved_mean, saved_variance
  inplace: (mean -> mean_out), (variance -> variance_out)
  infer_meta:
    func: BatchNormInferMeta
    param: [x, mean, variance, scale, bias, momentum, epsilon, data_format]
  kernel: {func: batch_norm, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: batch_norm_grad

- backward_op: batch_norm_grad
  doc: |
    The gradient of `batch_norm`. `saved_mean` is the mean that it used, and `saved_variance` is
    1 / sqrt(variance + epsilon).
  args: (Tensor x, Tensor scale, Tensor bias, Tensor saved_mean, Tensor saved_variance,
         Tensor out_grad, float momentum = 0.9, str data_format = "NCHW", bool is_test = false,
         bool use_global_stats = false, bool trainable_statistics = false, Tensor mean_out_grad,
         Tensor variance_out_grad)
  optional: scale, bias, mean_out_grad, variance_out_grad, scale_grad, bias_grad
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: BatchNormGradInferMeta
    param: [x, scale, bias, saved_mean, saved_variance, out_grad, data_format, mean_out_grad,
            variance_out_grad]
  kernel:
    func: batch_norm_grad
    param: [x, scale, saved_mean, saved_variance, out_grad, momentum, data_format, is_test,
            use_global_stats, trainable_statistics, mean_out_grad, variance_out_grad]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  no_need_buffer: bias

- op: group_norm
  doc: |
    (x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance of
    each of the `groups` groups of neighbouring channels of each item. `scale`, `bias` and
    `data_format` are as for `batch_norm`.
  example: |
    y = phi.group_norm(phi.asarray([[1.0, 5.0, 30.0, 10.0]]), epsilon=0, groups=2)
    assert np.allclose(y.numpy(), [[-1, 1, 1, -1]])
  args: (Tensor x, Tensor scale, Tensor bias, float epsilon = 1e-5, int groups = -1,
         str data_format = "NCHW")
  optional: scale, bias
  output: Tensor(y), Tensor(mean), Tensor(variance)
  intermediate: mean, variance
  infer_meta: {func: GroupNormInferMeta}
  kernel: {func: group_norm, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: group_norm_grad

- backward_op: group_norm_grad
  args: (Tensor x, Tensor scale, Tensor bias, Tensor mean, Tensor variance, Tensor y_grad,
         float epsilon = 1e-5, int groups = -1, str data_format = "NCHW")
  optional: scale, bias, scale_grad, bias_grad
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: GroupNormGradInferMeta
    param: [x, scale, bias, mean, variance, y_grad, groups, data_format]
  kernel:
    func: group_norm_grad
    param: [x, scale, mean, variance, y_grad, epsilon, groups, data_format]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  no_need_buffer: bias

- op: instance_norm
  doc: "`group_norm` with a group for each channel. The channels are axis 1."
  example: |
    y = phi.instance_norm(phi.asarray([[[1.0, 5.0], [30.0, 10.0]]]), epsilon=0)
    assert np.allclose(y.numpy(), [[[-1, 1], [1, -1]]])
  args: (Tensor x, Tensor scale, Tensor bias, float epsilon = 1e-5)
  optional: scale, bias
  output: Tensor(y), Tensor(saved_mean), Tensor(saved_variance)
  intermediate: saved_mean, saved_variance
  infer_meta: {func: InstanceNormInferMeta}
  kernel: {func: instance_norm, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: instance_norm_grad

- backward_op: instance_norm_grad
  doc: The gradient of `instance_norm`. `saved_variance` is 1 / sqrt(variance + epsilon).
  args: (Tensor x, Tensor scale, Tensor saved_mean, Tensor saved_variance, Tensor y_grad,
         float epsilon = 1e-5)
  optional: scale, scale_grad
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: InstanceNormGradInferMeta
    param: [x, scale, saved_mean, saved_variance, y_grad]
  kernel:
    func: instance_norm_grad
    param: [x, scale, saved_mean, saved_variance, y_grad]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating

- op: affine_channel
  doc: |
    x * scale + bias, with an element of those vectors for each channel. The channels are axis 1
    with the `data_layout` NCHW, and the last axis with NHWC or AnyLayout.
  example: |
    y = phi.affine_channel(phi.ones([1, 2]), phi.asarray([2.0, 3.0]), phi.asarray([10.0, 20.0]))
    assert y.numpy().tolist() == [[12, 23]]
  args: (Tensor x, Tensor scale, Tensor bias, str data_layout = "AnyLayout")
  output: Tensor(out)
  infer_meta: {func: AffineChannelInferMeta}
  kernel: {func: affine_channel, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  inplace: (x -> out)
  backward: affine_channel_grad

- backward_op: affine_channel_grad
  args: (Tensor x, Tensor scale, Tensor bias, Tensor out_grad, str data_layout = "AnyLayout")
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta: {func: AffineChannelGradInferMeta}
  kernel:
    func: affine_channel_grad
    param: [x, scale, out_grad, data_layout]
    data_type: x
    backends: [cpu, gpu]
  dtypes: floating
  no_need_buffer: bias

- op: prelu
  doc: |
    x where it is positive, and x times `alpha` elsewhere. In the `mode` all, `alpha` has one
    element; in channel, one for each channel; and in element, one for each element of `x[0]`.
    `data_format` is as for `batch_norm`.
  example: |
    y = phi.prelu(phi.asarray([[-4.0, -4.0], [3.0, 3.0]]), phi.asarray([0.5, 0.25]), mode="channel")
    assert y.numpy().tolist() == [[-2, -1], [3, 3]]
  args: (Tensor x, Tensor alpha, str data_format = "NCHW", str mode = "all")
  output: Tensor(out)
  infer_meta: {func: PreluInferMeta}
  kernel: {func: prelu, data_type: x, backends: [cpu, gpu]}
  dtypes: floating
  backward: prelu_grad

- backward_op: prelu_grad
  args: (Tensor x, Tensor alpha, Tensor out_grad, str data_format = "NCHW", str mode = "all")
  output: Tensor(x_grad), Tensor(alpha_grad)
  infer_meta: {func: PreluGradInferMeta}
  kernel: {func: prelu_grad, data_type: x, backends: [cpu, gpu]}
  dtypes: floating

# == attention ==

- op: scaled_dot_product_attention
  doc: |
    softmax(query key^T * scale + attn_mask) value for each head, in memory that is linear in the
    length. The three are [batch, length, heads, size], or all lack the batch. The values may have a
    size of their own. With `enable_gqa`, the keys and values may have fewer heads, each of which
    serves as many neighbouring heads of the queries. A `scale` of 0 means 1 / sqrt(size).

    `attn_mask` broadcasts to [batch, heads, queries, keys], and has no gradient. A bool one is true
    where a query sees a key. With `is_causal`, query i also sees no key after key i. A query that
    sees no key gives zeros. `dropout_p` must be 0 in `training`, and `backend` must be empty.
  example: |
    keys, values = phi.zeros([2, 1, 4]), phi.asarray(np.float32([[[2]], [[4]]]))
    out = phi.scaled_dot_product_attention(keys, keys, values, is_causal=True)
    assert out.numpy().tolist() == [[[2]], [[3]]]
  args: (Tensor query, Tensor key, Tensor value, Tensor attn_mask, float dropout_p = 0.0,
         bool is_causal = false, bool training = true, str backend = "", float scale = 0.0,
         bool enable_gqa = true)
  optional: attn_mask
  output: Tensor(out), Tensor(logsumexp)
  intermediate: logsumexp
  infer_meta:
    func: AttentionInferMeta
    param: [query, key, value, attn_mask, dropout_p, training, backend, enable_gqa]
  kernel:
    func: attention
    param: [query, key, value, attn_mask, is_causal, scale]
    backends: [cpu, gpu]
  data_transform: {skip_transform: attn_mask}
  dtypes: floating
  backward: scaled_dot_product_attention_grad

- backward_op: scaled_dot_product_attention_grad
  args: (Tensor query, Tensor key, Tensor value, Tensor attn_mask, Tensor out, Tensor logsumexp,
         Tensor out_grad, bool is_causal = false, float scale = 0.0)
  optional: attn_mask
  output: Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)
  infer_meta:
    func: AttentionGradInferMeta
    param: [query, key, value, attn_mask, out, logsumexp, out_grad]
  kernel: {func: attention_grad, data_type: [query, key, value, out, out_grad], backends: [cpu, gpu]}
  data_transform: {skip_transform: attn_mask}
  dtypes: floating

- op: flash_attn
  doc: |
    `scaled_dot_product_attention` of tensors of rank 4, except that a `causal` mask lines up the
    last query with the last key, as decoding with a cache needs. `dropout` must be 0 unless
    `is_test`, so `fixed_seed_offset` and `rng_name` have no effect. `return_softmax` must be false.
  example: |
    values = phi.asarray(np.float32([[[[2]], [[4]]]]))
    out = phi.flash_attn(phi.zeros([1, 1, 1, 4]), phi.zeros([1, 2, 1, 4]), values, causal=True)
    assert out.numpy().tolist() == [[[[3]]]]
  args: (Tensor q, Tensor k, Tensor v, Tensor fixed_seed_offset, Tensor attn_mask,
         float dropout = 0.0, bool causal = false, bool return_softmax = false,
         bool is_test = false, str rng_name = "")
  optional: fixed_seed_offset, attn_mask
  output: Tensor(out), Tensor(softmax_lse)
  intermediate: softmax_lse
  infer_meta:
    func: FlashAttnInferMeta
    param: [q, k, v, attn_mask, dropout, return_softmax, is_test]
  kernel: {func: flash_attn, param: [q, k, v, attn_mask, causal], backends: [cpu, gpu]}
  data_transform: {skip_transform: attn_mask}
  no_need_buffer: fixed_seed_offset
  dtypes: floating
  backward: flash_attn_grad

- backward_op: flash_attn_grad
  args: (Tensor q, Tensor k, Tensor v, Tensor attn_mask, Tensor out, Tensor softmax_lse,
         Tensor out_grad, bool causal = false)
  optional: attn_mask
  output: Tensor(q_grad), Tensor(k_grad), Tensor(v_grad)
  infer_meta: {func: AttentionGradInferMeta, param: [q, k, v, attn_mask, out, softmax_lse, out_grad]}
  kernel: {func: flash_attn_grad, data_type: [q, k, v, out, out_grad], backends: [cpu, gpu]}
  data_transform: {skip_transform: attn_mask}
  dtypes: floating

# == gates ==

- op: swiglu
  doc: silu(x) times a y of the same shape. Without y, they are the halves of the last axis of x.
  example: |
    out = phi.swiglu(phi.asarray([[0.0, 100.0, 5.0, 2.0]]))
    assert out.numpy().tolist() == [[0, 200]]
  args: (Tensor x, Tensor y)
  optional: y
  output: Tensor(out)
  infer_meta: {func: SwigluInferMeta}
  kernel: {func: swiglu, backends: [cpu, gpu]}
  dtypes: floating
  backward: swiglu_grad

- backward_op: swiglu_grad
  args: (Tensor x, Tensor y, Tensor out_grad)
  optional: y, y_grad
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: SwigluGradInferMeta}
  kernel: {func: swiglu_grad, backends: [cpu, gpu]}
  dtypes: floating

- op: maxout
  doc: |
    The greatest of each `groups` neighbours along `axis`; NaN if any is. Elements that tie for it
    share its gradient evenly.
  example: |
    assert phi.maxout(phi.asarray([[1.0, 4.0, 3.0, 2.0]]), 2).numpy().tolist() == [[4, 3]]
  args: (Tensor x, int groups, int axis = 1)
  output: Tensor(out)
  infer_meta: {func: MaxoutInferMeta}
  kernel: {func: maxout, backends: [cpu, gpu]}
  dtypes: floating
  backward: maxout_grad

- backward_op: maxout_grad
  args: (Tensor x, Tensor out, Tensor out_grad, int groups, int axis = 1)
  output: Tensor(x_grad)
  infer_meta: {func: MaxoutGradInferMeta}
  kernel: {func: maxout_grad, backends: [cpu, gpu]}
  dtypes: floating

# == losses ==

- op: reduced_loss
  private: true
  args: (Tensor loss, str reduction)
  output: Tensor(out)
  invoke: mean(loss) if reduction == "mean" else sum(loss) if reduction == "sum" else
    loss if reduction == "none" else
    fail("reduction is '", reduction, "' and must be none, sum or mean")

- op: squared_error
  private: true
  args: (Tensor input, Tensor label)
  output: Tensor(out)
  formula: (input - label) ** 2

- op: mse_loss
  doc: The square of input - label. `reduction` is mean or sum, over all elements, or none.
  example: |
    assert phi.mse_loss(phi.asarray([1.0, 5.0]), phi.asarray([2.0, 2.0])).numpy() == 5
  args: (Tensor input, Tensor label, str reduction = "mean")
  output: Tensor(out)
  invoke: reduced_loss(squared_error(input, label), reduction)

- op: absolute_error
  private: true
  args: (Tensor input, Tensor label)
  output: Tensor(out)
  formula: abs(input - label)

- op: l1_loss
  doc: The magnitude of input - label. `reduction` is as for `mse_loss`.
  example: |
    assert phi.l1_loss(phi.asarray([1.0, 5.0]), phi.asarray([2.0, 2.0])).numpy() == 2
  args: (Tensor input, Tensor label, str reduction = "mean")
  output: Tensor(out)
  invoke: reduced_loss(absolute_error(input, label), reduction)

- op: huber_loss
  doc: With r = |input - label|, r * r / 2 up to `delta`, and delta * (r - delta / 2) beyond it.
  example: |
    loss = phi.huber_loss(phi.asarray([1.0, 5.0]), phi.asarray([0.0, 1.0]), 2)
    assert loss.numpy().tolist() == [0.5, 6]
  args: (Tensor input, Tensor label, float delta = 1.0)
  output: Tensor(out)
  formula: (input - label) ** 2 * 0.5 if abs(input - label) <= delta else
    delta * (abs(input - label) - delta * 0.5)
  dtypes: [float32, float64]
  grad:
    input: out_grad * minimum(maximum(input - label, -delta), delta)
    label: out_grad * minimum(maximum(label - input, -delta), delta)

- op: hinge_loss
  doc: max(0, 1 - logits * (2 * labels - 1)), for labels of 0 and 1.
  example: |
    loss = phi.hinge_loss(phi.asarray([3.0, 3.0]), phi.asarray([1.0, 0.0]))
    assert loss.numpy().tolist() == [0, 4]
  args: (Tensor logits, Tensor labels)
  output: Tensor(loss)
  formula: relu(1 - logits * (2 * labels - 1))
  dtypes: [float32, float64]

- op: log_loss
  doc: -label * log(input + epsilon) - (1 - label) * log(1 - input + epsilon).
  example: |
    loss = phi.log_loss(phi.asarray([0.25]), phi.asarray([1.0]), 0.25)
    assert np.allclose(loss.numpy(), np.log(2))
  args: (Tensor input, Tensor label, float epsilon = 1e-4)
  output: Tensor(out)
  formula: (label - 1) * log(1 - input + epsilon) - label * log(input + epsilon)
  dtypes: [float32, float64]

- op: bce_loss
  doc: |
    -label * log(input) - (1 - label) * log(1 - input), where a logarithm counts as at least -100.
    An input outside [0, 1] gives NaN.
  example: |
    loss = phi.bce_loss(phi.asarray([0.5, 0.0]), phi.asarray([1.0, 1.0]))
    assert np.allclose(loss.numpy(), [np.log(2), 100])
  args: (Tensor input, Tensor label)
  output: Tensor(out)
  formula: (label - 1) * maximum(log1p(-input), -100) - label * maximum(log(input), -100)
  dtypes: [float32, float64]
  inplace: (input -> out)
  grad:
    input: out_grad * (input - label) / maximum((1 - input) * input, 1e-12)

- op: logistic_loss
  private: true
  args: (Tensor x, Tensor label, Tensor weight, int ignore_index)
  output: Tensor(out)
  formula: 0 if label == ignore_index else
    ((1 - label) * x if x > 0 else (1 - weight - label) * x) + weight * log1p(exp(-abs(x)))
  dtypes: [float32, float64]
  grad:
    x: 0 if label == ignore_index else out_grad * (1 - label - weight * sigmoid(-x))

- op: per_counted_label
  private: true
  args: (Tensor loss, Tensor label, bool normalize, int ignore_index)
  output: Tensor(out)
  invoke: loss / maximum(sum(expand_as(label != ignore_index, loss)), 1) if normalize else loss

- op: sigmoid_cross_entropy_with_logits
  doc: |
    (1 - label) * x + pos_weight * log(1 + exp(-x)), which without a `pos_weight` is the `bce_loss`
    of sigmoid(x). Nothing overflows. Where `label` is `ignore_index`, the loss and its gradient are
    0. With `normalize`, it is divided by the number of the other elements.
  example: |
    x, label = phi.asarray([0.0, -1000.0, 3.0]), phi.asarray([1.0, 1.0, -100.0])
    loss = phi.sigmoid_cross_entropy_with_logits(x, label)
    assert np.allclose(loss.numpy(), [np.log(2), 1000, 0])
  args: (Tensor x, Tensor label, Tensor pos_weight, bool normalize = false, int ignore_index = -100)
  optional: pos_weight
  output: Tensor(out)
  invoke: per_counted_label(logistic_loss(x, label, pos_weight, ignore_index) if pos_weight else
    logistic_loss(x, label, 1, ignore_index), label, normalize, ignore_index)
  inplace: (x -> out)

- op: divergence
  private: true
  args: (Tensor x, Tensor label, bool log_target)
  output: Tensor(out)
  formula: exp(label) * (label - x) if log_target else 0 if label <= 0 else label * (log(label) - x)
  dtypes: [float32, float64]
  grad:
    x: -out_grad * (exp(label) if log_target else maximum(label, 0))
    label: out_grad * (exp(label) * (label - x + 1) if log_target else
      0 if label <= 0 else log(label) - x + 1)

- op: kldiv_loss
  doc: |
    label * (log(label) - x), and 0 where `label` is not positive. With `log_target`, `label` is a
    logarithm, as x is. `reduction` is as for `mse_loss`, or batchmean: the sum over the size of
    axis 0.
  example: |
    loss = phi.kldiv_loss(phi.asarray([[-2.0, -9.0]]), phi.asarray([[1.0, 0.0]]), "batchmean")
    assert loss.numpy() == 2
  args: (Tensor x, Tensor label, str reduction = "mean", bool log_target = false)
  output: Tensor(out)
  invoke: sum(mean(divergence(x, label, log_target), [0])) if reduction == "batchmean" else
    reduced_loss(divergence(x, label, log_target), reduction)
    if reduction == "none" or reduction == "sum" or reduction == "mean" else
    fail("reduction is '", reduction, "' and must be none, sum, mean or batchmean")

- op: nll_loss
  doc: |
    Minus the element of `input` at the class `label` along axis 1, times that class's `weight`.
    Where `label` is `ignore_index`, both count as 0. `total_weight` is the sum of the weights.
    `reduction` is none, sum, or mean, which divides the sum by `total_weight` unless that is 0.
    `weight` has no gradient.
  example: |
    scores = phi.asarray([[-1.0, -2.0], [-3.0, -4.0], [-5.0, -6.0]])
    loss, total_weight = phi.nll_loss(scores, phi.asarray([1, -100, 1]))
    assert (loss.numpy(), total_weight.numpy()) == (4, 2)
  args: (Tensor input, Tensor label, Tensor weight, int64_t ignore_index = -100,
         str reduction = "mean")
  optional: weight
  output: Tensor(out), Tensor(total_weight)
  infer_meta: {func: NllLossInferMeta, param: [input, label, weight, reduction]}
  kernel: {func: nll_loss, data_type: input, backends: [cpu, gpu]}
  data_transform: {support_trans_dtype: weight}
  backward: nll_loss_grad

- backward_op: nll_loss_grad
  args: (Tensor input, Tensor label, Tensor weight, Tensor total_weight, Tensor out_grad,
         int64_t ignore_index = -100, str reduction = "mean")
  optional: weight
  output: Tensor(input_grad)
  infer_meta:
    func: NllLossGradInferMeta
    param: [input, label, weight, total_weight, out_grad, reduction]
  kernel:
    func: nll_loss_grad
    param: [label, weight, total_weight, out_grad, ignore_index, reduction]
    data_type: out_grad
    backends: [cpu, gpu]
  data_transform: {support_trans_dtype: [weight, total_weight]}
  no_need_buffer: input

- op: label_smooth
  doc: |
    (1 - epsilon) * label + epsilon * prior_dist, where the last axis holds the classes. Without a
    `prior_dist`, they are equally likely.
  example: |
    smooth = phi.label_smooth(phi.asarray([[1.0, 0.0]]), epsilon=0.5)
    assert smooth.numpy().tolist() == [[0.75, 0.25]]
  args: (Tensor label, Tensor prior_dist, float epsilon = 0.0)
  optional: prior_dist
  output: Tensor(out)
  infer_meta: {func: LabelSmoothInferMeta}
  kernel: {func: label_smooth, data_type: label, backends: [cpu, gpu]}
  dtypes: floating
  grad:
    label: out_grad * (1 - epsilon)
    prior_dist: out_grad * epsilon

- op: identity_loss
  doc: The sum of x if `reduction` is 0, its mean if that is 1, and a copy of it if that is 2.
  example: |
    assert phi.identity_loss(phi.asarray([1.0, 2.0])).numpy() == 1.5
  args: (Tensor x, int reduction = 1)
  output: Tensor(out)
  invoke: mean(x) if reduction == 1 else sum(x) if reduction == 0 else
    assign(x) if reduction == 2 else fail("reduction is ", reduction, " and must be 0, 1 or 2")
  inplace: (x -> out)

# == rank tables ==

- op: lod_rank_table
  doc: |
    The sequences of a level of the LoD of x, from the longest to the shortest, as an int64 matrix
    with a row (index, length) for each. Equally long ones keep their order. A length counts entries
    of the next level.
  args: (Tensor x, int level = 0)
  output: Tensor(out)
  infer_meta: {func: LodRankTableInferMeta}
  kernel: {func: lod_rank_table, backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: all
  example: |
    x = phi.zeros([9]).with_lod([[0, 2, 5, 6, 9]])
    assert phi.lod_rank_table(x).tolist() == [[1, 3], [3, 3], [0, 2], [2, 1]]

- op: max_sequence_len
  doc: The greatest length in a rank table, or 0 if it is empty, as a tensor of rank 0.
  args: (Tensor rank_table)
  output: Tensor(out)
  infer_meta: {func: MaxSequenceLenInferMeta}
  kernel: {func: max_sequence_len, backends: [cpu, gpu]}
  dtypes: int64
  example: |
    assert phi.max_sequence_len(phi.asarray([[1, 3], [0, 2]])).item() == 3

- op: reorder_lod_tensor_by_rank
  doc: |
    The outermost sequences of x in the order of the indices of `rank_table`, each with its lower
    levels. Without a LoD, each row is a sequence. The table may be another tensor's, but must list
    each sequence of x once.
  args: (Tensor x, Tensor rank_table)
  output: Tensor(out)
  infer_meta: {func: ReorderByRankInferMeta}
  kernel: {func: reorder_by_rank, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  backward: reorder_lod_tensor_by_rank_grad
  example: |
    x = phi.asarray([1, 2, 3]).with_lod([[0, 1, 3]])
    out = phi.reorder_lod_tensor_by_rank(x, phi.lod_rank_table(x))
    assert (out.tolist(), out.lod) == ([2, 3, 1], [[0, 2, 3]])

- backward_op: reorder_lod_tensor_by_rank_grad
  doc: "`out_grad` in the order of x."
  args: (Tensor x, Tensor rank_table, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: ReorderByRankGradInferMeta}
  kernel: {func: reorder_by_rank_grad, param: [rank_table, out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

- op: lod_tensor_to_array
  doc: |
    A tensor for each time step: tensor t holds entry t of each outermost sequence that is longer
    than t, in rank order. Lower levels move with their entry. `rank_table` is that of level 0 of x.
  args: (Tensor x, Tensor rank_table)
  output: Tensor[](out)
  infer_meta: {func: LodTensorToArrayInferMeta}
  kernel: {func: lod_tensor_to_array, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  # An empty list cannot tell the shape of a row.
  grad:
    x: reshape_as(array_to_lod_tensor(out_grad, rank_table), x)
  example: |
    x = phi.asarray([1, 2, 3]).with_lod([[0, 1, 3]])
    steps = phi.lod_tensor_to_array(x, phi.lod_rank_table(x))
    assert [step.tolist() for step in steps] == [[2, 1], [3]]

- op: array_to_lod_tensor
  doc: |
    The inverse of `lod_tensor_to_array`: the sequences whose time steps are `xs`, in their original
    order. If all sequences are empty, so is the list, and the result is a float32 vector.
  args: (Tensor[] xs, Tensor rank_table)
  output: Tensor(out)
  infer_meta: {func: ArrayToLodTensorInferMeta}
  kernel: {func: array_to_lod_tensor, data_type: [xs, DataType::FLOAT32], backends: [cpu, gpu]}
  dtypes: all
  grad:
    xs: lod_tensor_to_array(out_grad, rank_table)
  example: |
    steps = [phi.asarray([2, 1]), phi.asarray([3])]
    out = phi.array_to_lod_tensor(steps, phi.asarray([[1, 2], [0, 1]]))
    assert (out.tolist(), out.lod) == ([1, 2, 3], [[0, 1, 3]])

- op: shrink_rnn_memory
  doc: |
    A view of the first k rows of x, where k sequences of `rank_table` are longer than `step`. If x
    has a LoD, it is of the first k outermost sequences.
  args: (Tensor x, int64_t step, Tensor rank_table)
  output: Tensor(out)
  infer_meta: {func: ShrinkRnnMemoryInferMeta}
  kernel: {func: shrink_rnn_memory, data_type: x, backends: [cpu, gpu]}
  dtypes: all
  view: (x -> out)
  backward: shrink_rnn_memory_grad
  example: |
    table = phi.asarray([[1, 2], [0, 1]])
    assert phi.shrink_rnn_memory(phi.asarray([7, 8]), 1, table).tolist() == [7]

- backward_op: shrink_rnn_memory_grad
  doc: "`out_grad`, and then zeros up to the shape of x."
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: ShrinkRnnMemoryGradInferMeta}
  kernel: {func: shrink_rnn_memory_grad, param: [out_grad], data_type: out_grad,
    backends: [cpu, gpu]}
  no_need_buffer: x
  dtypes: floating

# == optimiser ==

- op: sgd_
  doc: |
    Subtracts `learning_rate`, a tensor of one element, times `grad` from `param`. Those two may have
    any floating dtype. With `multi_precision` the step is taken on `master_param`, which is float32
    for a half `param`, and `param` becomes a rounded copy of it.

    `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. Only the
    rows that it stores are then touched.
  args: (Tensor param, Tensor learning_rate, Tensor grad, Tensor master_param,
    bool multi_precision = false)
  output: Tensor(param_out), Tensor(master_param_out)
  optional: master_param, master_param_out
  inplace: (param -> param_out), (master_param -> master_param_out)
  infer_meta: {func: SgdInferMeta}
  kernel:
    func: sgd{dense, dense -> dense, dense}, sgd_rows{dense, sparse_coo -> dense, dense}
    param: [learning_rate, grad]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w = phi.ones([2])
    phi.sgd_(w, phi.full([], 0.5), phi.asarray([1.0, 4.0]))
    assert w.numpy().tolist() == [0.5, -1]

- op: adam_
  doc: |
    One step of Adam on `param`. The moments start at 0. `beta1_pow` and `beta2_pow` have one
    element, start at `beta1` and `beta2`, and are multiplied by them after the step, unless
    `use_global_beta_pow` leaves that to the caller. All of this state has the dtype of `param`, or
    float32 if that is a half; `grad` and `learning_rate` may have any floating dtype.

    `amsgrad` divides by the greatest second moment so far, and keeps it in `moment2_max`. With
    `multi_precision` the step is taken on `master_param`, and `param` becomes a rounded copy of it.
    If the bool in `skip_update` is true, nothing changes.

    `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. With
    `lazy_mode` only the rows that it stores are touched, in `param` and in the moments. Without,
    the step is that for its dense form. `min_row_size_to_use_multithread` has no effect.
  args: (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2,
    Tensor moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor master_param, Tensor skip_update,
    Scalar beta1 = 0.9, Scalar beta2 = 0.999, Scalar epsilon = 1.0e-8, bool lazy_mode = false,
    int64_t min_row_size_to_use_multithread = 1000, bool multi_precision = false,
    bool use_global_beta_pow = false, bool amsgrad = false)
  output: Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out), Tensor(moment2_max_out),
    Tensor(beta1_pow_out), Tensor(beta2_pow_out), Tensor(master_param_out)
  optional: moment2_max, master_param, skip_update, moment2_max_out, master_param_out
  inplace: (param -> param_out), (moment1 -> moment1_out), (moment2 -> moment2_out),
    (moment2_max -> moment2_max_out), (beta1_pow -> beta1_pow_out), (beta2_pow -> beta2_pow_out),
    (master_param -> master_param_out)
  infer_meta:
    func: AdamInferMeta
    param: [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow,
      master_param, skip_update, beta1, beta2, epsilon, multi_precision, amsgrad]
  kernel:
    func: adam{dense, dense, dense -> dense, dense, dense, dense, dense, dense, dense},
      adam_rows{sparse_coo, dense, dense -> dense, dense, dense, dense, dense, dense, dense}
    param: [grad, learning_rate, skip_update, beta1, beta2, epsilon, lazy_mode, use_global_beta_pow]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, m, v = phi.ones([2]), phi.zeros([2]), phi.zeros([2])
    powers = phi.full([], 0.9), phi.full([], 0.999)
    phi.adam_(w, phi.asarray([3.0, -7.0]), phi.full([], 0.1), m, v, None, *powers)
    assert np.allclose(w.numpy(), [0.9, 1.1])

- op: adamw_
  doc: |
    `adam_` at the rate `learning_rate * lr_ratio`. If `with_decay`, the weights are first
    multiplied by 1 minus that rate times `coeff`. With `lazy_mode`, only the stored rows decay.
  args: (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2,
    Tensor moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor master_param, Tensor skip_update,
    Scalar beta1 = 0.9, Scalar beta2 = 0.999, Scalar epsilon = 1.0e-8, float lr_ratio = 1.0,
    float coeff = 0.01, bool with_decay = false, bool lazy_mode = false,
    int64_t min_row_size_to_use_multithread = 1000, bool multi_precision = false,
    bool use_global_beta_pow = false, bool amsgrad = false)
  output: Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out), Tensor(moment2_max_out),
    Tensor(beta1_pow_out), Tensor(beta2_pow_out), Tensor(master_param_out)
  optional: moment2_max, master_param, skip_update, moment2_max_out, master_param_out
  inplace: (param -> param_out), (moment1 -> moment1_out), (moment2 -> moment2_out),
    (moment2_max -> moment2_max_out), (beta1_pow -> beta1_pow_out), (beta2_pow -> beta2_pow_out),
    (master_param -> master_param_out)
  infer_meta:
    func: AdamInferMeta
    param: [param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow,
      master_param, skip_update, beta1, beta2, epsilon, multi_precision, amsgrad]
  kernel:
    func: adamw{dense, dense, dense -> dense, dense, dense, dense, dense, dense, dense},
      adamw_rows{sparse_coo, dense, dense -> dense, dense, dense, dense, dense, dense, dense}
    param: [grad, learning_rate, skip_update, beta1, beta2, epsilon, lr_ratio, coeff, with_decay,
      lazy_mode, use_global_beta_pow]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, m, v = phi.ones([2]), phi.zeros([2]), phi.zeros([2])
    powers = phi.full([], 0.9), phi.full([], 0.999)
    grad, rate = phi.asarray([3.0, -7.0]), phi.full([], 0.1)
    phi.adamw_(w, grad, rate, m, v, None, *powers, coeff=0.5, with_decay=True)
    assert np.allclose(w.numpy(), [0.85, 1.05])

- op: adamax_
  doc: |
    One step of Adamax. `inf_norm` becomes the greater of `abs(grad)` and
    `beta2 * inf_norm + epsilon`, and divides the corrected `moment`. `beta1_pow` starts at `beta1`,
    and the caller multiplies it by that after each step. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, the step is that for its dense form.
  args: (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment, Tensor inf_norm,
    Tensor beta1_pow, Tensor master_param, float beta1 = 0.9, float beta2 = 0.999,
    float epsilon = 1.0e-8, bool multi_precision = false)
  output: Tensor(param_out), Tensor(moment_out), Tensor(inf_norm_out), Tensor(master_param_out)
  optional: master_param, master_param_out
  inplace: (param -> param_out), (moment -> moment_out), (inf_norm -> inf_norm_out),
    (master_param -> master_param_out)
  infer_meta: {func: AdamaxInferMeta}
  kernel:
    func: adamax{dense, dense, dense -> dense, dense, dense, dense},
      adamax_rows{sparse_coo, dense, dense -> dense, dense, dense, dense}
    param: [grad, learning_rate, beta1_pow, beta1, beta2, epsilon]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, moment, norm = phi.ones([2]), phi.zeros([2]), phi.zeros([2])
    phi.adamax_(w, phi.asarray([3.0, -7.0]), phi.full([], 0.1), moment, norm, phi.full([], 0.9))
    assert np.allclose(w.numpy(), [0.9, 1.1])

- op: momentum_
  doc: |
    One step of SGD with momentum. The slope is `rescale_grad * grad`, plus
    `regularization_coeff * param` if `regularization_method` is "l2_decay". `velocity` becomes
    `mu * velocity` plus the slope, and `param` falls by `learning_rate` times that or, with
    `use_nesterov`, times the slope plus `mu` times that. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, the step is that for its dense form.
  args: (Tensor param, Tensor grad, Tensor velocity, Tensor learning_rate, Tensor master_param,
    float mu, bool use_nesterov = false, str regularization_method = "",
    float regularization_coeff = 0.0, bool multi_precision = false, float rescale_grad = 1.0)
  output: Tensor(param_out), Tensor(velocity_out), Tensor(master_param_out)
  optional: master_param, master_param_out
  inplace: (param -> param_out), (velocity -> velocity_out), (master_param -> master_param_out)
  infer_meta:
    func: MomentumInferMeta
    param: [param, grad, velocity, learning_rate, master_param, mu, regularization_method,
      multi_precision]
  kernel:
    func: momentum{dense, dense -> dense, dense, dense},
      momentum_rows{sparse_coo, dense -> dense, dense, dense}
    param: [grad, learning_rate, mu, use_nesterov, regularization_method, regularization_coeff,
      rescale_grad]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, velocity = phi.zeros([1]), phi.zeros([1])
    for _ in range(2):
        phi.momentum_(w, phi.ones([1]), velocity, phi.ones([]), None, mu=0.5)
    assert w.tolist() == [-2.5]

- op: adagrad_
  doc: |
    One step of Adagrad. `moment` gains the square of `grad`, and `param` falls by
    `learning_rate * grad / (sqrt(moment) + epsilon)`. Dtypes and `multi_precision` are as in
    `adam_`. For a COO `grad` of whole rows, only the rows that it stores are touched.
  args: (Tensor param, Tensor grad, Tensor moment, Tensor learning_rate, Tensor master_param,
    float epsilon = 1.0e-6, bool multi_precision = false)
  output: Tensor(param_out), Tensor(moment_out), Tensor(master_param_out)
  optional: master_param, master_param_out
  inplace: (param -> param_out), (moment -> moment_out), (master_param -> master_param_out)
  infer_meta: {func: AdagradInferMeta}
  kernel:
    func: adagrad{dense, dense -> dense, dense, dense},
      adagrad_rows{sparse_coo, dense -> dense, dense, dense}
    param: [grad, learning_rate, epsilon]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, moment = phi.ones([1]), phi.full([1], 16.0)
    phi.adagrad_(w, phi.asarray([3.0]), moment, phi.ones([]))
    assert np.allclose(w.numpy(), [0.4])

- op: adadelta_
  doc: |
    One step of Adadelta. The update is `grad` times the root of
    `(avg_squared_update + epsilon) / (avg_squared_grad + epsilon)`, of which the first average is
    the old one and the second the new, and `param` falls by `learning_rate` times it. Both averages
    decay by `rho`. Dtypes and `multi_precision` are as in `adam_`. For a COO `grad` of whole rows,
    the step is that for its dense form.
  args: (Tensor param, Tensor grad, Tensor avg_squared_grad, Tensor avg_squared_update,
    Tensor learning_rate, Tensor master_param, float rho = 0.95, float epsilon = 1.0e-6,
    bool multi_precision = false)
  output: Tensor(param_out), Tensor(moment_out), Tensor(inf_norm_out), Tensor(master_param_out)
  optional: master_param, master_param_out
  inplace: (param -> param_out), (avg_squared_grad -> moment_out),
    (avg_squared_update -> inf_norm_out), (master_param -> master_param_out)
  infer_meta: {func: AdadeltaInferMeta}
  kernel:
    func: adadelta{dense, dense -> dense, dense, dense, dense},
      adadelta_rows{sparse_coo, dense -> dense, dense, dense, dense}
    param: [grad, learning_rate, rho, epsilon]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, grads, updates = phi.ones([1]), phi.full([1], 4.0), phi.ones([1])
    phi.adadelta_(w, phi.asarray([2.0]), grads, updates, phi.full([], 0.25))
    assert np.allclose(w.numpy(), [0.75])

- op: rmsprop_
  doc: |
    One step of RMSProp. `mean_square` averages the square of `grad` and, if `centered`, `mean_grad`
    averages `grad`; both decay by `decay`. The variance is the first, less the square of the second
    if `centered`. `moment` becomes `momentum * moment` plus
    `learning_rate * grad / sqrt(variance + epsilon)`, and `param` falls by it. Dtypes and
    `multi_precision` are as in `adam_`. For a COO `grad` of whole rows, the step is that for its
    dense form.
  args: (Tensor param, Tensor mean_square, Tensor grad, Tensor moment, Tensor learning_rate,
    Tensor mean_grad, Tensor master_param, float epsilon = 1.0e-10, float decay = 0.9,
    float momentum = 0.0, bool centered = false, bool multi_precision = false)
  output: Tensor(param_out), Tensor(moment_out), Tensor(mean_square_out), Tensor(mean_grad_out),
    Tensor(master_param_outs)
  optional: mean_grad, master_param, mean_grad_out, master_param_outs
  inplace: (param -> param_out), (moment -> moment_out), (mean_square -> mean_square_out),
    (mean_grad -> mean_grad_out), (master_param -> master_param_outs)
  infer_meta: {func: RmspropInferMeta}
  kernel:
    func: rmsprop{dense, dense -> dense, dense, dense, dense, dense},
      rmsprop_rows{sparse_coo, dense -> dense, dense, dense, dense, dense}
    param: [grad, learning_rate, epsilon, decay, momentum, centered]
    data_type: param
    backends: [cpu, gpu]
  dtypes: floating
  example: |
    w, mean_square, moment = phi.ones([1]), phi.full([1], 9.0), phi.zeros([1])
    phi.rmsprop_(w, mean_square, phi.asarray([3.0]), moment, phi.full([], 0.25))
    assert np.allclose(w.numpy(), [0.75])

# == sequence ids ==

- op: hash
  doc: |
    `num_hash` hashes of each row of the matrix x, as a tensor [rows, num_hash, 1] with its dtype and
    LoD. Hash j is the XXH64 of the row's bytes with the seed j, modulo `mod_by`.
  args: (Tensor x, int num_hash = 1, int64_t mod_by = 100000)
  output: Tensor(out)
  infer_meta: {func: HashInferMeta}
  kernel: {func: hash, backends: [cpu, gpu]}
  dtypes: [int32, int64]
  all_kernels_must_compute_runtime_shape: true
  example: |
    out = phi.hash(phi.asarray([[1, 2], [3, 4]], "int32"), num_hash=2, mod_by=1000)
    assert out.tolist() == [[[722], [407]], [[603], [590]]]

- op: sequence_enumerate
  doc: |
    The n-grams of x, which has one column and a LoD: for each row, the `win_size` ids from there
    on, with `pad_value` past the end of its last-level sequence. The result has the LoD of x.
  args: (Tensor x, int win_size, int pad_value = 0)
  output: Tensor(out)
  infer_meta: {func: SequenceEnumerateInferMeta}
  kernel: {func: sequence_enumerate, backends: [cpu, gpu]}
  dtypes: integer
  all_kernels_must_compute_runtime_shape: true
  example: |
    x = phi.asarray([[1], [2], [3]]).with_lod([[0, 2, 3]])
    assert phi.sequence_enumerate(x, 2).tolist() == [[1, 2], [2, 0], [3, 0]]

- op: fused_embedding_seq_pool
  doc: |
    For each sequence, the "sum" or the "mean" of the rows of the matrix w that its ids pick. `ids`
    is int32 or int64, has one LoD level, and is [rows, c, 1], or [rows, 1] for c = 1. Each of the c
    columns is pooled by itself, and a row of the result holds them side by side.

    The id `padding_idx` is skipped, and does not count towards a mean; -1 means that there is none.
    No ids give zeros. With `is_sparse`, the gradient of w is a coalesced COO tensor that stores
    only the rows that were used.
  args: (Tensor w, Tensor ids, str combiner = "sum", int64_t padding_idx = -1,
    bool is_sparse = false)
  output: Tensor(out)
  infer_meta: {func: EmbeddingSeqPoolInferMeta, param: [w, ids, combiner, padding_idx]}
  kernel: {func: embedding_seq_pool, param: [w, ids, combiner, padding_idx], data_type: w,
    backends: [cpu, gpu]}
  dtypes: floating
  all_kernels_must_compute_runtime_shape: true
  backward: fused_embedding_seq_pool_grad
  example: |
    w = phi.asarray([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    ids = phi.asarray([[0], [2], [1]]).with_lod([[0, 2, 3]])
    assert phi.fused_embedding_seq_pool(w, ids).tolist() == [[6, 8], [3, 4]]

- backward_op: fused_embedding_seq_pool_grad
  doc: For each id, the sum of the gradients of what it was pooled into; COO if `is_sparse`.
  args: (Tensor w, Tensor ids, Tensor out_grad, str combiner = "sum", int64_t padding_idx = -1,
    bool is_sparse = false)
  output: Tensor(w_grad)
  invoke: fused_embedding_seq_pool_sparse_grad(w, ids, out_grad, combiner, padding_idx) if is_sparse
          else fused_embedding_seq_pool_dense_grad(w, ids, out_grad, combiner, padding_idx)
  no_need_buffer: w

- backward_op: fused_embedding_seq_pool_dense_grad
  doc: The dense case of `fused_embedding_seq_pool_grad`.
  args: (Tensor w, Tensor ids, Tensor out_grad, str combiner = "sum", int64_t padding_idx = -1)
  output: Tensor(w_grad)
  infer_meta: {func: EmbeddingSeqPoolGradInferMeta}
  kernel: {func: embedding_seq_pool_dense_grad, param: [ids, out_grad, combiner, padding_idx],
    data_type: out_grad, backends: [cpu, gpu]}
  no_need_buffer: w
  dtypes: floating

- backward_op: fused_embedding_seq_pool_sparse_grad
  doc: The COO case of `fused_embedding_seq_pool_grad`, with `sparse_dim` 1 and int64 indices.
  args: (Tensor w, Tensor ids, Tensor out_grad, str combiner = "sum", int64_t padding_idx = -1)
  output: Tensor(w_grad)
  infer_meta: {func: EmbeddingSeqPoolGradInferMeta}
  kernel:
    func: embedding_seq_pool_sparse_grad{dense, dense, dense -> sparse_coo}
    param: [ids, out_grad, combiner, padding_idx]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: w
  dtypes: floating
