#pragma once

// Run-time choice of the instruction set.
//
// A source named `*.simd.cc` is compiled once per `Isa`. It instantiates function templates for
// `simd::kIsa`, and ordinary code picks the instance with `VisitIsa`.

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

#include "phi/core/export.h"

namespace phi {

/// The baseline is SSE4.2 on x86-64, and the compiler's default target elsewhere.
enum class Isa : uint8_t { BASELINE, AVX2, AVX512 };

/// The widest that this build has.
#if !defined(__x86_64__)
inline constexpr Isa kMaxIsa = Isa::BASELINE;
#elif defined(PHI_MAX_ISA)
inline constexpr Isa kMaxIsa = Isa::PHI_MAX_ISA;
#else
inline constexpr Isa kMaxIsa = Isa::AVX512;
#endif

/// Those that this build has and this processor runs, the best last.
PHI_API std::vector<Isa> supported_isas();

/// The one that kernels use. It starts as the best, unless `PHI_ISA` names another.
PHI_API Isa get_isa();
PHI_API void set_isa(Isa isa);

/// "baseline", "avx2" or "avx512"
PHI_API std::string_view ToString(Isa isa);

template <Isa isa>
using IsaTag = std::integral_constant<Isa, isa>;

/// Calls `visit(IsaTag<get_isa()>{})`.
template <typename Visitor>
decltype(auto) VisitIsa(Visitor&& visit) {
  if constexpr (kMaxIsa >= Isa::AVX2) {
    const Isa isa = get_isa();
    if (isa == Isa::AVX2) return visit(IsaTag<Isa::AVX2>{});
    if constexpr (kMaxIsa >= Isa::AVX512) {
      if (isa == Isa::AVX512) return visit(IsaTag<Isa::AVX512>{});
    }
  }
  return visit(IsaTag<Isa::BASELINE>{});
}

}  // namespace phi
