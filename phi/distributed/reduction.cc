#include "phi/distributed/reduction.h"

#include <cmath>
#include <concepts>
#include <limits>

#include "phi/backends/scalar_primitives.h"
#include "phi/distributed/ring.h"

namespace phi::distributed {
namespace {

template <ReduceType type, typename T>
T Combine(T a, T b) {
  if constexpr (type == ReduceType::kSum) {
    return scalar::Add(a, b);
  } else if constexpr (type == ReduceType::kProduct) {
    return scalar::Multiply(a, b);
  } else if constexpr (std::floating_point<T>) {
    // Also of zeros, and of NaNs, every rank must choose the same, in whichever order it gets them.
    if (a != a || b != b) return std::numeric_limits<T>::quiet_NaN();
    const bool is_less = a < b || (a == b && std::signbit(a));
    return is_less == (type == ReduceType::kMin) ? a : b;
  } else {
    return type == ReduceType::kMin ? scalar::Minimum(a, b) : scalar::Maximum(a, b);
  }
}

template <ReduceType type, typename T>
void CombineArrays(void* source, void* target, int* count, MPI_Datatype* /*element*/) {
  const T* a = static_cast<const T*>(source);
  T* b = static_cast<T*>(target);
  for (int i = 0, end = *count; i < end; ++i) b[i] = Combine<type>(a[i], b[i]);
}

template <typename T>
MPI_User_function* FunctionFor(ReduceType type) {
  using enum ReduceType;
  if constexpr (!Complex<T>) {
    if (type == kMax) return CombineArrays<kMax, T>;
    if (type == kMin) return CombineArrays<kMin, T>;
  }
  return type == kProduct ? CombineArrays<kProduct, T> : CombineArrays<kSum, T>;
}

// For phi's own functions, only the size counts.
MPI_Datatype ElementFor(DataType dtype) {
  if (dtype == DataType::FLOAT32) return MPI_FLOAT;
  if (dtype == DataType::FLOAT64) return MPI_DOUBLE;
  if (dtype == DataType::COMPLEX64) return MPI_C_FLOAT_COMPLEX;
  if (dtype == DataType::COMPLEX128) return MPI_C_DOUBLE_COMPLEX;
  if (dtype == DataType::INT64) return MPI_INT64_T;
  if (dtype == DataType::INT32) return MPI_INT32_T;
  return dtype == DataType::INT16 ? MPI_INT16_T : MPI_UINT8_T;
}

}  // namespace

Reduction::Reduction(ReduceType type, DataType dtype) : element_(ElementFor(dtype)) {
  const bool sums = type == ReduceType::kSum || type == ReduceType::kAverage;
  if (sums && KindOf(dtype) >= NumberKind::kFloating) return;
  VisitDataType(dtype, [&]<typename T>(T) {
    CheckMpi(MPI_Op_create(FunctionFor<Compute<T>>(type), /*commute=*/1, &op_), "MPI_Op_create");
  });
}

Reduction::~Reduction() {
  if (op_ != MPI_SUM) MPI_Op_free(&op_);
}

}  // namespace phi::distributed
