#pragma once

namespace phi {

/// Whether what kernels give is checked: their patterns, and the shapes that they compute.
#ifdef NDEBUG
inline constexpr bool kDebugChecks = false;
#else
inline constexpr bool kDebugChecks = true;
#endif

}  // namespace phi
