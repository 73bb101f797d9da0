#pragma once

#include <cstdint>
#include <type_traits>

namespace phi::cpu {

/// Calls `visit(bytes)`, with a compile-time constant if `bytes` is small and a power of two. A
/// `memcpy` of that many bytes is then one move, and not a call.
template <typename Visitor>
void VisitRunLength(int64_t bytes, const Visitor& visit) {
  // clang-format off
  switch (bytes) {
    case 1:  return visit(std::integral_constant<int64_t, 1>{});
    case 2:  return visit(std::integral_constant<int64_t, 2>{});
    case 4:  return visit(std::integral_constant<int64_t, 4>{});
    case 8:  return visit(std::integral_constant<int64_t, 8>{});
    case 16: return visit(std::integral_constant<int64_t, 16>{});
    case 32: return visit(std::integral_constant<int64_t, 32>{});
    default: return visit(bytes);
  }
  // clang-format on
}

}  // namespace phi::cpu
