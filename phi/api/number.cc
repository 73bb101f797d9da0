// Numbers that are passed where an op takes a tensor.

#include <utility>

#include "phi/api/machinery.h"
#include "phi/api/new_tensor.h"
#include "phi/api/on_place.h"
#include "phi/api/recorded_methods.h"
#include "phi/backends/copy.h"

namespace phi {
namespace {

// Whether arithmetic on `dtype` could use more of `number` than an element keeps.
bool Loses(DataType dtype, const Scalar& number) {
  return VisitDataType(dtype, [&]<typename T>(T) {
    if constexpr (Half<T>) return static_cast<float>(number.to<T>()) != number.to<float>();
    if constexpr (std::integral<T>) return Convert<int64_t>(number.to<T>()) != number.to<int64_t>();
    return false;
  });
}

bool HasOpenDtype(const Tensor& x) { return x.is_symbolic() && x.dtype() == DataType::UNDEFINED; }

NewTensor RankZero(const Scalar& number, DataType dtype, Place place) {
  NewTensor result;
  result.meta().dtype = dtype;
  const OnPlace on(place, "a number");
  on.context().Alloc(&result.dense());
  if (place.is_gpu()) {
    on.Visit([&](const auto& ctx) { Fill(ctx, number, &result.dense()); });
  } else {
    VisitDataType(dtype, [&]<typename T>(T) { *result.dense().data<T>() = number.to<T>(); });
  }
  return result;
}

}  // namespace

Tensor detail::NumberFor(const Tensor& partner, const Scalar& number) {
  if (HasOpenDtype(partner)) return methods::Number(partner, number, /*compared=*/false);
  const DataType dtype = PromoteTypes(partner.dtype(), number.kind());
  NewTensor result = RankZero(number, dtype, partner.place());
  if (Loses(dtype, number)) result.set_exact_number(number);
  return std::move(result).Finish();
}

Tensor detail::ComparandFor(const Tensor& partner, const Scalar& number) {
  if (HasOpenDtype(partner)) return methods::Number(partner, number, /*compared=*/true);
  // Against halves, the number is rounded as they were, so that `x == 0.1` can hold.
  const DataType dtype = PromoteTypes(partner.dtype(), number.kind());
  const bool widens = !IsHalf(dtype) && Loses(dtype, number);
  return RankZero(number, widens ? DataType::INT64 : dtype, partner.place()).Finish();
}

}  // namespace phi
