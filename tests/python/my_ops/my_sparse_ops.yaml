- op: swish_beta
  args: (Tensor x, float beta = 1.0)
  output: Tensor(out)
  values: swish_beta
