#include <cmath>
#include <string>
#include <vector>

#include "phi/infermeta/ranges.h"
#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {
namespace {

double Rounded(const Scalar& number, DataType dtype) {
  return VisitDataType(dtype, [&]<typename T>(T) { return Convert<double>(number.to<T>()); });
}

void RequireFinite(const Scalar& number, std::string_view name, DataType dtype) {
  if (number.kind() != NumberKind::kComplex && std::isfinite(Rounded(number, dtype))) return;
  Fail(name, " is ", ToString(number), " and must be a real number that is finite in ", dtype);
}

void RequireDropoutAttributes(const Scalar& p, const std::string& mode) {
  const bool is_probability =
      p.kind() != NumberKind::kComplex && p.to<double>() >= 0 && p.to<double>() <= 1;
  if (!is_probability) Fail("p is ", ToString(p), " and must be from 0 to 1");
  Require(
      mode == "upscale_in_train" || mode == "downgrade_in_infer" || mode == "downscale_in_infer",
      "mode is '", mode,
      "' and must be 'upscale_in_train', 'downgrade_in_infer' or 'downscale_in_infer'");
}

}  // namespace

void UniformInferMeta(const IntArray& shape, DataType dtype, const Scalar& min, const Scalar& max,
                      MetaTensor* out) {
  RequireFinite(min, "min", dtype);
  RequireFinite(max, "max", dtype);
  if (min.to<double>() > max.to<double>()) {
    Fail("min is ", ToString(min), " and max is ", ToString(max), "; min must not exceed max");
  }
  RequireFinite(Rounded(max, dtype) - Rounded(min, dtype), "max - min", ComputeType(dtype));
  CreateInferMeta(shape, dtype, out);
}

void GaussianInferMeta(const IntArray& shape, double mean, double deviation, DataType dtype,
                       MetaTensor* out) {
  RequireFinite(mean, "mean", dtype);
  RequireFinite(deviation, "std", dtype);
  Require(deviation >= 0, "std is ", deviation, " and must not be negative");
  CreateInferMeta(shape, dtype, out);
}

void TruncatedGaussianInferMeta(const std::vector<int>& shape, double mean, double deviation,
                                double a, double b, DataType dtype, MetaTensor* out) {
  // Further out, probabilities are too small for a double.
  constexpr int kMostDeviations = 35;
  GaussianInferMeta(IntArray(shape.begin(), shape.end()), mean, deviation, dtype, out);
  Require(deviation > 0, "std is 0 and must be positive");
  Require(a <= b, "a is ", a, " and b is ", b, "; a must not exceed b");
  Require((a - mean) / deviation <= kMostDeviations && (mean - b) / deviation <= kMostDeviations,
          "the range from a to b must come within ", kMostDeviations, " times std of mean");
}

void ExponentialInferMeta(const MetaTensor& x, double lam, MetaTensor* out) {
  Require(lam > 0 && std::isfinite(lam), "lam is ", lam, " and must be positive and finite");
  RequireFinite(1 / lam, "1 / lam", x.dtype());
  out->share_meta(x);
}

void RandintInferMeta(int low, int high, const IntArray& shape, DataType dtype, MetaTensor* out) {
  Require(low < high, "low is ", low, " and high is ", high, "; low must be less than high");
  CreateInferMeta(shape, dtype, out);
}

void RandpermInferMeta(int n, DataType dtype, MetaTensor* out) {
  constexpr int kExactFloats = (1 << 24) + 1;
  Require(n >= 0, "n is ", n, " and must not be negative");
  Require(dtype != DataType::FLOAT32 || n <= kExactFloats, "n is ", n,
          ", and float32 holds only the first ", kExactFloats, " integers");
  CreateInferMeta({n}, dtype, out);
}

void MultinomialInferMeta(const MetaTensor& x, const Scalar& num_samples, bool replacement,
                          MetaTensor* out) {
  RequireRank(x, 1, 2);
  const Dim count = SizeNamed(num_samples, "num_samples");
  Require(x.dims().back() > 0, "x must have at least one category");
  if (!replacement) {
    Require(count <= x.dims().back(),
            "without replacement, num_samples must not exceed the number of categories");
  }
  Dims dims = x.dims();
  dims.set(x.rank() - 1, count);
  InferRearranged(x, dims, x.rank() == 2, out);
  out->set_dtype(DataType::INT64);
}

void DropoutInferMeta(const MetaTensor& x, const MetaTensor& seed_tensor, const Scalar& p,
                      bool is_test, const std::string& mode, MetaTensor* out, MetaTensor* mask) {
  RequireDropoutAttributes(p, mode);
  if (seed_tensor) {
    RequireIndexDtype(seed_tensor);
    Unify(seed_tensor.numel(), 1, "seed_tensor must have one element");
  }
  out->share_meta(x);
  mask->set_dims(is_test ? Dims{0} : x.dims());
  mask->set_dtype(DataType::UINT8);
}

void DropoutGradInferMeta(const MetaTensor& mask, const MetaTensor& out_grad, const Scalar& p,
                          bool is_test, const std::string& mode, MetaTensor* x_grad) {
  RequireDropoutAttributes(p, mode);
  if (!is_test) {
    RequireDtype(mask, DataType::UINT8);
    Unify(mask.dims(), out_grad.dims(), "mask must have the shape of out_grad");
  }
  x_grad->share_meta(out_grad);
}

}  // namespace phi
