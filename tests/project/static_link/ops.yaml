- op: square_plus
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  formula: x * x + y
