#include "phi/backends/cpu/isa.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>

#include "phi/core/error.h"

namespace phi {
namespace {

Isa InitialIsa() {
  const std::vector<Isa> isas = supported_isas();
  const char* setting = std::getenv("PHI_ISA");
  if (setting == nullptr || *setting == '\0') return isas.back();
  for (const Isa isa : isas) {
    if (ToString(isa) == setting) return isa;
  }
  Fail("PHI_ISA is '", setting, "', and this processor runs ", Enumerate(isas));
}

std::atomic<Isa>& CurrentIsa() {
  static std::atomic<Isa> current = InitialIsa();
  return current;
}

}  // namespace

std::vector<Isa> supported_isas() {
  std::vector<Isa> isas = {Isa::BASELINE};
#if defined(__x86_64__)
  __builtin_cpu_init();  // We may be running before the constructor that would call it.
  if (!__builtin_cpu_supports("sse4.2")) Fail("phi needs a processor with SSE4.2");
  // Every processor with these three also has F16C.
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") ||
      !__builtin_cpu_supports("bmi2")) {
    return isas;
  }
  isas.push_back(Isa::AVX2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    isas.push_back(Isa::AVX512);
  }
#endif
  std::erase_if(isas, [](Isa isa) { return isa > kMaxIsa; });
  return isas;
}

Isa get_isa() { return CurrentIsa().load(std::memory_order_relaxed); }

void set_isa(Isa isa) {
  const std::vector<Isa> isas = supported_isas();
  if (std::find(isas.begin(), isas.end(), isa) == isas.end()) {
    Fail("set_isa: this processor runs ", Enumerate(isas), ", not ", isa);
  }
  CurrentIsa() = isa;
}

std::string_view ToString(Isa isa) {
  static constexpr std::array<std::string_view, 3> kNames = {"baseline", "avx2", "avx512"};
  return kNames.at(static_cast<size_t>(isa));
}

}  // namespace phi
