#include <algorithm>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {
namespace {

Dims BatchDims(const MetaTensor& x) { return x.dims().slice(0, std::max(x.rank() - 2, 0)); }

// The last size, or the one before it. A vector has only the one.
Dim MatrixSize(const MetaTensor& x, bool last) {
  return x.dims()[x.rank() - (last || x.rank() == 1 ? 1 : 2)];
}

std::string_view InnerSizeRule(const MetaTensor& y, bool transpose_x, bool transpose_y) {
  if (transpose_x || transpose_y)
    return "once transposed, x must have as many columns as y has rows";
  return y.rank() <= 2 ? "the last size of x must equal the first of y"
                       : "the last size of x must equal the last but one of y";
}

}  // namespace

void MatmulInferMeta(const MetaTensor& x, const MetaTensor& y, bool transpose_x, bool transpose_y,
                     MetaTensor* out) {
  RequireRank(x, 1, kMaxRank);
  RequireRank(y, 1, kMaxRank);
  Unify(MatrixSize(x, !transpose_x), MatrixSize(y, transpose_y),
        InnerSizeRule(y, transpose_x, transpose_y));
  Dims dims = Broadcast(BatchDims(x), BatchDims(y));
  if (x.rank() > 1) dims.push_back(MatrixSize(x, transpose_x));
  if (y.rank() > 1) dims.push_back(MatrixSize(y, !transpose_y));
  out->set_dims(dims);
  out->set_dtype(CommonDtype(x, y));
  if (x.rank() > 1 && y.rank() <= 2 && !transpose_x) out->share_lod(x);
}

void MatrixTransposeInferMeta(const MetaTensor& x, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  Dims dims = BatchDims(x);
  dims.push_back(MatrixSize(x, true));
  dims.push_back(MatrixSize(x, false));
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (x.rank() > 2) out->share_lod(x);
}

void MvInferMeta(const MetaTensor& x, const MetaTensor& vec, MetaTensor* out) {
  RequireRank(x, 2, 3);
  RequireRank(vec, 1);
  Unify(x.dims().back(), vec.dims()[0], "the columns of x must match the length of vec");
  out->set_dims(x.dims().slice(0, x.rank() - 1));
  out->set_dtype(CommonDtype(x, vec));
}

}  // namespace phi
