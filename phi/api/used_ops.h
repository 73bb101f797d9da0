#pragma once

#include <string>
#include <vector>

#include "phi/core/export.h"

namespace phi {

/// Those of phi's own ops and gradients that this process has run or recorded, sorted: what
/// `PHI_OPS` must list for it. With `PHI_PRINT_OPS=1` in the environment, it is printed at exit.
PHI_API std::vector<std::string> used_ops();

}  // namespace phi
