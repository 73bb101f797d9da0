- op: gate
  args: (Tensor x, float slope = 0.125, bool twice = false, int64_t unit = 8191)
  output: Tensor(out)
  values: gate
  same_as_dense: true

- op: doubled
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel:
    func: doubled_coo{sparse_coo -> sparse_coo}, doubled_csr{sparse_csr -> sparse_csr}
  dtypes: {doubled_coo: real, doubled_csr: [float32]}
