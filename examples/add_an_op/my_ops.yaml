- op: swish_beta
  doc: x times the sigmoid of beta * x.
  args: (Tensor x, float beta = 1.0)
  output: Tensor(out)
  formula: x * sigmoid(beta * x)
