#include "phi/io/numpy/scipy_formats.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "phi/api/context.h"
#include "phi/core/pattern_check.h"
#include "phi/ops/creation.h"
#include "phi/ops/sparse/construction.h"

namespace phi::io::numpy {
namespace {

// The indices of a COO tensor, filled in entry by entry.
class Coordinates {
 public:
  Coordinates(const Shape& shape, int64_t nnz)
      : shape_(shape),
        nnz_(nnz),
        indices_(Context::current().cpu().Empty({shape.size(), nnz}, DataType::INT64)),
        next_(indices_.data<int64_t>()) {}

  void Add(int64_t index) { *next_++ = index; }
  void Add(int64_t row, int64_t col) {
    next_[nnz_] = col;
    Add(row);
  }

  Tensor WithValues(const DenseTensor& values) const {
    const int64_t greatest = std::max(nnz_, std::ranges::max(shape_));
    const Tensor indices(indices_);
    const bool narrow = greatest <= std::numeric_limits<int32_t>::max();
    return sparse::sparse_coo_tensor(Tensor(values.Strided({nnz_}, {1})),
                                     narrow ? cast(indices, DataType::INT32) : indices, shape_);
  }

 private:
  Shape shape_;
  int64_t nnz_;
  DenseTensor indices_;
  int64_t* next_;
};

// Checks a compressed pattern, and then calls `visit(line, index)` for each of its entries.
template <typename Visit>
void ForEachEntry(const Compressed& arrays, int64_t lines, int64_t line_size, const Visit& visit) {
  if (arrays.indptr.numel() - 1 != lines) {
    Fail("indptr has length ", arrays.indptr.numel(), "; the shape needs ", lines, " + 1");
  }
  if (arrays.data.shape()[0] != arrays.indices.numel()) {
    Fail("data has shape ", arrays.data.shape(), " and indices has length ", arrays.indices.numel(),
         "; they must be equally long");
  }
  const Tensor indptr = cast(arrays.indptr, DataType::INT64);
  const Tensor indices = cast(arrays.indices, DataType::INT64);
  try {
    CheckCsrIndices({lines, line_size}, indptr.elements(), indices.elements());
  } catch (const Error& error) {
    Fail("with indptr as crows and indices as cols, ", error.what());
  }
  const auto* offsets = indptr.data<int64_t>();
  const auto* index = indices.data<int64_t>();
  for (int64_t line = 0; line < lines; ++line) {
    for (int64_t i = offsets[line]; i < offsets[line + 1]; ++i) visit(line, index[i]);
  }
}

// The part of a diagonal that is both stored and inside the matrix.
struct Diagonal {
  int64_t row = 0;
  int64_t col = 0;
  int64_t length = 0;
};

Diagonal Clip(int64_t offset, int64_t rows, int64_t cols) {
  if (offset <= -rows || offset >= cols) return {};
  const int64_t row = std::max<int64_t>(-offset, 0);
  const int64_t col = std::max<int64_t>(offset, 0);
  return {row, col, std::min(rows - row, cols - col)};
}

}  // namespace

Tensor CooFromCsrVector(const Compressed& csr, int64_t size) {
  Coordinates entries({size}, csr.data.numel());
  ForEachEntry(csr, 1, size, [&](int64_t /*row*/, int64_t index) { entries.Add(index); });
  return entries.WithValues(csr.data.elements());
}

Tensor CooFromCsc(const Compressed& csc, int64_t rows, int64_t cols) {
  Coordinates entries({rows, cols}, csc.data.numel());
  ForEachEntry(csc, cols, rows, [&](int64_t col, int64_t row) { entries.Add(row, col); });
  return entries.WithValues(csc.data.elements());
}

Tensor CooFromBsr(const Compressed& bsr, int64_t rows, int64_t cols) {
  const int64_t height = bsr.data.shape()[1];
  const int64_t width = bsr.data.shape()[2];
  if (height == 0 || width == 0 || rows % height != 0 || cols % width != 0) {
    Fail("blocks of shape ", Shape{height, width}, " do not tile the shape ", Shape{rows, cols});
  }
  Coordinates entries({rows, cols}, bsr.data.numel());
  ForEachEntry(bsr, rows / height, cols / width, [&](int64_t block_row, int64_t block_col) {
    for (int64_t i = 0; i < height; ++i) {
      for (int64_t j = 0; j < width; ++j) {
        entries.Add(block_row * height + i, block_col * width + j);
      }
    }
  });
  return entries.WithValues(bsr.data.elements());
}

Tensor CooFromDia(const Tensor& offsets, const Tensor& data, int64_t rows, int64_t cols) {
  if (data.shape()[0] != offsets.numel()) {
    Fail("data has shape ", data.shape(), " and offsets has length ", offsets.numel(),
         "; each offset must have a row of data");
  }
  const int64_t width = data.shape()[1];
  std::vector<Diagonal> diagonals;
  int64_t nnz = 0;
  for (const int64_t offset : cast(offsets, DataType::INT64).to_vector<int64_t>()) {
    diagonals.push_back(Clip(offset, rows, std::min(cols, width)));
    nnz += diagonals.back().length;
  }
  Coordinates entries({rows, cols}, nnz);
  DenseTensor values = Context::current().cpu().Empty({nnz}, data.dtype());
  const int64_t size = SizeOf(data.dtype());
  const std::byte* stored = data.elements().bytes();
  std::byte* next = values.bytes();
  for (const auto& [row, col, length] : diagonals) {
    for (int64_t i = 0; i < length; ++i) entries.Add(row + i, col + i);
    next = std::copy_n(stored + col * size, length * size, next);
    stored += width * size;
  }
  return entries.WithValues(values);
}

}  // namespace phi::io::numpy
