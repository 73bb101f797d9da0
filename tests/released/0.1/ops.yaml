# With sparse_ops.yaml, this uses each key of the spec dialect in 0.1.

# == pointwise ==

- op: squared
  private: true
  args: (Tensor x)
  output: Tensor(out)
  formula: x ** 2

- op: gate
  doc: x where it is positive, and else scaled.
  args: (Tensor x, float slope = 1.0f/8, bool twice = false, int64_t unit = (2 << 12) - 1)
  output: Tensor(out)
  formula: y = x if x > 0 else slope * x + 0 * unit; y + y if twice else y
  dtypes: {cpu: floating, gpu: [float32]}
  inplace: (x -> out)
  grad:
    x: out_grad * (1 if x > 0 else slope) * (2 if twice else 1)
  example: assert my.gate([-8.0]).tolist() == [-1]

- op: dense_layer
  args: (Tensor x, Tensor weight, Tensor bias, IntArray axes = {0})
  output: Tensor(out)
  optional: bias
  invoke: sum(squared(gate(matmul(x, weight) + bias if bias else matmul(x, weight))), axes, keepdim=true)

# == written ==

- op: shift
  args: (Tensor x, Tensor index, Scalar amount = 1, str mode = "wrap", DataType dtype = DataType::FLOAT32, Place place = {})
  output: Tensor(out), Tensor(scratch)
  intermediate: scratch
  infer_meta: {func: ShiftInferMeta, param: [x, index], spmd_rule: Unused, local_shape: out, global_shape: out}
  kernel: {func: shift, param: [x, index, amount, mode], data_type: x, backend: place, layout: x, backends: [cpu]}
  data_transform: {skip_transform: index, support_trans_dtype: x}
  all_kernels_must_compute_runtime_shape: true
  backward: shift_grad
  traits: Unused
  interfaces: Unused
  support_dygraph_mode: true

- backward_op: shift_grad
  forward: shift (Tensor x, Tensor index, Scalar amount, str mode, DataType dtype, Place place) -> Tensor(out), Tensor(scratch)
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: UnchangedInferMeta, param: [x]}
  kernel: {func: shift_grad, data_type: out_grad}
  no_need_buffer: x
  composite: unused(x)

- op: pieces
  args: (Tensor x, int[] sizes)
  output: Tensor[](out){sizes.size()}
  infer_meta: {func: PiecesInferMeta}
  kernel: {func: pieces}
  view: (x -> out)
