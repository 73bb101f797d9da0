# The ops of phi::sparse, which work on stored entries. docs/spec.md describes the keys.

# == construction ==

- op: sparse_coo_tensor
  doc: |
    A COO tensor. `indices` is int32 or int64, of shape [sparse_dim, nnz], and is copied and checked.
    `values` has shape [nnz, dense axes...], and is shared if it is contiguous. Entries may come in any
    order, and duplicates mean their sum. Without a shape, each axis ends after its greatest index.
  args: (Tensor values, Tensor indices, int64_t[] shape = {})
  output: Tensor(out)
  infer_meta: {func: SparseCooTensorInferMeta}
  kernel:
    func: sparse_coo_tensor{dense, dense -> sparse_coo}
    data_type: values
    backends: [cpu, gpu]
  data_transform: {skip_transform: indices}
  dtypes: all
  view: (values -> out)
  backward: with_values_grad
  example: |
    a = phi.sparse.sparse_coo_tensor(phi.asarray([2, 5, 4]), phi.asarray([[1, 1, 0]]), [3])
    assert phi.sparse.to_dense(a).numpy().tolist() == [4, 7, 0]

- op: sparse_csr_tensor
  doc: |
    A CSR matrix, or a batch of them. `crows` holds rows + 1 offsets for each matrix, which restart at
    0. The indices are int32 or int64, and are copied and checked. If the columns of each row rise
    strictly, contiguous `values` are shared; otherwise the entries are sorted and duplicates summed.
  args: (Tensor crows, Tensor cols, Tensor values, int64_t[] shape)
  output: Tensor(out)
  infer_meta: {func: SparseCsrTensorInferMeta}
  kernel:
    func: sparse_csr_tensor{dense, dense, dense -> sparse_csr}
    param: [crows, cols, values]
    data_type: values
    backends: [cpu, gpu]
  data_transform: {skip_transform: [crows, cols]}
  dtypes: all
  view: (values -> out)
  backward: sparse_csr_tensor_grad
  example: |
    crows, cols = phi.asarray([0, 1, 2]), phi.asarray([1, 0])
    a = phi.sparse.sparse_csr_tensor(crows, cols, phi.asarray([5, 6]), [2, 2])
    assert phi.sparse.to_dense(a).numpy().tolist() == [[0, 5], [6, 0]]

- backward_op: sparse_csr_tensor_grad
  args: (Tensor crows, Tensor cols, Tensor out_grad)
  output: Tensor(values_grad)
  infer_meta: {func: SparseCsrTensorGradInferMeta}
  kernel:
    func: sparse_csr_tensor_grad{dense, dense, sparse_csr -> dense}
    data_type: out_grad
    backends: [cpu, gpu]
  dtypes: floating

- op: with_values
  doc: The pattern of x with other values, one row for each stored entry. Both are shared.
  args: (Tensor x, Tensor values)
  output: Tensor(out)
  infer_meta: {func: WithValuesInferMeta}
  kernel:
    func: with_values_sparse{sparse_coo, dense -> sparse_coo},
          with_values_sparse{sparse_csr, dense -> sparse_csr}
    data_type: values
    backends: [cpu, gpu]
  data_transform: {skip_transform: x}
  dtypes: all
  view: (values -> out)
  no_need_buffer: x
  backward: with_values_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    b = phi.sparse.with_values(a, phi.asarray([7, 8]))
    assert phi.sparse.to_dense(b).numpy().tolist() == [[0, 7], [8, 0]]

- backward_op: with_values_grad
  args: (Tensor out_grad)
  output: Tensor(values_grad)
  infer_meta: {func: ValuesInferMeta}
  kernel:
    func: entry_grad_coo{sparse_coo -> dense}, entry_grad_csr{sparse_csr -> dense}
    backends: [cpu, gpu]
  dtypes: floating
  view: (out_grad -> values_grad)

- op: mask_as
  doc: |
    The elements of x, which is dense or sparse, at the stored places of `mask`. The result shares the
    pattern of `mask`; of its duplicates, the first holds the element and the others 0.
  args: (Tensor x, Tensor mask)
  output: Tensor(out)
  infer_meta: {func: MaskAsInferMeta}
  kernel:
    func: mask_as_coo{dense, sparse_coo -> sparse_coo},
          mask_as_csr{dense, sparse_csr -> sparse_csr},
          mask_coo_as_coo{sparse_coo, sparse_coo -> sparse_coo},
          mask_coo_as_csr{sparse_coo, sparse_csr -> sparse_csr},
          mask_csr_as_coo{sparse_csr, sparse_coo -> sparse_coo},
          mask_csr_as_csr{sparse_csr, sparse_csr -> sparse_csr}
    param: [x]
    backends: [cpu, gpu]
  data_transform: {skip_transform: mask}
  no_need_buffer: mask
  dtypes: all
  grad:
    x: out_grad if x.is_sparse() else sparse.to_dense(out_grad)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    b = phi.sparse.mask_as(phi.asarray([[1, 2], [3, 4]]), a)
    assert phi.sparse.to_dense(b).numpy().tolist() == [[0, 2], [3, 0]]

# == access ==

- op: values
  doc: A writable view of the stored values, in stored order.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: ValuesInferMeta}
  kernel:
    func: values_sparse{sparse_coo -> dense}, values_sparse{sparse_csr -> dense}
    backends: [cpu, gpu]
  dtypes: all
  view: (x -> out)
  backward: values_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(a).numpy().tolist() == [2, -3]

- backward_op: values_grad
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: WithValuesInferMeta}
  kernel:
    func: values_coo_grad{sparse_coo, dense -> sparse_coo},
          values_csr_grad{sparse_csr, dense -> sparse_csr}
    data_type: out_grad
    backends: [cpu, gpu]
  data_transform: {skip_transform: [x, out_grad]}
  no_need_buffer: x
  dtypes: floating

- op: indices
  doc: A read-only view of a COO tensor's indices, of shape [sparse_dim, nnz].
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: IndicesInferMeta}
  kernel:
    func: indices_coo{sparse_coo -> dense}
    backends: [cpu, gpu]
  dtypes: all
  view: (x -> out)
  no_need_buffer: x
  example: |
    a = phi.sparse.to_sparse_coo(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.indices(a).numpy().tolist() == [[0, 1], [1, 0]]

- op: crows
  doc: A read-only view of a CSR tensor's row offsets.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: CrowsInferMeta}
  kernel:
    func: crows_csr{sparse_csr -> dense}
    backends: [cpu, gpu]
  dtypes: all
  view: (x -> out)
  no_need_buffer: x
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.crows(a).numpy().tolist() == [0, 1, 2]

- op: cols
  doc: A read-only view of a CSR tensor's column indices.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: ColsInferMeta}
  kernel:
    func: cols_csr{sparse_csr -> dense}
    backends: [cpu, gpu]
  dtypes: all
  view: (x -> out)
  no_need_buffer: x
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.cols(a).numpy().tolist() == [1, 0]

# == conversion ==

- op: coalesce
  doc: |
    x with its entries in row-major order and its duplicates summed. If it is so already, as a CSR
    tensor always is, the result shares its values.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: CoalesceInferMeta}
  kernel:
    func: coalesce_coo{sparse_coo -> sparse_coo}, coalesce_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  view: (x -> out)
  grad:
    x: out_grad
  example: |
    a = phi.sparse.sparse_coo_tensor(phi.asarray([2, 5, 4]), phi.asarray([[1, 1, 0]]), [3])
    assert phi.sparse.values(phi.sparse.coalesce(a)).numpy().tolist() == [4, 7]

- op: to_dense
  doc: The dense tensor that x stands for, with its layout.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel:
    func: sparse_to_dense{sparse_coo -> dense}, sparse_to_dense{sparse_csr -> dense}
    backends: [cpu, gpu]
  dtypes: all
  grad:
    x: out_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.to_dense(a).numpy().tolist() == [[0, 2], [-3, 0]]

- op: to_sparse_coo
  doc: |
    A coalesced COO copy of x whose first `sparse_dim` axes are sparse; -1 means all of a dense x, and
    those that a sparse x has. Of a dense x it stores, under int64 indices, each block that holds
    anything but zeros.
  args: (Tensor x, int64_t sparse_dim = -1)
  output: Tensor(out)
  infer_meta: {func: ToSparseCooInferMeta}
  kernel:
    func: dense_to_coo{dense -> sparse_coo},
          csr_to_coo{sparse_csr -> sparse_coo},
          coo_to_coo{sparse_coo -> sparse_coo}
    param: [x]
    backends: [cpu, gpu]
  dtypes: all
  grad:
    x: out_grad if x.is_sparse() else sparse.to_dense(out_grad)
  example: |
    rows = phi.sparse.to_sparse_coo(phi.asarray([[0, 0], [5, 0]]), sparse_dim=1)
    assert phi.sparse.values(rows).numpy().tolist() == [[5, 0]]

- op: to_sparse_csr
  doc: |
    A CSR copy of x, which has rank 2 or 3. Of a dense x it stores, under int64 indices, all but the
    zeros.
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: ToSparseCsrInferMeta}
  kernel:
    func: dense_to_csr{dense -> sparse_csr},
          coo_to_csr{sparse_coo -> sparse_csr},
          csr_to_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  grad:
    x: out_grad if x.is_sparse() else sparse.to_dense(out_grad)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert (a.format, a.nnz) == ("csr", 2)

# == pointwise ==

- op: abs
  doc: The `abs` of each stored value. Zeros that it makes stay stored.
  args: (Tensor x)
  output: Tensor(out)
  values: abs
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.abs(a)).numpy().tolist() == [2, 3]

- op: negative
  doc: The `negative` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: negative
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.negative(a)).numpy().tolist() == [-2, 3]

- op: relu
  doc: The `relu` of each stored value. Zeros that it makes stay stored.
  args: (Tensor x)
  output: Tensor(out)
  values: relu
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.relu(a)).numpy().tolist() == [2, 0]

- op: tanh
  doc: The `tanh` of each stored value. Zeros that it makes stay stored.
  args: (Tensor x)
  output: Tensor(out)
  values: tanh
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.tanh(a)).numpy(), np.tanh([2, -3]))

- op: relu6
  doc: The `relu6` of each stored value. Zeros that it makes stay stored.
  args: (Tensor x)
  output: Tensor(out)
  values: relu6
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.relu6(a)).numpy().tolist() == [2, 0]

- op: leaky_relu
  doc: The `leaky_relu` of each stored value, with the slope `alpha`.
  args: (Tensor x, float alpha)
  output: Tensor(out)
  values: leaky_relu
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.leaky_relu(a, 0.5)).numpy().tolist() == [2, -1.5]

- op: square
  doc: The `square` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: square
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.square(a)).numpy().tolist() == [4, 9]

- op: pow
  doc: Each stored value to the power of `factor`. Absent entries stay absent, whatever the power.
  args: (Tensor x, float factor)
  output: Tensor(out)
  values: pow
  inplace: (x -> out)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.pow(a, 3)).numpy().tolist() == [8, -27]

- op: scale
  doc: The `scale` of each stored value. Absent entries get no bias.
  args: (Tensor x, float scale, float bias, bool bias_after_scale)
  output: Tensor(out)
  values: scale
  inplace: (x -> out)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.scale(a, 2, 1, True)).numpy().tolist() == [5, -5]

- op: divide_scalar
  doc: Each stored value over `scalar`. Integers give float32. Absent entries stay absent, even for 0.
  args: (Tensor x, float scalar)
  output: Tensor(out)
  values: divide
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.divide_scalar(a, 2)).numpy().tolist() == [1, -1.5]

- op: isnan
  doc: Whether each stored value is NaN. Those that are not stay stored, as false.
  args: (Tensor x)
  output: Tensor(out)
  values: isnan
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, np.nan], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.isnan(a)).numpy().tolist() == [True, False]

- op: full_like
  doc: The pattern of x, coalesced, with `value` at each entry. `dtype` defaults to x's.
  args: (Tensor x, Scalar value, DataType dtype = DataType::UNDEFINED)
  output: Tensor(out)
  values: full_like
  no_need_buffer: x
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.full_like(a, 7)).numpy().tolist() == [7, 7]

- op: cast
  doc: |
    x, coalesced, with its indices and values in other dtypes; each defaults to the one that x has.
    Values are copied, by the rules of the dense `cast`. int32 indices need sizes and an nnz that fit.
  args: (Tensor x, DataType index_dtype = DataType::UNDEFINED, DataType value_dtype = DataType::UNDEFINED)
  output: Tensor(out)
  infer_meta: {func: SparseCastInferMeta}
  kernel:
    func: cast_coo{sparse_coo -> sparse_coo}, cast_csr{sparse_csr -> sparse_csr}
    param: [x]
    data_type: x
    backends: [cpu, gpu]
  dtypes: all
  grad:
    x: out_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.5], [-3.5, 0.0]]))
    assert phi.sparse.values(phi.sparse.cast(a, "int32", "int8")).numpy().tolist() == [2, -3]

- op: dropout
  doc: |
    The dense `dropout` of the stored values. The result shares the coalesced pattern of x, so the
    entries that were dropped stay stored, as zeros; `prune` removes them.
  args: (Tensor x, Tensor seed_tensor, Scalar p = 0.5, bool is_test = false,
    str mode = "upscale_in_train", int seed = 0, bool fix_seed = false)
  optional: seed_tensor
  output: Tensor(out)
  invoke: sparse.with_values(sparse.coalesce(x),
          dropout(sparse.values(sparse.coalesce(x)), seed_tensor, p, is_test, mode, seed, fix_seed))
  example: |
    a = phi.sparse.dropout(phi.sparse.eye(1000), p=0.75)
    assert (a.nnz, set(phi.sparse.values(a).numpy())) == (1000, {0, 4})

# == elementary ==

- op: sqrt
  doc: The `sqrt` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: sqrt
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.sqrt(a)).numpy(), np.sqrt([0.25, 0.5]))

- op: expm1
  doc: The `expm1` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: expm1
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.expm1(a)).numpy(), np.expm1([0.25, 0.5]))

- op: log1p
  doc: The `log1p` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: log1p
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.log1p(a)).numpy(), np.log1p([0.25, 0.5]))

- op: sin
  doc: The `sin` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: sin
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.sin(a)).numpy(), np.sin([0.25, 0.5]))

- op: tan
  doc: The `tan` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: tan
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.tan(a)).numpy(), np.tan([0.25, 0.5]))

- op: asin
  doc: The `asin` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: asin
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.asin(a)).numpy(), np.arcsin([0.25, 0.5]))

- op: acos
  doc: The `acos` of each stored value. Absent entries stay absent.
  args: (Tensor x)
  output: Tensor(out)
  values: acos
  inplace: (x -> out)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.acos(a)).numpy(), np.arccos([0.25, 0.5]))

- op: atan
  doc: The `atan` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: atan
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.atan(a)).numpy(), np.arctan([0.25, 0.5]))

- op: sinh
  doc: The `sinh` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: sinh
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.sinh(a)).numpy(), np.sinh([0.25, 0.5]))

- op: asinh
  doc: The `asinh` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: asinh
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.asinh(a)).numpy(), np.arcsinh([0.25, 0.5]))

- op: acosh
  doc: The `acosh` of each stored value. Absent entries stay absent.
  args: (Tensor x)
  output: Tensor(out)
  values: acosh
  inplace: (x -> out)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 1.0], [2.0, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.acosh(a)).numpy(), np.arccosh([1.0, 2.0]))

- op: atanh
  doc: The `atanh` of each stored value.
  args: (Tensor x)
  output: Tensor(out)
  values: atanh
  inplace: (x -> out)
  same_as_dense: true
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 0.25], [0.5, 0.0]]))
    assert np.allclose(phi.sparse.values(phi.sparse.atanh(a)).numpy(), np.arctanh([0.25, 0.5]))

# == shape ==

- op: transpose
  doc: A copy of x whose axis i is the axis `perm[i]` of x. The sparse axes must stay first.
  args: (Tensor x, int[] perm)
  output: Tensor(out)
  infer_meta: {func: SparseTransposeInferMeta}
  kernel:
    func: transpose_coo{sparse_coo -> sparse_coo},
          transpose_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  backward: transpose_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0, 2, 0], [3, 0, 4]]))
    assert phi.sparse.values(phi.sparse.transpose(a, [1, 0])).numpy().tolist() == [3, 2, 4]

- backward_op: transpose_grad
  args: (Tensor out_grad, int[] perm)
  output: Tensor(x_grad)
  infer_meta: {func: SparseTransposeGradInferMeta}
  kernel:
    func: transpose_coo_grad{sparse_coo -> sparse_coo},
          transpose_csr_grad{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating

- op: reshape
  doc: |
    A copy of x under another shape, which is read as by the dense `reshape`. It must end with the dense
    axes of x, and have rank 2 or 3 for CSR.
  args: (Tensor x, IntArray shape)
  output: Tensor(out)
  infer_meta: {func: SparseReshapeInferMeta}
  kernel:
    func: reshape_coo{sparse_coo -> sparse_coo},
          reshape_csr{sparse_csr -> sparse_csr}
    param: [x]
    backends: [cpu, gpu]
  dtypes: all
  backward: reshape_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0, 2, 0], [3, 0, 4]]))
    assert phi.sparse.cols(phi.sparse.reshape(a, [1, -1])).numpy().tolist() == [1, 3, 5]

- backward_op: reshape_grad
  args: (Tensor x, Tensor out_grad)
  output: Tensor(x_grad)
  infer_meta: {func: SparseReshapeGradInferMeta}
  kernel:
    func: reshape_coo{sparse_coo, sparse_coo -> sparse_coo},
          reshape_csr{sparse_csr, sparse_csr -> sparse_csr}
    param: [out_grad]
    data_type: out_grad
    backends: [cpu, gpu]
  data_transform: {skip_transform: x}
  no_need_buffer: x
  dtypes: floating

- op: slice
  doc: |
    A copy of the entries of x from `starts[i]` up to `ends[i]` on each axis `axes[i]`. The bounds are read
    as by the dense `slice`.
  args: (Tensor x, IntArray axes, IntArray starts, IntArray ends)
  output: Tensor(out)
  infer_meta: {func: SparseSliceInferMeta}
  kernel:
    func: slice_coo{sparse_coo -> sparse_coo},
          slice_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  backward: slice_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0, 2, 0], [3, 0, 4]]))
    assert phi.sparse.values(phi.sparse.slice(a, [1], [1], [3])).numpy().tolist() == [2, 4]

- backward_op: slice_grad
  args: (Tensor x, Tensor out_grad, IntArray axes, IntArray starts, IntArray ends)
  output: Tensor(x_grad)
  infer_meta: {func: SparseSliceGradInferMeta}
  kernel:
    func: slice_coo_grad{sparse_coo, sparse_coo -> sparse_coo},
          slice_csr_grad{sparse_csr, sparse_csr -> sparse_csr}
    param: [out_grad, axes, starts, ends]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

# == selection ==

- op: concat
  doc: |
    The tensors of x, which have one format and `sparse_dim`, one after the other along `axis`. Values
    and indices get the dtypes that they promote to. Along a dense axis the result has the union of the
    patterns, with zeros for the tensors that lack an entry.
  args: (Tensor[] x, Scalar axis = 0)
  output: Tensor(out)
  infer_meta: {func: SparseConcatInferMeta}
  kernel:
    func: concat_coo{sparse_coo -> sparse_coo}, concat_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  same_as_dense: true
  backward: concat_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0, 2], [3, 0]]))
    assert phi.sparse.cols(phi.sparse.concat([a, a], axis=1)).numpy().tolist() == [1, 3, 0, 2]

- backward_op: concat_grad
  args: (Tensor[] x, Tensor out_grad, Scalar axis = 0)
  output: Tensor[](x_grad)
  infer_meta: {func: SparseConcatGradInferMeta}
  kernel:
    func: concat_coo_grad{sparse_coo, sparse_coo -> sparse_coo},
          concat_csr_grad{sparse_csr, sparse_csr -> sparse_csr}
    param: [out_grad, axis]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: index_select
  doc: |
    The slices of x at `index` along `axis`, in the format of x. `index` is an int32 or int64 vector or
    column, in which values may repeat and negative ones count from the end. Taking rows of CSR, or
    along the first axis of COO, reads only the entries that are taken.
  args: (Tensor x, Tensor index, int axis = 0)
  output: Tensor(out)
  infer_meta: {func: IndexSelectInferMeta}
  kernel:
    func: index_select_coo{sparse_coo, dense -> sparse_coo},
          index_select_csr{sparse_csr, dense -> sparse_csr}
    data_type: x
    backends: [cpu, gpu]
  dtypes: all
  backward: index_select_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0, 2, 0], [3, 0, 4]]))
    rows = phi.sparse.index_select(a, phi.asarray([1, 0, 1]))
    assert phi.sparse.values(rows).numpy().tolist() == [3, 4, 2, 3, 4]

- backward_op: index_select_grad
  args: (Tensor x, Tensor index, Tensor out_grad, int axis = 0)
  output: Tensor(x_grad)
  infer_meta: {func: IndexSelectGradInferMeta}
  kernel:
    func: index_select_coo_grad{sparse_coo, dense, sparse_coo -> sparse_coo},
          index_select_csr_grad{sparse_csr, dense, sparse_csr -> sparse_csr}
    param: [index, out_grad, axis]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: diagonal
  doc: |
    The entries of x whose index on `axis2` is that on `axis1` plus `offset`, as COO. A last axis along
    the diagonal takes the place of the two. If both are dense, the result shares the pattern of x;
    otherwise all its axes are sparse.
  args: (Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(out)
  infer_meta: {func: DiagonalInferMeta}
  kernel:
    func: diagonal_coo{sparse_coo -> sparse_coo}, diagonal_csr{sparse_csr -> sparse_coo}
    backends: [cpu, gpu]
  dtypes: all
  backward: diagonal_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1, 2, 0], [3, 0, 4]]))
    assert phi.sparse.to_dense(phi.sparse.diagonal(a, offset=1)).numpy().tolist() == [2, 4]

- backward_op: diagonal_grad
  args: (Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1)
  output: Tensor(x_grad)
  infer_meta: {func: DiagonalGradInferMeta}
  kernel:
    func: diagonal_coo_grad{sparse_coo, sparse_coo -> sparse_coo},
          diagonal_csr_grad{sparse_csr, sparse_coo -> sparse_csr}
    param: [out_grad, offset, axis1, axis2]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: eye
  doc: A COO matrix with ones on its diagonal, and int64 indices. `num_columns` of -1 makes it square.
  args: (Scalar num_rows, Scalar num_columns = -1, DataType dtype = DataType::FLOAT32, Place place = {})
  output: Tensor(out)
  infer_meta: {func: EyeInferMeta, param: [num_rows, num_columns, dtype]}
  kernel:
    func: eye_coo{ -> sparse_coo}
    param: []
    data_type: dtype
    backend: place
    backends: [cpu, gpu]
  dtypes: all
  example: |
    assert phi.sparse.to_dense(phi.sparse.eye(2, 3)).numpy().tolist() == [[1, 0, 0], [0, 1, 0]]

- op: prune
  doc: |
    x without the entries whose magnitude is `threshold` or less; by default, its stored zeros. NaN
    stays. An entry with a dense block goes only if all of the block would. For a floating x, the
    threshold is rounded to its dtype.
  args: (Tensor x, float threshold = 0)
  output: Tensor(out)
  infer_meta: {func: PruneInferMeta}
  kernel:
    func: prune_coo{sparse_coo -> sparse_coo}, prune_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: all
  grad:
    x: out_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.5]]))
    assert phi.sparse.values(phi.sparse.prune(a, 2)).numpy().tolist() == [-3]

# == arithmetic ==

# The four ops share their kernels, whose last argument is an `Arithmetic`.

- op: add
  doc: |
    x + y on the union of the patterns, in the format of x. Zeros that it makes stay stored. A dense y
    is broadcast to x and added at its entries alone, where the dense `add` gives a dense sum.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: JoinInferMeta}
  kernel:
    func: &arithmetic
          arithmetic_coo_coo{sparse_coo, sparse_coo -> sparse_coo},
          arithmetic_csr_csr{sparse_csr, sparse_csr -> sparse_csr},
          arithmetic_coo_csr{sparse_coo, sparse_csr -> sparse_coo},
          arithmetic_csr_coo{sparse_csr, sparse_coo -> sparse_csr},
          arithmetic_sparse_dense{sparse_coo, dense -> sparse_coo},
          arithmetic_sparse_dense{sparse_csr, dense -> sparse_csr}
    param: [x, y, 0]
    backends: [cpu, gpu]
  dtypes: all
  same_as_dense: true
  grad:
    x: out_grad
    y: out_grad if y.is_sparse() else sparse.reduce_as(out_grad, y)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 0.0], [6.0, 0.0]]))
    b = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 5.0], [2.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.add(a, b)).numpy().tolist() == [1, 5, 8]

- op: subtract
  doc: x - y, on the pattern that `add` gives.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: JoinInferMeta}
  kernel: {func: *arithmetic, param: [x, y, 1], backends: [cpu, gpu]}
  dtypes: numeric
  same_as_dense: true
  grad:
    x: out_grad
    y: sparse.multiply(out_grad, -1) if y.is_sparse() else -sparse.reduce_as(out_grad, y)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 0.0], [6.0, 0.0]]))
    b = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 5.0], [2.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.subtract(a, b)).numpy().tolist() == [1, -5, 4]

- op: multiply
  doc: |
    x times y on the intersection of the patterns, in the format of x. Either may be dense: it is then
    broadcast to the other, whose pattern the result shares.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: JoinInferMeta}
  kernel:
    func: arithmetic_coo_coo{sparse_coo, sparse_coo -> sparse_coo},
          arithmetic_csr_csr{sparse_csr, sparse_csr -> sparse_csr},
          arithmetic_coo_csr{sparse_coo, sparse_csr -> sparse_coo},
          arithmetic_csr_coo{sparse_csr, sparse_coo -> sparse_csr},
          arithmetic_sparse_dense{sparse_coo, dense -> sparse_coo},
          arithmetic_sparse_dense{sparse_csr, dense -> sparse_csr},
          arithmetic_dense_sparse{dense, sparse_coo -> sparse_coo},
          arithmetic_dense_sparse{dense, sparse_csr -> sparse_csr}
    param: [x, y, 2]
    backends: [cpu, gpu]
  dtypes: all
  same_as_dense: true
  grad:
    x: sparse.multiply(out_grad, y) if x.is_sparse()
       else sparse.reduce_as(sparse.multiply(out_grad, y), x)
    y: sparse.multiply(out_grad, x) if y.is_sparse()
       else sparse.reduce_as(sparse.multiply(out_grad, x), y)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 0.0], [6.0, 0.0]]))
    b = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 5.0], [2.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.multiply(a, b)).numpy().tolist() == [12]

- op: divide
  doc: |
    x / y on the pattern of x. An absent y is 0, and a dense y is broadcast to x. Integers truncate
    towards zero, and an integer divisor of 0 is an error.
  args: (Tensor x, Tensor y)
  output: Tensor(out)
  infer_meta: {func: OnPatternInferMeta}
  kernel: {func: *arithmetic, param: [x, y, 3], backends: [cpu, gpu]}
  dtypes: numeric
  grad:
    x: sparse.divide(out_grad, y)
    y: sparse.multiply(sparse.divide(sparse.multiply(out_grad, out), y), -1) if y.is_sparse()
       else -sparse.reduce_as(sparse.divide(sparse.multiply(out_grad, out), y), y)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 0.0], [6.0, 0.0]]))
    b = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 5.0], [2.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.divide(a, b)).numpy().tolist() == [np.inf, 3]

- op: reduce_as
  doc: |
    Sums the entries of x into a dense tensor of the shape of `target`, which undoes broadcasting. Only
    the shape of `target` is read.
  args: (Tensor x, Tensor target)
  output: Tensor(out)
  infer_meta: {func: SparseReduceAsInferMeta}
  kernel:
    func: reduce_as_sparse{sparse_coo, dense -> dense}, reduce_as_sparse{sparse_csr, dense -> dense}
    param: [x]
    data_type: x
    backends: [cpu, gpu]
  no_need_buffer: target
  dtypes: floating
  grad:
    x: sparse.multiply(sparse.with_values(sparse.coalesce(x),
       full_like(sparse.values(sparse.coalesce(x)), 1)), out_grad)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 2.0], [6.0, 0.0]]))
    assert phi.sparse.reduce_as(a, phi.zeros([2, 1])).numpy().tolist() == [[3], [6]]

# == products ==

- op: matmul
  doc: |
    The product by the rules of the dense `matmul`, where x or y or both are a sparse matrix or a batch
    of them. An absent entry contributes nothing, even against inf or NaN. With a dense operand the
    result is dense. Otherwise it has the format of x, and an entry wherever two entries meet.
  args: (Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false)
  output: Tensor(out)
  infer_meta: {func: sparse::MatmulInferMeta}
  kernel:
    func: matmul_csr_dense{sparse_csr, dense -> dense}, matmul_coo_dense{sparse_coo, dense -> dense},
          matmul_dense_csr{dense, sparse_csr -> dense}, matmul_dense_coo{dense, sparse_coo -> dense},
          matmul_sparse_sparse{sparse_csr, sparse_csr -> sparse_csr},
          matmul_sparse_sparse{sparse_csr, sparse_coo -> sparse_csr},
          matmul_sparse_sparse{sparse_coo, sparse_csr -> sparse_coo},
          matmul_sparse_sparse{sparse_coo, sparse_coo -> sparse_coo}
    backends: [cpu, gpu]
  dtypes: &product_dtypes {cpu: numeric, gpu: floating}
  same_as_dense: true
  grad:
    x: (squeeze(sparse.matmul(y, unsqueeze(out_grad, -1), transpose_y), -1) if x.rank() == 1
        else sparse.matmul(y, out_grad, transpose_y, true) if transpose_x
        else sparse.matmul(out_grad, y, false, not transpose_y)) if not x.is_sparse()
       else sparse.masked_matmul(unsqueeze(y, -1), unsqueeze(out_grad, -2), x)
       if y.rank() == 1 and transpose_x
       else sparse.masked_matmul(unsqueeze(out_grad, -1), unsqueeze(y, 0), x) if y.rank() == 1
       else sparse.masked_matmul(y, out_grad, x, transpose_y, true) if transpose_x
       else sparse.masked_matmul(out_grad, y, x, false, not transpose_y)
    y: (sparse.masked_matmul(unsqueeze(out_grad, -1), unsqueeze(x, 0), y)
        if x.rank() == 1 and transpose_y
        else sparse.masked_matmul(unsqueeze(x, -1), unsqueeze(out_grad, -2), y) if x.rank() == 1
        else sparse.masked_matmul(out_grad, x, y, true, transpose_x) if transpose_y
        else sparse.masked_matmul(x, out_grad, y, not transpose_x)) if y.is_sparse()
       else squeeze(sparse.matmul(x, unsqueeze(out_grad, -1), not transpose_x), -1) if y.rank() == 1
       else matrix_transpose(sparse.matmul(x, out_grad, not transpose_x)) if transpose_y
       else sparse.matmul(x, out_grad, not transpose_x)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.matmul(a, phi.asarray([[1.0], [10.0]])).numpy().tolist() == [[20], [-3]]
    assert phi.sparse.values(phi.sparse.matmul(a, a)).numpy().tolist() == [-6, -6]

- op: addmm
  doc: |
    `beta * input + alpha * matmul(x, y)`, where x or y is sparse. If all three are, so is the result,
    in the format of `input` and on the union of its pattern and the product's. Otherwise it is dense,
    and `input` is broadcast with the product. If `beta` is 0, its values do not matter, even NaN.
  args: (Tensor input, Tensor x, Tensor y, float beta = 1.0, float alpha = 1.0)
  output: Tensor(out)
  invoke: add(input if beta == 1
              else (sparse.full_like(input, 0) if beta == 0 else sparse.scale(input, beta, 0, true))
              if input.is_sparse()
              else zeros_like(input) if beta == 0 else scale(input, beta),
              sparse.matmul(x, y) if alpha == 1
              else sparse.scale(sparse.matmul(x, y), alpha, 0, true)
              if x.is_sparse() and y.is_sparse()
              else scale(sparse.matmul(x, y), alpha))
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    y = phi.asarray([[1.0], [10.0]])
    assert phi.sparse.addmm(y, a, y, beta=2).numpy().tolist() == [[22], [17]]

- op: mv
  doc: A sparse matrix, or a batch of them, times one dense vector.
  args: (Tensor x, Tensor vec)
  output: Tensor(out)
  infer_meta: {func: sparse::MvInferMeta}
  kernel:
    func: mv_csr{sparse_csr, dense -> dense}, mv_coo{sparse_coo, dense -> dense}
    backends: [cpu, gpu]
  dtypes: *product_dtypes
  grad:
    x: sparse.masked_matmul(unsqueeze(out_grad, -1), unsqueeze(vec, 0), x)
    vec: squeeze(sparse.matmul(x, unsqueeze(out_grad, -1), transpose_x=true), -1)
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    assert phi.sparse.mv(a, phi.asarray([1.0, 10.0])).numpy().tolist() == [20, -3]

- op: masked_matmul
  doc: |
    The product of x and y, both dense or both sparse, computed only at the stored places of `mask`,
    whose values do not matter. Leading axes broadcast, and the products along those that `mask` lacks
    are summed. It is fastest with `transpose_y`, or with a y that is a transposed view.
  args: (Tensor x, Tensor y, Tensor mask, bool transpose_x = false, bool transpose_y = false)
  output: Tensor(out)
  infer_meta: {func: MaskedMatmulInferMeta}
  kernel:
    func: masked_matmul_sparse{dense, dense, sparse_csr -> sparse_csr},
          masked_matmul_sparse{dense, dense, sparse_coo -> sparse_coo},
          masked_matmul_csr_csr_csr{sparse_csr, sparse_csr, sparse_csr -> sparse_csr},
          masked_matmul_csr_csr_coo{sparse_csr, sparse_csr, sparse_coo -> sparse_coo},
          masked_matmul_csr_coo_csr{sparse_csr, sparse_coo, sparse_csr -> sparse_csr},
          masked_matmul_csr_coo_coo{sparse_csr, sparse_coo, sparse_coo -> sparse_coo},
          masked_matmul_coo_csr_csr{sparse_coo, sparse_csr, sparse_csr -> sparse_csr},
          masked_matmul_coo_csr_coo{sparse_coo, sparse_csr, sparse_coo -> sparse_coo},
          masked_matmul_coo_coo_csr{sparse_coo, sparse_coo, sparse_csr -> sparse_csr},
          masked_matmul_coo_coo_coo{sparse_coo, sparse_coo, sparse_coo -> sparse_coo}
    backends: [cpu, gpu]
    param: [x, y, transpose_x, transpose_y]
    data_type: [x, y]
  data_transform: {skip_transform: [x, y]}
  no_need_buffer: mask
  dtypes: *product_dtypes
  grad:
    x: (sparse.masked_matmul(y, out_grad, x, transpose_y, true) if transpose_x
        else sparse.masked_matmul(out_grad, y, x, false, not transpose_y)) if x.is_sparse()
       else matrix_transpose(sparse.matmul(out_grad, y, false, not transpose_y)) if transpose_x
       else sparse.matmul(out_grad, y, false, not transpose_y)
    y: (sparse.masked_matmul(out_grad, x, y, true, transpose_x) if transpose_y
        else sparse.masked_matmul(x, out_grad, y, not transpose_x)) if y.is_sparse()
       else sparse.matmul(out_grad, x, true, transpose_x) if transpose_y
       else matrix_transpose(sparse.matmul(out_grad, x, true, transpose_x))
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[0.0, 2.0], [-3.0, 0.0]]))
    x = phi.asarray([[1.0, 2.0], [3.0, 4.0]])
    assert phi.sparse.values(phi.sparse.masked_matmul(x, x, a)).numpy().tolist() == [10, 15]

- op: spmm_reduce
  doc: |
    For each row i of the sparse x and each column k of the dense y, the "sum", "mean", "max" or "min"
    of `x[i, j] * y[j, k]` over the stored entries of the row: the aggregation step of a graph network.
    Both are matrices, or batches that broadcast. A row without entries gives 0, and a NaN term gives
    NaN. Of terms that tie for "max" or "min", the first gets the gradient.
  args: (Tensor x, Tensor y, str reduce = "sum")
  output: Tensor(out)
  infer_meta: {func: SpmmReduceInferMeta}
  kernel:
    func: spmm_reduce_csr{sparse_csr, dense -> dense}, spmm_reduce_coo{sparse_coo, dense -> dense}
    backends: [cpu, gpu]
  dtypes: floating
  backward: spmm_reduce_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 2.0], [0.0, 0.0]]))
    y = phi.asarray([[-3.0, 9.0], [-1.0, 4.0]])
    assert phi.sparse.spmm_reduce(a, y, "max").numpy().tolist() == [[-2, 9], [0, 0]]

- backward_op: spmm_reduce_grad
  args: (Tensor x, Tensor y, Tensor out_grad, str reduce)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: SpmmReduceGradInferMeta}
  kernel:
    func: spmm_reduce_csr_grad{sparse_csr, dense, dense -> sparse_csr, dense},
          spmm_reduce_coo_grad{sparse_coo, dense, dense -> sparse_coo, dense}
    backends: [cpu, gpu]
  dtypes: floating

# == reduction ==

- op: sum
  doc: |
    The sum over the axes in `axis`, or over all if it is empty, in the format of x. An entry is
    stored wherever one was summed. COO needs one sparse axis and CSR two, so the last summed ones
    stay, with size 1, if there would be fewer. Dtypes are as in the dense `sum`.
  args: (Tensor x, IntArray axis = {}, DataType dtype = DataType::UNDEFINED, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: sparse::SumInferMeta}
  kernel:
    func: sum_sparse{sparse_coo -> sparse_coo}, sum_sparse{sparse_csr -> sparse_csr}
    param: [x, axis, keepdim]
    data_type: x
    backends: [cpu, gpu]
  dtypes: all
  backward: sum_grad
  example: |
    a = phi.sparse.to_sparse_coo(phi.asarray([[1, 2], [0, 0], [0, 4]]))
    assert phi.sparse.to_dense(phi.sparse.sum(a, axis=[1])).numpy().tolist() == [3, 0, 4]

- backward_op: sum_grad
  args: (Tensor x, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: SparseReduceGradInferMeta}
  kernel:
    func: sum_sparse_grad{sparse_coo, sparse_coo -> sparse_coo},
          sum_sparse_grad{sparse_csr, sparse_csr -> sparse_csr}
    param: [out_grad, axis, keepdim]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: mean
  doc: |
    The mean of the stored values over the axes in `axis`: absent entries count neither in the sum nor
    in the divisor. The result has the shape and pattern of `sum`. That of integers truncates.
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: SparseReduceInferMeta}
  kernel:
    func: mean_sparse{sparse_coo -> sparse_coo}, mean_sparse{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: numeric
  backward: mean_grad
  example: |
    a = phi.sparse.to_sparse_coo(phi.asarray([[1.0, 2.0], [0.0, 0.0], [0.0, 4.0]]))
    assert phi.sparse.values(phi.sparse.mean(a, axis=[1])).numpy().tolist() == [1.5, 4]

- backward_op: mean_grad
  args: (Tensor x, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: SparseReduceGradInferMeta}
  kernel:
    func: mean_sparse_grad{sparse_coo, sparse_coo -> sparse_coo},
          mean_sparse_grad{sparse_csr, sparse_csr -> sparse_csr}
    param: [out_grad, axis, keepdim]
    data_type: out_grad
    backends: [cpu, gpu]
  no_need_buffer: x
  dtypes: floating

- op: max
  doc: |
    The greatest of the stored values over the axes in `axis`, or NaN if any is. Absent entries do not
    count as 0. The result has the shape and pattern of `sum`. Ties share the gradient evenly.
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: SparseExtremeInferMeta}
  kernel:
    func: extreme_sparse{sparse_coo -> sparse_coo}, extreme_sparse{sparse_csr -> sparse_csr}
    param: [x, axis, keepdim, 0]
    backends: [cpu, gpu]
  dtypes: [bool, real]
  backward: max_grad
  example: |
    a = phi.sparse.to_sparse_coo(phi.asarray([[1, 2], [0, 0], [0, -4]]))
    assert phi.sparse.values(phi.sparse.max(a, axis=[1])).numpy().tolist() == [2, -4]

- backward_op: max_grad
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: SparseExtremeGradInferMeta}
  kernel: &extreme_grad
    func: extreme_sparse_grad{sparse_coo, sparse_coo, sparse_coo -> sparse_coo},
          extreme_sparse_grad{sparse_csr, sparse_csr, sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating

- op: min
  doc: |
    The least of the stored values over the axes in `axis`, or NaN if any is. Absent entries do not
    count as 0. The result has the shape and pattern of `sum`. Ties share the gradient evenly.
  args: (Tensor x, IntArray axis = {}, bool keepdim = false)
  output: Tensor(out)
  infer_meta: {func: SparseExtremeInferMeta}
  kernel:
    func: extreme_sparse{sparse_coo -> sparse_coo}, extreme_sparse{sparse_csr -> sparse_csr}
    param: [x, axis, keepdim, 1]
    backends: [cpu, gpu]
  dtypes: [bool, real]
  backward: min_grad
  example: |
    a = phi.sparse.to_sparse_coo(phi.asarray([[1, 2], [0, 0], [0, 4]]))
    assert phi.sparse.values(phi.sparse.min(a, axis=[1])).numpy().tolist() == [1, 4]

- backward_op: min_grad
  args: (Tensor x, Tensor out, Tensor out_grad, IntArray axis = {}, bool keepdim = false)
  output: Tensor(x_grad)
  infer_meta: {func: SparseExtremeGradInferMeta}
  kernel: *extreme_grad
  dtypes: floating

# == softmax ==

- op: softmax
  doc: |
    The dense `softmax` along any axis, where an absent entry counts as -inf and stays absent. The
    result shares the coalesced pattern of x.
  args: (Tensor x, int axis = -1)
  output: Tensor(out)
  infer_meta: {func: SoftmaxInferMeta}
  kernel:
    func: softmax_sparse{sparse_coo -> sparse_coo}, softmax_sparse{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating
  backward: softmax_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[5.0, 0.0, 5.0], [0.0, -7.0, 0.0]]))
    assert phi.sparse.values(phi.sparse.softmax(a)).numpy().tolist() == [0.5, 0.5, 1]

- backward_op: softmax_grad
  args: (Tensor out, Tensor out_grad, int axis = -1)
  output: Tensor(x_grad)
  infer_meta: {func: sparse::SoftmaxGradInferMeta}
  kernel:
    func: softmax_sparse_grad{sparse_coo, sparse_coo -> sparse_coo},
          softmax_sparse_grad{sparse_csr, sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating

- op: log_softmax
  doc: |
    The logarithm of each stored value of `softmax`, which stays finite where that rounds to 0.
  args: (Tensor x, int axis = -1)
  output: Tensor(out)
  infer_meta: {func: SoftmaxInferMeta}
  kernel:
    func: log_softmax_sparse{sparse_coo -> sparse_coo}, log_softmax_sparse{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating
  backward: log_softmax_grad
  example: |
    a = phi.sparse.to_sparse_csr(phi.asarray([[1.0, 0.0, -999.0]]))
    assert phi.sparse.values(phi.sparse.log_softmax(a)).numpy().tolist() == [0, -1000]

- backward_op: log_softmax_grad
  args: (Tensor out, Tensor out_grad, int axis = -1)
  output: Tensor(x_grad)
  infer_meta: {func: sparse::SoftmaxGradInferMeta}
  kernel:
    func: log_softmax_sparse_grad{sparse_coo, sparse_coo -> sparse_coo},
          log_softmax_sparse_grad{sparse_csr, sparse_csr -> sparse_csr}
    backends: [cpu, gpu]
  dtypes: floating

- op: fused_attention
  doc: |
    softmax(query key^T / sqrt(d)) value, computed only at the stored places of the CSR
    `sparse_mask`, whose values do not matter. `query` is [batch, heads, queries, d], `key` is
    [batch, heads, keys, d], `value` has a row for each key, and `sparse_mask` is
    [batch * heads, queries, keys]. A 0 in `key_padding_mask`, [batch, keys], or in `attn_mask`,
    [queries, keys], makes a score -inf. A query without stored places gives zeros, and one whose
    scores are all -inf gives NaN.
  args: (Tensor query, Tensor key, Tensor value, Tensor sparse_mask, Tensor key_padding_mask,
         Tensor attn_mask)
  output: Tensor(out), Tensor(softmax)
  infer_meta: {func: FusedAttentionInferMeta}
  kernel:
    func: fused_attention_csr{dense, dense, dense, sparse_csr, dense, dense -> dense, sparse_csr}
    param: [query, key, value, key_padding_mask, attn_mask]
    data_type: [query, key, value]
    backends: [cpu, gpu]
  optional: key_padding_mask, attn_mask
  intermediate: softmax
  no_need_buffer: sparse_mask
  backward: fused_attention_grad
  example: |
    causal = phi.sparse.to_sparse_csr(phi.asarray([[[1, 0], [1, 1]]]))
    q, v = phi.ones([1, 1, 2, 4]), phi.asarray([[[[2.0], [4.0]]]])
    assert phi.sparse.fused_attention(q, q, v, causal).numpy().tolist() == [[[[2], [3]]]]

- backward_op: fused_attention_grad
  args: (Tensor query, Tensor key, Tensor value, Tensor softmax, Tensor out_grad)
  output: Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)
  infer_meta: {func: FusedAttentionGradInferMeta}
  kernel:
    func: fused_attention_csr_grad{dense, dense, dense, sparse_csr, dense -> dense, dense, dense}
    backends: [cpu, gpu]

# == point clouds ==

- op: conv3d
  doc: |
    Convolves the sites of the COO tensor x, [batch, depth, height, width, channels], whose last
    axis is dense. `kernel` is [depth, height, width, channels / groups, output channels]. Both may
    lack the depth. A list holds a number for each spatial axis, or one for them all.

    The result has a site wherever the window covers one of x. With `subm`, a submanifold
    convolution, the window is centred on each site of x instead: `paddings` and `strides` have no
    effect, and the result shares the coalesced pattern of x. What the window joins is cached on
    that pattern, so `key` has no effect.
  args: (Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1}, int[] strides = {1},
         int groups = 1, bool subm = false, str key = "")
  output: Tensor(out)
  infer_meta:
    func: Conv3dInferMeta
    param: &convolution [x, kernel, paddings, dilations, strides, groups, subm]
  kernel: &convolution_kernel
    func: conv3d_coo{sparse_coo, dense -> sparse_coo}
    param: *convolution
    backends: [cpu, gpu]
  backward: conv3d_grad
  example: |
    sites = phi.asarray([[0, 0], [0, 0], [0, 0], [0, 1]])
    x = phi.sparse.sparse_coo_tensor(phi.asarray([[1.0], [2.0]]), sites, [1, 1, 1, 9, 1])
    kernel = phi.reshape(phi.asarray([1.0, 10.0, 100.0]), [1, 1, 3, 1, 1])
    y = phi.sparse.conv3d(x, kernel, subm=True)
    assert phi.sparse.values(y).numpy().tolist() == [[210], [21]]

- backward_op: conv3d_grad
  args: (Tensor x, Tensor kernel, Tensor out_grad, int[] paddings = {0}, int[] dilations = {1},
         int[] strides = {1}, int groups = 1, bool subm = false)
  output: Tensor(x_grad), Tensor(kernel_grad)
  infer_meta: {func: Conv3dGradInferMeta}
  kernel:
    func: conv3d_coo_grad{sparse_coo, dense, sparse_coo -> sparse_coo, dense}
    backends: [cpu, gpu]

- op: conv3d_implicit_gemm
  doc: Another name for `conv3d`, which makes no gathered copy of its input either.
  args: (Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1}, int[] strides = {1},
         int groups = 1, bool subm = false, str key = "")
  output: Tensor(out)
  invoke: sparse.conv3d(x, kernel, paddings, dilations, strides, groups, subm, key)
  example: |
    x = phi.sparse.to_sparse_coo(phi.ones([1, 2, 2, 2, 1]), 4)
    y = phi.sparse.conv3d_implicit_gemm(x, phi.ones([2, 2, 2, 1, 1]))
    assert phi.sparse.values(y).numpy().tolist() == [[8]]

- op: conv2d
  doc: |
    `conv3d` for x of [batch, height, width, channels] alone. `kernel` is
    [height, width, channels / groups, output channels].
  args: (Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1}, int[] strides = {1},
         int groups = 1, bool subm = false, str key = "")
  output: Tensor(out)
  infer_meta: {func: Conv2dInferMeta, param: *convolution}
  kernel: *convolution_kernel
  backward: conv3d_grad
  example: |
    x = phi.sparse.to_sparse_coo(phi.ones([1, 2, 4, 1]), 3)
    y = phi.sparse.conv2d(x, phi.ones([2, 2, 1, 1]), strides=[2])
    assert phi.sparse.to_dense(y).numpy().tolist() == [[[[4], [4]]]]

- op: maxpool
  doc: |
    For each channel, the greatest value among the sites that a window covers. x, the lists and the
    sites of the result are as in `conv3d`. Absent sites take no part, and NaN propagates. Each site
    that ties for a maximum gets its whole gradient.
  args: (Tensor x, int[] kernel_sizes, int[] paddings = {0}, int[] dilations = {1},
         int[] strides = {1})
  output: Tensor(out)
  infer_meta: {func: MaxpoolInferMeta}
  kernel:
    func: maxpool_coo{sparse_coo -> sparse_coo}
    backends: [cpu, gpu]
  backward: maxpool_grad
  example: |
    row = phi.reshape(phi.asarray([3.0, 7.0, 0.0, -2.0, 0.0, 0.0]), [1, 1, 1, 6, 1])
    y = phi.sparse.maxpool(phi.sparse.to_sparse_coo(row, 4), [1, 1, 2], strides=[2])
    assert phi.sparse.values(y).numpy().tolist() == [[7], [-2]]

- backward_op: maxpool_grad
  args: (Tensor x, Tensor out, Tensor out_grad, int[] kernel_sizes, int[] paddings = {0},
         int[] dilations = {1}, int[] strides = {1})
  output: Tensor(x_grad)
  infer_meta: {func: MaxpoolGradInferMeta}
  kernel:
    func: maxpool_coo_grad{sparse_coo, sparse_coo, sparse_coo -> sparse_coo}
    backends: [cpu, gpu]

- op: batch_norm_
  doc: |
    (x - mean) / sqrt(variance + epsilon) * scale + bias for each channel, on the coalesced pattern
    of x. The channels are the last axis. With the `data_format` NCHW or NCDHW they are the only
    dense axis, or axis 1 if there is none. The four vectors have the dtype of x.

    In training it uses the mean and the biased variance of each channel's stored values, and moves
    the running `mean` and `variance` towards those by 1 - `momentum`, unless the channel has none.
    It uses the running statistics instead, and leaves them as they are, with `use_global_stats`,
    or with `is_test` and without `trainable_statistics`.
  args: (Tensor x, Tensor mean, Tensor variance, Tensor scale, Tensor bias, bool is_test = false,
         float momentum = 0.9, float epsilon = 1e-5, str data_format = "NDHWC",
         bool use_global_stats = false, bool trainable_statistics = false)
  output: Tensor(out), Tensor(mean_out), Tensor(variance_out), Tensor(saved_mean),
          Tensor(saved_variance)
  inplace: (mean -> mean_out), (variance -> variance_out)
  intermediate: saved_mean, saved_variance
  infer_meta:
    func: BatchNormInferMeta
    param: [x, mean, variance, scale, bias, momentum, epsilon, data_format]
  kernel:
    func: batch_norm_sparse{sparse_coo, dense, dense, dense, dense -> sparse_coo, dense, dense, dense, dense},
          batch_norm_sparse{sparse_csr, dense, dense, dense, dense -> sparse_csr, dense, dense, dense, dense}
    param: [x, scale, bias, is_test, momentum, epsilon, data_format, use_global_stats,
            trainable_statistics]
    data_type: x
    backends: [cpu, gpu]
  backward: batch_norm_grad
  example: |
    x = phi.sparse.to_sparse_coo(phi.asarray(np.float32([[1], [0], [5]])), 1)
    mean, variance = phi.zeros([1]), phi.ones([1])
    y, _, _ = phi.sparse.batch_norm_(x, mean, variance, phi.ones([1]), phi.zeros([1]), epsilon=0)
    assert phi.sparse.values(y).numpy().tolist() == [[-1], [1]]
    assert np.allclose([mean.numpy(), variance.numpy()], [[0.3], [1.3]])

- backward_op: batch_norm_grad
  doc: |
    The gradient of `batch_norm_`. `saved_mean` is the mean that it used, and `saved_variance` is
    1 / sqrt(variance + epsilon).
  args: (Tensor x, Tensor scale, Tensor saved_mean, Tensor saved_variance, Tensor out_grad,
         str data_format = "NDHWC", bool is_test = false, bool use_global_stats = false,
         bool trainable_statistics = false)
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: BatchNormGradInferMeta
    param: [x, scale, saved_mean, saved_variance, out_grad, data_format]
  kernel:
    func: batch_norm_sparse_grad{sparse_coo, dense, dense, dense, sparse_coo -> sparse_coo, dense, dense},
          batch_norm_sparse_grad{sparse_csr, dense, dense, dense, sparse_csr -> sparse_csr, dense, dense}
    data_type: x
    backends: [cpu, gpu]
