#include <array>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {

void UnchangedInferMeta(const MetaTensor& x, MetaTensor* out) { out->share_meta(x); }

void CastInferMeta(const MetaTensor& x, DataType dtype, MetaTensor* out) {
  Require(dtype != DataType::UNDEFINED, "dtype must not be undefined");
  out->share_meta(x);
  out->set_dtype(dtype);
}

void CreateInferMeta(const IntArray& shape, DataType dtype, MetaTensor* out) {
  out->set_dims(shape);
  out->set_dtype(dtype);
}

void ElementwiseInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  InferBroadcast(std::array{x, y}, out);
  out->set_dtype(CommonDtype(x, y));
}

}  // namespace phi
