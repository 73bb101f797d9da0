#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {

/// One timed run of a plan.
struct PHI_API Profile {
  struct Kernel {
    std::string name;
    double start = 0;  // In seconds since the run began.
    double seconds = 0;
  };

  /// As JSON, for chrome://tracing and Perfetto.
  void write_chrome_trace(std::ostream& stream) const;
  void write_chrome_trace(const std::filesystem::path& path) const;

  std::vector<Kernel> kernels;  // In the order that they ran.
  std::vector<Tensor> outputs;
};

/// A table of the time per op, the costliest first.
PHI_API std::string ToString(const Profile& profile);
PHI_API std::ostream& operator<<(std::ostream& stream, const Profile& profile);

}  // namespace phi
