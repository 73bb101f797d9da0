#pragma once

// Run-time choice of the instruction set.
//
// A source named `*.simd.cc` is compiled once per `Isa`. It instantiates function templates for
// `simd::kIsa`, and ordinary code picks the instance with `VisitIsa`.

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

namespace phi {

/// The baseline is SSE4.2 on x86-64, and the compiler's default target elsewhere.
enum class Isa : uint8_t { BASELINE, AVX2, AVX512 };

/// Those that this build has and this processor runs, the best last.
std::vector<Isa> supported_isas();

/// The one that kernels use. It starts as the best, unless `PHI_ISA` names another.
Isa get_isa();
void set_isa(Isa isa);

/// "baseline", "avx2" or "avx512"
std::string_view ToString(Isa isa);

template <Isa isa>
using IsaTag = std::integral_constant<Isa, isa>;

/// Calls `visit(IsaTag<get_isa()>{})`.
template <typename Visitor>
decltype(auto) VisitIsa(Visitor&& visit) {
#if defined(__x86_64__)
  const Isa isa = get_isa();
  if (isa == Isa::AVX2) return visit(IsaTag<Isa::AVX2>{});
  if (isa == Isa::AVX512) return visit(IsaTag<Isa::AVX512>{});
#endif
  return visit(IsaTag<Isa::BASELINE>{});
}

}  // namespace phi
