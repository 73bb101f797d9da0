// Dealing out the rows of a matrix.

#include <algorithm>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "phi/api/from_memory.h"
#include "phi/distributed/ring.h"
#include "phi/distributed/rings.h"
#include "phi/io/scan_matrix_market.h"
#include "phi/kernel.h"
#include "phi/ops/creation.h"
#include "phi/ops/filling.h"
#include "phi/ops/joining.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"
#include "phi/ops/sparse/shape.h"
#include "phi/program/program.h"

namespace phi::distributed {
namespace {

// Each cut is at the row boundary that is nearest to an even share.
template <typename Index>
std::vector<int64_t> Balance(std::span<const Index> crows, int ranks) {
  const int64_t rows = std::ssize(crows) - 1;
  const int64_t total = crows.back();
  std::vector<int64_t> offsets(ranks + 1, rows);
  for (int rank = 0; rank < ranks; ++rank) {
    const int64_t share = total / ranks * rank + total % ranks * rank / ranks;
    int64_t row = std::ranges::lower_bound(crows, share) - crows.begin();
    if (row > 0 && share - crows[row - 1] < crows[row] - share) --row;
    offsets[rank] = total > 0 ? row : rows * rank / ranks;
  }
  return offsets;
}

std::vector<int64_t> BalanceFile(const std::string& path, DataType dtype, int ranks) {
  std::vector<int64_t> crows;
  const Shape shape = io::scan_matrix_market(path, dtype, [&](const Tensor& block) {
    crows.resize(block.shape()[0] + 1);
    VisitIndexType(block.index_dtype(), [&]<typename Index>(Index) {
      const Index* rows = block.as<SparseCooTensor>().indices().data<Index>();
      for (int64_t i = 0, count = block.nnz(); i < count; ++i) ++crows[rows[i] + 1];
    });
  });
  crows.resize(shape[0] + 1);
  std::partial_sum(crows.begin(), crows.end(), crows.begin());
  return Balance<int64_t>(crows, ranks);
}

Tensor ReadOwnRows(const std::string& path, DataType dtype, const std::vector<int64_t>& offsets,
                   int rank) {
  Require(offsets[0] == 0 && std::ranges::is_sorted(offsets),
          "offsets must start at 0, and never fall");
  const int64_t begin = offsets[rank];
  const int64_t end = offsets[rank + 1];
  std::vector<Tensor> indices{empty({2, 0}, DataType::INT32)};
  std::vector<Tensor> values{empty({0}, dtype)};
  const Shape shape = io::scan_matrix_market(path, dtype, [&](const Tensor& block) {
    const Tensor own = phi::sparse::slice(block, {0}, {begin}, {end});
    indices.push_back(phi::sparse::indices(own));
    values.push_back(phi::sparse::values(own));
  });
  Require(offsets.back() == shape[0], "offsets end at ", offsets.back(), " and ", path, " has ",
          shape[0], " rows; they must be equal");
  const Tensor all_indices = concat(std::exchange(indices, {}), 1);
  const Tensor all_values = concat(std::exchange(values, {}));
  return phi::sparse::to_sparse_csr(
      phi::sparse::sparse_coo_tensor(all_values, all_indices, {end - begin, shape[1]}));
}

}  // namespace

void BalanceRowsInferMeta(const MetaTensor& crows, int ring_id, MetaTensor* out) {
  RequireRank(crows, 1);
  Require(Dim(0) < crows.dims()[0], "crows must not be empty");
  CreateInferMeta({world_size(ring_id) + 1}, DataType::INT64, out);
}

template <typename T, typename DeviceContext>
void BalanceRowsKernel(const DeviceContext& /*ctx*/, const DenseTensor& crows, int ring_id,
                       DenseTensor* out) {
  const std::span<const T> offsets(crows.data<T>(), crows.numel());
  Require(offsets[0] == 0 && std::ranges::is_sorted(offsets),
          "crows must start at 0, and never fall");
  std::ranges::copy(Balance(offsets, world_size(ring_id)), out->data<int64_t>());
}

namespace sparse {

void ReadRowsInferMeta(const std::string& /*path*/, const MetaTensor& offsets, DataType dtype,
                       int ring_id, MetaTensor* out, MetaTensor* row_offsets) {
  Require(dtype != DataType::UNDEFINED, "dtype must be given");
  CreateInferMeta({world_size(ring_id) + 1}, DataType::INT64, row_offsets);
  if (offsets) {
    RequireIndexDtype(offsets);
    Unify(offsets.dims(), row_offsets->dims(), "offsets must have one for each rank, and the end");
  }
  out->set_dims({Dim::Unknown(), Dim::Unknown()});
  out->set_dtype(dtype);
  out->set_index_dtype(DataType::UNDEFINED);
}

template <typename T, typename DeviceContext>
void ReadRowsKernel(const DeviceContext& /*ctx*/, const std::string& path,
                    const DenseTensor* offsets, DataType dtype, int ring_id, SparseCsrTensor* out,
                    DenseTensor* row_offsets) {
  const EagerScope eager;
  const std::shared_ptr<Ring> ring = Ring::Find(ring_id);
  std::vector<int64_t> cuts;
  ring->Agree(Concat("read_rows as ", dtype), [&] {
    MetaTensor rows(&out->mutable_meta(), "out");
    MetaTensor ends(&row_offsets->mutable_meta(), "row_offsets");
    ReadRowsInferMeta(path, offsets ? MetaTensor(offsets->meta(), "offsets") : MetaTensor(), dtype,
                      ring_id, &rows, &ends);
    cuts = offsets ? cast(Tensor(*offsets), DataType::INT64).to_vector<int64_t>()
                   : BalanceFile(path, dtype, ring->size());
    *out = ReadOwnRows(path, dtype, cuts, ring->rank()).as<SparseCsrTensor>();
    *row_offsets = tensor(cuts).as<DenseTensor>();
  });
  ring->Agree(Concat("read_rows of ", out->dims()[1], " columns, cut at ", Join(cuts)), [] {});
}

}  // namespace sparse
}  // namespace phi::distributed
