#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {
namespace {

DataType PartOf(DataType dtype) {
  return dtype == DataType::COMPLEX64 ? DataType::FLOAT32 : DataType::FLOAT64;
}

DataType PairOf(DataType dtype) { return PromoteTypes(dtype, DataType::COMPLEX64); }

}  // namespace

void ComplexInferMeta(const MetaTensor& real, const MetaTensor& imag, MetaTensor* out) {
  ElementwiseInferMeta(real, imag, out);
  out->set_dtype(PairOf(out->dtype()));
}

void PartInferMeta(const MetaTensor& x, MetaTensor* out) {
  CastInferMeta(x, PartOf(x.dtype()), out);
}

void AsRealInferMeta(const MetaTensor& x, MetaTensor* out) {
  RequireRank(x, 0, kMaxRank - 1);
  Dims dims = x.dims();
  dims.push_back(2);
  out->set_dims(dims);
  out->set_dtype(PartOf(x.dtype()));
  out->share_lod(x);
}

void AsComplexInferMeta(const MetaTensor& x, MetaTensor* out) {
  RequireRank(x, 1, kMaxRank);
  Unify(x.dims().back(), 2, "the last size of x must be 2");
  out->set_dims(x.dims().slice(0, x.rank() - 1));
  out->set_dtype(PairOf(x.dtype()));
  if (x.rank() > 1) out->share_lod(x);
}

}  // namespace phi
