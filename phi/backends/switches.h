#pragma once

#include "phi/core/export.h"

// Switches for the whole process. Each starts off, unless its environment variable is 1.

namespace phi {

/// Makes GPU ops give the same bits for the same inputs, as CPU ops always do. `PHI_DETERMINISTIC`
PHI_API bool get_deterministic();
PHI_API void set_deterministic(bool on);

/// Makes an op that has no GPU kernel for its inputs run on CPU copies of them, with one warning
/// for each such op, instead of failing. `PHI_CPU_FALLBACK`
PHI_API bool get_cpu_fallback();
PHI_API void set_cpu_fallback(bool on);

}  // namespace phi
