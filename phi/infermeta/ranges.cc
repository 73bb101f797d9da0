#include "phi/infermeta/ranges.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {
namespace {

constexpr uint64_t kLargest = std::numeric_limits<int64_t>::max();

void RequireFiniteReal(const Scalar& number, std::string_view name) {
  Require(number.kind() != NumberKind::kComplex && std::isfinite(number.to<double>()), name, " is ",
          number, " and must be a finite real number");
}

// Unsigned, since the distance between two int64 may not fit one.
uint64_t CountWholeSteps(int64_t start, int64_t end, int64_t step) {
  if (step > 0 ? end <= start : end >= start) return 0;
  const auto distance = [](int64_t a, int64_t b) {
    return static_cast<uint64_t>(std::max(a, b)) - static_cast<uint64_t>(std::min(a, b));
  };
  return (distance(start, end) - 1) / distance(step, 0) + 1;
}

uint64_t CountRealSteps(double start, double end, double step) {
  if (step > 0 ? end <= start : end >= start) return 0;
  return static_cast<uint64_t>(std::clamp(std::ceil((end - start) / step), 1.0, 0x1p63));
}

// An absent tensor passes.
void RequireOneNumber(const MetaTensor& x) {
  if (!x) return;
  Unify(x.numel(), 1, Concat(x.name(), " must have one element"));
  Require(KindOf(x.dtype()) != NumberKind::kComplex, x.name(), " must be real, and is ", x.dtype());
}

void InferOpenVector(std::initializer_list<MetaTensor> numbers, DataType dtype, MetaTensor* out) {
  for (const MetaTensor& number : numbers) RequireOneNumber(number);
  out->set_dims({Dim::Unknown()});
  out->set_dtype(dtype);
}

}  // namespace

int64_t SizeNamed(const Scalar& number, std::string_view name) {
  Require(number.is_whole() && number.to<int64_t>() >= 0, name, " is ", number,
          " and must be a whole number that is not negative");
  return number.to<int64_t>();
}

int64_t CountSteps(const Scalar& start, const Scalar& end, const Scalar& step) {
  RequireFiniteReal(start, "start");
  RequireFiniteReal(end, "end");
  RequireFiniteReal(step, "step");
  Require(step.to<double>() != 0, "step must not be 0");
  const uint64_t count =
      start.is_whole() && end.is_whole() && step.is_whole()
          ? CountWholeSteps(start.to<int64_t>(), end.to<int64_t>(), step.to<int64_t>())
          : CountRealSteps(start.to<double>(), end.to<double>(), step.to<double>());
  Require(count <= kLargest, "the number of steps of ", step, " from ", start, " to ", end,
          " overflows int64");
  return static_cast<int64_t>(count);
}

int64_t CountPoints(const Scalar& start, const Scalar& stop, const Scalar& number) {
  RequireFiniteReal(start, "start");
  RequireFiniteReal(stop, "stop");
  return SizeNamed(number, "the number of points");
}

void ArangeInferMeta(const MetaTensor& start, const MetaTensor& end, const MetaTensor& step,
                     DataType dtype, MetaTensor* out) {
  if (dtype == DataType::UNDEFINED) dtype = CommonDtype(start, end, step ? step : end);
  InferOpenVector({start, end, step}, dtype, out);
}

void ArangeWithNumbersInferMeta(const Scalar& start, const Scalar& end, const Scalar& step,
                                DataType dtype, MetaTensor* out) {
  const NumberKind kind = std::max({start.kind(), end.kind(), step.kind()});
  if (dtype == DataType::UNDEFINED) dtype = PromoteTypes(DataType::INT64, kind);
  CreateInferMeta({CountSteps(start, end, step)}, dtype, out);
}

void LinspaceInferMeta(const MetaTensor& start, const MetaTensor& stop, const MetaTensor& number,
                       DataType dtype, MetaTensor* out) {
  RequireIndexDtype(number);
  if (dtype == DataType::UNDEFINED) {
    dtype = PromoteTypes(CommonDtype(start, stop), NumberKind::kFloating);
  }
  InferOpenVector({start, stop, number}, dtype, out);
}

void LogspaceInferMeta(const MetaTensor& start, const MetaTensor& stop, const MetaTensor& num,
                       const MetaTensor& base, DataType dtype, MetaTensor* out) {
  RequireOneNumber(base);
  LinspaceInferMeta(start, stop, num, dtype, out);
}

void LinspaceWithNumbersInferMeta(const Scalar& start, const Scalar& stop, int64_t number,
                                  DataType dtype, MetaTensor* out) {
  CreateInferMeta({CountPoints(start, stop, number)}, dtype, out);
}

}  // namespace phi
