- op: swish_beta
  doc: x times the sigmoid of beta * x.
  args: (Tensor x, float beta = 1.0)
  output: Tensor(out)
  formula: x * sigmoid(beta * x)
  dtypes: [float64]
  inplace: (x -> out)

- op: decay
  args: (Tensor x, float lambda = 0.5, bool negate)
  output: Tensor(out)
  invoke: scale(negative(x) if negate else x, lambda)

- op: first_only
  doc: A faulty op, which writes only the first element of its output.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: first_only}
  dtypes: [int32]
