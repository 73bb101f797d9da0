#pragma once

#include <complex>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>

#include "phi/core/error.h"
#include "phi/core/export.h"
#include "phi/core/half.h"

namespace phi {

using complex64 = std::complex<float>;
using complex128 = std::complex<double>;

/// `UNDEFINED` is the dtype that shape inference has not settled yet.
enum class DataType : uint8_t {
  UNDEFINED,
  BOOL,
  UINT8,
  INT8,
  INT16,
  INT32,
  INT64,
  FLOAT16,
  BFLOAT16,
  FLOAT32,
  FLOAT64,
  COMPLEX64,
  COMPLEX128,
};

inline constexpr size_t kNumDataTypes = static_cast<size_t>(DataType::COMPLEX128) + 1;

/// The classes of dtype, in the order in which promotion prefers them.
enum class NumberKind : uint8_t { kBool, kInteger, kFloating, kComplex };

constexpr NumberKind KindOf(DataType dtype) {
  if (dtype >= DataType::COMPLEX64) return NumberKind::kComplex;
  if (dtype >= DataType::FLOAT16) return NumberKind::kFloating;
  return dtype >= DataType::UINT8 ? NumberKind::kInteger : NumberKind::kBool;
}

constexpr bool IsHalf(DataType dtype) {
  return dtype == DataType::FLOAT16 || dtype == DataType::BFLOAT16;
}

/// The dtype in which arithmetic on `dtype` is done.
constexpr DataType ComputeType(DataType dtype) { return IsHalf(dtype) ? DataType::FLOAT32 : dtype; }

namespace detail {
inline constexpr uint8_t kElementSizes[kNumDataTypes] = {0, 1, 1, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16};
[[noreturn]] PHI_API void FailUndefinedDataType();
}  // namespace detail

/// Bytes per element.
constexpr int64_t SizeOf(DataType dtype) {
  return detail::kElementSizes[static_cast<size_t>(dtype)];
}

/// The dtype of a result computed from `a` and `b`, by PyTorch's table. Open if either is open.
PHI_API DataType PromoteTypes(DataType a, DataType b);

/// "float32"
PHI_API std::string_view ToString(DataType dtype);
PHI_API std::ostream& operator<<(std::ostream& stream, DataType dtype);

template <typename T>
concept Complex = std::same_as<T, complex64> || std::same_as<T, complex128>;

/// The C++ type in which arithmetic on `T` is done.
template <typename T>
using Compute = std::conditional_t<Half<T>, float, T>;

/// The dtype of the C++ type `T`.
template <typename T>
inline constexpr DataType kDataTypeOf = [] {
  using Bare = std::remove_cv_t<T>;
  if (std::same_as<Bare, bool>) return DataType::BOOL;
  if (std::same_as<Bare, uint8_t>) return DataType::UINT8;
  if (std::same_as<Bare, int8_t>) return DataType::INT8;
  if (std::same_as<Bare, int16_t>) return DataType::INT16;
  if (std::same_as<Bare, int32_t>) return DataType::INT32;
  if (std::same_as<Bare, int64_t>) return DataType::INT64;
  if (std::same_as<Bare, float16>) return DataType::FLOAT16;
  if (std::same_as<Bare, bfloat16>) return DataType::BFLOAT16;
  if (std::same_as<Bare, float>) return DataType::FLOAT32;
  if (std::same_as<Bare, double>) return DataType::FLOAT64;
  if (std::same_as<Bare, complex64>) return DataType::COMPLEX64;
  if (std::same_as<Bare, complex128>) return DataType::COMPLEX128;
  return DataType::UNDEFINED;
}();

/// A C++ type that a tensor can hold.
template <typename T>
concept Element = (kDataTypeOf<T> != DataType::UNDEFINED);

/// Calls `visit(T{})` with the C++ type of `dtype`.
template <typename Visitor>
decltype(auto) VisitDataType(DataType dtype, Visitor&& visit) {
  // clang-format off
  switch (dtype) {
    case DataType::BOOL:       return visit(bool{});
    case DataType::UINT8:      return visit(uint8_t{});
    case DataType::INT8:       return visit(int8_t{});
    case DataType::INT16:      return visit(int16_t{});
    case DataType::INT32:      return visit(int32_t{});
    case DataType::INT64:      return visit(int64_t{});
    case DataType::FLOAT16:    return visit(float16{});
    case DataType::BFLOAT16:   return visit(bfloat16{});
    case DataType::FLOAT32:    return visit(float{});
    case DataType::FLOAT64:    return visit(double{});
    case DataType::COMPLEX64:  return visit(complex64{});
    case DataType::COMPLEX128: return visit(complex128{});
    case DataType::UNDEFINED:  break;
  }
  // clang-format on
  detail::FailUndefinedDataType();
}

/// Calls `visit(int32_t{})` or `visit(int64_t{})`.
template <typename Visitor>
decltype(auto) VisitIndexType(DataType dtype, Visitor&& visit) {
  if (dtype == DataType::INT32) return visit(int32_t{});
  if (dtype == DataType::INT64) return visit(int64_t{});
  Fail("indices must be int32 or int64, not ", dtype);
}

/// `size` bytes that are moved and never looked at.
template <size_t size>
struct [[gnu::may_alias]] Opaque {
  unsigned char bytes[size];
};

/// Calls `visit(Opaque<SizeOf(dtype)>{})`: five instances of a copying loop serve every dtype.
template <typename Visitor>
decltype(auto) VisitElementSize(DataType dtype, Visitor&& visit) {
  // clang-format off
  switch (SizeOf(dtype)) {
    case 1:  return visit(Opaque<1>{});
    case 2:  return visit(Opaque<2>{});
    case 4:  return visit(Opaque<4>{});
    case 8:  return visit(Opaque<8>{});
    case 16: return visit(Opaque<16>{});
    default: detail::FailUndefinedDataType();
  }
  // clang-format on
}

}  // namespace phi
