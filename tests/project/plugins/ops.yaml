- op: twice
  args: (Tensor x)
  output: Tensor(out)
  invoke: x + x
