# The dense ops. docs/spec.md describes the keys.

# == arithmetic ==

- op: add
  doc: x + y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x + y
  dtypes: all
  inplace: (x -> out)

- op: subtract
  doc: x - y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x - y
  dtypes: numeric
  inplace: (x -> out)

- op: multiply
  doc: x times y. Integers wrap.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x * y
  dtypes: all
  inplace: (x -> out)

- op: divide
  doc: x / y. Integers truncate towards zero, and an integer divisor of 0 is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x / y
  dtypes: numeric
  inplace: (x -> out)

- op: negative
  doc: -x.
  args: (Tensor x)
  output: Tensor(out)
  formula: -x
  dtypes: numeric
  inplace: (x -> out)

- op: scale
  doc: |
    x times `scale`, with `bias` added after or before. An integer tensor stays one if both numbers
    are whole, and becomes float32 otherwise.
  args: (Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true)
  output: Tensor(out)
  formula: x * scale + bias if bias_after_scale else (x + bias) * scale
  dtypes: numeric
  inplace: (x -> out)

- op: square
  doc: x times x.
  args: (Tensor x)
  output: Tensor(out)
  formula: x * x
  dtypes: numeric
  inplace: (x -> out)

# == selection ==

- op: abs
  doc: The magnitude of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: abs(x)
  dtypes: real
  inplace: (x -> out)

- op: maximum
  doc: The greater of x and y; NaN if either is.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: maximum(x, y)
  dtypes: [bool, real]

- op: minimum
  doc: The lesser of x and y; NaN if either is.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: minimum(x, y)
  dtypes: [bool, real]

- op: where
  doc: x where the bool tensor `condition` is true, and y elsewhere.
  args: (Tensor condition, Tensor x, Tensor y)
  output: Tensor(out)
  formula: x if condition else y
  dtypes: all
  inplace: (x -> out)

# == comparison ==

- op: equal
  doc: x == y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x == y
  dtypes: all

- op: not_equal
  doc: x != y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x != y
  dtypes: all

- op: less_than
  doc: x < y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x < y
  dtypes: [bool, real]

- op: less_equal
  doc: x <= y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x <= y
  dtypes: [bool, real]

- op: greater_than
  doc: x > y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x > y
  dtypes: [bool, real]

- op: greater_equal
  doc: x >= y, as a bool tensor.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x >= y
  dtypes: [bool, real]

# == elementary ==

- op: sqrt
  doc: The square root of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: sqrt(x)
  inplace: (x -> out)

- op: exp
  doc: e to the power of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: exp(x)
  inplace: (x -> out)

- op: log
  doc: The natural logarithm of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: log(x)
  inplace: (x -> out)

- op: tanh
  doc: The hyperbolic tangent of x.
  args: (Tensor x)
  output: Tensor(out)
  formula: tanh(x)
  inplace: (x -> out)

# == activation ==

- op: sigmoid
  doc: 1 / (1 + exp(-x)).
  args: (Tensor x)
  output: Tensor(out)
  formula: sigmoid(x)
  inplace: (x -> out)

- op: relu
  doc: x where it is positive, and 0 elsewhere. NaN stays.
  args: (Tensor x)
  output: Tensor(out)
  formula: maximum(x, 0)
  dtypes: real
  inplace: (x -> out)

- op: silu
  doc: x times its sigmoid.
  args: (Tensor x)
  output: Tensor(out)
  formula: x * sigmoid(x)
  inplace: (x -> out)

# == creation ==

- op: full
  doc: A tensor with `value` everywhere.
  args: (IntArray shape, Scalar value, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  infer_meta: {func: CreateInferMeta, param: [shape, dtype]}
  kernel: {func: full, param: [value], data_type: dtype, backend: place}
  dtypes: all

- op: zeros
  doc: A tensor of zeros.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  invoke: full(shape, 0, dtype, place)

- op: ones
  doc: A tensor of ones.
  args: (IntArray shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace())
  output: Tensor(out)
  invoke: full(shape, 1, dtype, place)

- op: cast
  doc: |
    A copy of x in another dtype. Integers wrap. Floating values truncate towards zero and saturate
    on the way to an integer, and NaN gives 0. Complex values lose their imaginary part.
  args: (Tensor x, DataType dtype)
  output: Tensor(out)
  infer_meta: {func: CastInferMeta}
  kernel: {func: cast, param: [x], data_type: x}
  data_transform: {skip_transform: x}
  dtypes: all

# == shape ==

- op: reshape
  doc: |
    The elements of x, in row-major order, under another shape: a view if the strides allow, and
    else a copy. One size may be -1, and is then inferred. A 0 keeps the size that x has on that
    axis, unless x is empty.
  args: (Tensor x, IntArray shape)
  output: Tensor(out)
  infer_meta: {func: ReshapeInferMeta}
  kernel: {func: reshape, param: [x]}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)

- op: transpose
  doc: A view of x whose axis i is the axis `perm[i]` of x.
  args: (Tensor x, int[] perm)
  output: Tensor(out)
  infer_meta: {func: TransposeInferMeta}
  kernel: {func: transpose}
  dtypes: all
  view: (x -> out)
  inplace: (x -> out)

# == slicing ==

# == joining ==

# == indexing ==

# == linear algebra ==

- op: matmul
  doc: |
    The matrix product over the last two axes, which `transpose_x` and `transpose_y` swap first.
    Leading axes broadcast. A vector counts as one row of x or one column of y, and that axis is
    dropped from the result.
  args: (Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false)
  output: Tensor(out)
  infer_meta: {func: MatmulInferMeta}
  kernel: {func: matmul, data_type: [x, y]}
  data_transform: {skip_transform: [x, y]}
  dtypes: numeric

- op: linear
  doc: x times `weight`, plus `bias` if there is one.
  args: (Tensor x, Tensor weight, Tensor bias)
  optional: bias
  output: Tensor(out)
  invoke: add(matmul(x, weight), bias) if bias else matmul(x, weight)

# == reduction ==

# == softmax ==

# == random ==

# == optimiser ==
