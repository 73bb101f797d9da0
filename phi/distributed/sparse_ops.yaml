# The ops of phi::distributed::sparse. Each rank has some of a matrix's rows, in the ranks' order.

# == products ==

- op: matmul
  doc: |
    This rank's rows of a product. x is its rows of a CSR matrix, with all the columns. y is its rows
    of a dense matrix or vector; over all ranks, those are as many as x has columns. It gets from the
    others only the rows of y that its entries meet. The dtype is float32 or float64.
  args: (Tensor x, Tensor y, int ring_id = 0)
  output: Tensor(out)
  infer_meta: {func: PartitionedMatmulInferMeta}
  kernel:
    func: partitioned_matmul{sparse_csr, dense -> dense}
    data_type: [x, y]
    backends: [cpu, gpu]
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  backward: matmul_grad
  example: |
    size, rank = phi.distributed.world_size(), phi.distributed.rank()
    row = phi.sparse.to_sparse_csr(phi.ones([1, size]))
    assert phi.distributed.sparse.matmul(row, phi.full([1], rank)).item() == sum(range(size))

- backward_op: matmul_grad
  doc: The gradient of `matmul`. Every rank must want the same ones.
  args: (Tensor x, Tensor y, Tensor out_grad, int ring_id = 0)
  output: Tensor(x_grad), Tensor(y_grad)
  infer_meta: {func: PartitionedMatmulGradInferMeta}
  kernel:
    func: partitioned_matmul_grad{sparse_csr, dense, dense -> sparse_csr, dense}
    data_type: [x, y, out_grad]
    backends: [cpu, gpu]
  dtypes: all
  all_kernels_must_compute_runtime_shape: true

# == reading ==

- op: read_rows
  doc: |
    This rank's rows of a Matrix Market "coordinate" file, as CSR, and the offsets at which the rows
    were cut. Without `offsets`, those are what `balance_rows` gives. Every rank reads through the
    whole file, and keeps only its own rows.
  args: (str path, Tensor offsets, DataType dtype = DataType::FLOAT32, int ring_id = 0)
  output: Tensor(out), Tensor(row_offsets)
  optional: offsets
  infer_meta: {func: ReadRowsInferMeta}
  kernel:
    func: read_rows{dense -> sparse_csr, dense}
    data_type: [dtype, DataType::FLOAT32]
  dtypes: all
  all_kernels_must_compute_runtime_shape: true

# == normalisation ==

- op: sync_batch_norm_
  doc: |
    `sparse.batch_norm_` with the statistics of all ranks' stored values. The gradients of `scale`
    and `bias` are this rank's share. Where the running statistics normalise, no rank waits for
    another. The dtype is float32 or float64.
  args: (Tensor x, Tensor mean, Tensor variance, Tensor scale, Tensor bias, bool is_test = false,
         float momentum = 0.9, float epsilon = 1e-5, str data_format = "NDHWC",
         bool use_global_stats = false, bool trainable_statistics = false, int ring_id = 0)
  output: Tensor(out), Tensor(mean_out), Tensor(variance_out), Tensor(saved_mean),
          Tensor(saved_variance)
  inplace: (mean -> mean_out), (variance -> variance_out)
  intermediate: saved_mean, saved_variance
  infer_meta:
    func: SyncBatchNormInferMeta
    param: [x, mean, variance, scale, bias, momentum, epsilon, data_format]
  kernel:
    func: sync_batch_norm_coo{sparse_coo, dense, dense, dense, dense -> sparse_coo, dense, dense, dense, dense},
          sync_batch_norm_csr{sparse_csr, dense, dense, dense, dense -> sparse_csr, dense, dense, dense, dense}
    data_type: x
    backends: [cpu, gpu]
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  backward: sync_batch_norm_grad
  example: |
    x = phi.sparse.to_sparse_coo(phi.asarray(np.float32([[1], [0], [5]])), 1)
    state = phi.zeros([1]), phi.ones([1])
    y, _, _ = phi.distributed.sparse.sync_batch_norm_(x, *state, phi.ones([1]), phi.zeros([1]), epsilon=0)
    assert phi.sparse.values(y).tolist() == [[-1], [1]]

- backward_op: sync_batch_norm_grad
  doc: The gradient of `sync_batch_norm_`, with the arguments of `sparse.batch_norm_grad`.
  args: (Tensor x, Tensor scale, Tensor saved_mean, Tensor saved_variance, Tensor out_grad,
         str data_format = "NDHWC", bool is_test = false, bool use_global_stats = false,
         bool trainable_statistics = false, int ring_id = 0)
  output: Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  infer_meta:
    func: SyncBatchNormGradInferMeta
    param: [x, scale, saved_mean, saved_variance, out_grad, data_format]
  kernel:
    func: sync_batch_norm_coo_grad{sparse_coo, dense, dense, dense, sparse_coo -> sparse_coo, dense, dense},
          sync_batch_norm_csr_grad{sparse_csr, dense, dense, dense, sparse_csr -> sparse_csr, dense, dense}
    data_type: x
    backends: [cpu, gpu]
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
