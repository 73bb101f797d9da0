# The ops of phi::distributed. Every rank of a ring must make the same calls in the same order. A
# gradient is that of the sum of all ranks' losses.

# == collectives ==

- op: all_reduce
  doc: |
    On every rank, the sum of x over the ranks. With `reduce_type` 1 to 4, it is the maximum, the
    minimum, the product or the average.
  args: (Tensor x, int ring_id = 0, int reduce_type = 0)
  output: Tensor(out)
  infer_meta: {func: AllReduceInferMeta}
  kernel: {func: all_reduce, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  inplace: (x -> out)
  grad:
    # The product of the other ranks' x is 0 if one of them is. Ranks that tie share a gradient.
    x: all_reduce(out_grad, ring_id, reduce_type) if reduce_type == 0 or reduce_type == 4
       else all_reduce(out_grad, ring_id) * where(
              all_reduce(cast(x == 0, x.dtype()), ring_id) > cast(x == 0, x.dtype()), zeros_like(x),
              all_reduce(x + (x == 0), ring_id, 3) / (x + (x == 0))) if reduce_type == 3
       else all_reduce(out_grad, ring_id) * (x == out)
            / all_reduce(cast(x == out, x.dtype()), ring_id)
  example: |
    total = phi.distributed.all_reduce(phi.ones([2]))
    assert total.tolist() == [phi.distributed.world_size()] * 2

- op: all_gather
  doc: |
    On every rank, all ranks' x in their order, joined on axis 0. `nranks` is 0, or the ring's size.
  args: (Tensor x, int ring_id = 0, int nranks = 0)
  output: Tensor(out)
  infer_meta: {func: AllGatherInferMeta}
  kernel: {func: all_gather, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  grad:
    x: reduce_scatter(out_grad, ring_id)
  example: |
    ranks = phi.distributed.all_gather([phi.distributed.rank()])
    assert ranks.tolist() == list(range(phi.distributed.world_size()))

- op: reduce_scatter
  doc: |
    The sum of x over the ranks, cut on axis 0 into equal parts, of which each rank gets its own.
    `nranks` is 0, or the ring's size.
  args: (Tensor x, int ring_id = 0, int nranks = 0)
  output: Tensor(out)
  infer_meta: {func: ReduceScatterInferMeta}
  kernel: {func: reduce_scatter, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  grad:
    x: all_gather(out_grad, ring_id)
  example: |
    size, rank = phi.distributed.world_size(), phi.distributed.rank()
    assert phi.distributed.reduce_scatter(np.arange(size)).tolist() == [size * rank]

- op: all_to_all
  doc: |
    x is cut on axis 0 into an equal part for each rank. Each gets the parts that are for it, in the
    order of their senders.
  args: (Tensor x, int ring_id = 0)
  output: Tensor(out)
  infer_meta: {func: AllToAllInferMeta}
  kernel: {func: all_to_all, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  grad:
    x: all_to_all(out_grad, ring_id)
  example: |
    size, rank = phi.distributed.world_size(), phi.distributed.rank()
    assert phi.distributed.all_to_all(np.arange(size)).tolist() == [rank] * size

- op: broadcast
  doc: On every rank, the x of `root`. The others give one of the same shape and dtype.
  args: (Tensor x, int ring_id = 0, int root = 0)
  output: Tensor(out)
  infer_meta: {func: BroadcastInferMeta}
  kernel: {func: broadcast, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  inplace: (x -> out)
  backward: broadcast_grad
  example: |
    assert phi.distributed.broadcast([phi.distributed.rank() + 7]).tolist() == [7]

- backward_op: broadcast_grad
  doc: On `root` the sum of `out_grad` over the ranks, and on the others zeros.
  args: (Tensor out_grad, int ring_id = 0, int root = 0)
  output: Tensor(x_grad)
  infer_meta: {func: BroadcastInferMeta}
  kernel: {func: broadcast_grad, backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true

- op: barrier
  doc: |
    A copy of x, or without one an empty tensor, once every rank has made this call. A plan keeps it
    only if it needs the result.
  args: (Tensor x, int ring_id = 0)
  output: Tensor(out)
  optional: x
  infer_meta: {func: BarrierInferMeta}
  kernel: {func: barrier, data_type: [x, DataType::FLOAT32], backends: [cpu, gpu]}
  dtypes: all
  all_kernels_must_compute_runtime_shape: true
  grad:
    x: out_grad
  example: |
    phi.distributed.barrier()

# == partition ==

- op: balance_rows
  doc: |
    Where to cut a CSR matrix with these `crows`, so that the ranks have about as many entries each:
    rank r gets the rows from `out[r]` up to `out[r + 1]`. No rank waits for another.
  args: (Tensor crows, int ring_id = 0)
  output: Tensor(out)
  infer_meta: {func: BalanceRowsInferMeta}
  kernel: {func: balance_rows}
  dtypes: [int32, int64]
  example: |
    offsets = phi.distributed.balance_rows([0, 4, 5, 8]).tolist()
    assert (offsets[0], offsets[-1]) == (0, 3)
