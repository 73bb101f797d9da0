#pragma once

#include <cuda_runtime_api.h>

#include <string_view>

#include "phi/core/export.h"

namespace phi::gpu {

/// Internal.
[[noreturn]] PHI_API void FailStatus(cudaError_t status, std::string_view call);

/// An error that names `call`, unless it succeeded.
inline void Check(cudaError_t status, std::string_view call) {
  if (status != cudaSuccess) FailStatus(status, call);
}

/// Internal: the same for a destructor, which cannot throw and reports on standard error instead.
PHI_API void CheckQuietly(cudaError_t status, std::string_view call) noexcept;

}  // namespace phi::gpu
