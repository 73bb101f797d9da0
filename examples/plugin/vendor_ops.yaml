- op: squared_relu
  doc: The square of x where x is positive, and else 0.
  args: (Tensor x)
  output: Tensor(out)
  invoke: square(relu(x))
