#pragma once

#include <cstdint>

#include "phi/backends/cpu/context.h"
#include "phi/core/export.h"
#include "phi/core/function_ref.h"

namespace phi {
namespace detail {
PHI_API void SplitOverThreads(const CPUContext& ctx, int64_t count, int64_t grain,
                              FunctionRef<void(int64_t, int64_t)> body);
}  // namespace detail

/// Calls `body(begin, end)` on ranges that together cover [0, count), on the context's threads.
/// No range is shorter than `grain` unless it is the whole: choose it to be worth a few
/// microseconds. The ranges depend on the number of threads, so results must not depend on them.
/// A nested call runs on its caller's thread. The first exception from `body` is rethrown.
template <typename Body>
void parallel_for(const CPUContext& ctx, int64_t count, int64_t grain, const Body& body) {
  if (count / 2 >= grain && count > 1) {
    detail::SplitOverThreads(ctx, count, grain, body);
  } else if (count > 0) {
    body(int64_t{0}, count);
  }
}

}  // namespace phi
