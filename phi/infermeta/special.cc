#include "phi/infermeta/rules.h"

namespace phi {

void PolygammaInferMeta(const MetaTensor& x, int n, MetaTensor* out) {
  Require(n >= 0 && n <= 100, "n must be from 0 to 100");
  out->share_meta(x);
}

}  // namespace phi
