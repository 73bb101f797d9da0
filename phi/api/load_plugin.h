#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "phi/core/export.h"

namespace phi {

struct LoadedPlugin {
  /// The names that it added to the registry.
  std::vector<std::string> added_ops;
  /// The ops of which it replaced a kernel.
  std::vector<std::string> changed_ops;
};

/// Loads a library that was written with `PHI_PLUGIN`, for the rest of the process. Other threads
/// may be running ops. If any part of it is refused, this throws and nothing has changed.
PHI_API LoadedPlugin load_plugin(const std::filesystem::path& path);

}  // namespace phi
