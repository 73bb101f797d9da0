#pragma once

#include <phi/phi.h>

#include <string>
#include <vector>

/// A call of an op on inputs of a megabyte or so.
struct Workload {
  std::string name;
  std::string op;
  phi::TensorLists inputs;
  phi::Attributes attributes = {};
};

/// Between them they reach the kernels' scratch space, and the caches of each kind of pattern.
inline std::vector<Workload> Workloads() {
  namespace sparse = phi::sparse;
  constexpr int64_t kRows = 60'000;
  const auto draw = [](const phi::IntArray& shape) { return phi::uniform(shape); };
  const auto below = [](const phi::IntArray& shape, int64_t bound) {
    return phi::cast(phi::uniform(shape, phi::DataType::FLOAT64, 0, bound), phi::DataType::INT64);
  };
  const auto scattered = [&](int64_t side, int64_t nnz) {
    return sparse::sparse_coo_tensor(draw({nnz}), below({2, nnz}, side), {side, side});
  };
  const phi::Tensor coo = scattered(kRows, 4 * kRows);
  const phi::Tensor csr = sparse::to_sparse_csr(coo);
  const phi::Tensor other = sparse::to_sparse_csr(scattered(kRows, 2 * kRows));
  const phi::Tensor filled = sparse::to_sparse_csr(scattered(1500, 250'000));
  const phi::Tensor cloud =
      sparse::sparse_coo_tensor(draw({20'000, 4}), below({4, 20'000}, 24), {24, 24, 24, 24, 4});
  const phi::Tensor rows = draw({kRows, 8});
  const phi::Tensor heads = draw({2, 500, 4, 32});
  const phi::Tensor ids = below({kRows}, kRows);
  const auto in_sequences_of = [](const phi::Tensor& x, int64_t length) {
    return x.with_lod(phi::LoD::FromLengths({std::vector<int64_t>(kRows / length, length)}));
  };
  const phi::Tensor ragged = in_sequences_of(rows, 3);
  return {
      {"broadcast", "multiply", {{rows}, {draw({8})}}},
      {"reduction", "sum", {{rows}}, {{"axis", 0}}},
      {"softmax", "softmax", {{rows}}},
      {"dense product", "matmul", {{draw({600, 500})}, {draw({500, 400})}}},
      {"normalisation", "layer_norm", {{rows}, {draw({8})}}},
      {"image pooling", "pool2d", {{draw({4, 8, 100, 100})}}, {{"kernel_size", {2, 2}}}},
      {"attention", "flash_attn", {{heads}, {heads}, {heads}}},
      {"embedding", "embedding", {{ids}, {rows}}},
      {"sparse embedding", "embedding", {{ids}, {rows}}, {{"sparse", true}}},
      {"coalescing", "sparse.to_sparse_csr", {{scattered(kRows, 4 * kRows)}}},
      {"row schedule", "sparse.mv", {{csr}, {draw({kRows})}}},
      {"csr product", "sparse.matmul", {{csr}, {rows}}},
      {"coo product", "sparse.matmul", {{coo}, {rows}}},
      {"tile plan", "sparse.matmul", {{filled}, {draw({1500, 128})}}},
      {"sparse product", "sparse.matmul", {{other}, {other}}},
      {"masked product", "sparse.masked_matmul", {{rows}, {draw({8, kRows})}, {csr}}},
      {"union", "sparse.add", {{csr}, {other}}},
      {"sparse softmax", "sparse.softmax", {{coo}}},
      {"selection", "sparse.index_select", {{other}, {ids}}},
      {"rulebook", "sparse.conv3d", {{cloud}, {draw({3, 3, 3, 4, 4})}}, {{"strides", 2}}},
      {"pooling", "sequence_pool", {{in_sequences_of(rows, 300)}}},
      {"padding", "sequence_pad", {{ragged}, {draw({1})}}},
      {"reversal", "sequence_reverse", {{ragged}}},
      {"windows", "sequence_conv", {{ragged}, {}, {draw({24, 8})}}, {{"context_length", 3}}},
      {"rank table", "lod_rank_table", {{ragged}}},
  };
}
