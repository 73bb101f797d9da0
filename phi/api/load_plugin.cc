#include "phi/api/load_plugin.h"

#include <dlfcn.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <mutex>
#include <set>
#include <system_error>
#include <utility>

#include "phi/api/plugin.h"
#include "phi/api/registry.h"
#include "phi/api/replacement.h"

namespace phi {
namespace {

// Releases that differ only after the second dot have one binary interface.
std::string_view InterfaceOf(std::string_view version) {
  return version.substr(0, version.find('.', version.find('.') + 1));
}

// The loader would run the library's constructors, or fail on a symbol that says little.
void RequireThisVersion(const std::filesystem::path& path) {
  constexpr std::string_view kStamp = "phi plug-in for version ";
  std::ifstream file(path, std::ios::binary);
  if (!file) Fail(std::generic_category().message(errno));
  for (std::string text; std::getline(file, text, '\0');) {
    const size_t found = text.rfind(kStamp);
    if (found == std::string::npos || found + kStamp.size() == text.size()) continue;
    const std::string_view version = std::string_view(text).substr(found + kStamp.size(), 20);
    if (InterfaceOf(version) == InterfaceOf(PHI_VERSION)) return;
    Fail("it was built for phi ", version, ", and this is phi " PHI_VERSION "; build it again");
  }
  Fail("it is no plug-in: one of its sources must use PHI_PLUGIN");
}

struct Unload {
  void operator()(void* library) const { dlclose(library); }
};

}  // namespace

const void* detail::LibraryIdentity() {
  static char identity;
  return &identity;
}

class PluginLoader {
 public:
  // Never destroyed, as the libraries are never unloaded.
  static PluginLoader& Get() {
    static auto* const loader = new PluginLoader;
    return *loader;
  }

  LoadedPlugin Load(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path file = std::filesystem::canonical(path, error);
    if (error) Fail(error.message());
    if (!std::filesystem::is_regular_file(file, error)) Fail("it is not a file");
    RequireThisVersion(file);

    const std::lock_guard lock(mutex_);
    std::unique_ptr<void, Unload> library(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!library) Fail(dlerror());
    if (loaded_.contains(library.get())) Fail("it is loaded already");
    const Plugin plugin = Describe(library.get());
    std::vector<Checked> kernels = Check(plugin, file.string());

    LoadedPlugin loaded;
    for (const OpDef* op : plugin.ops_) loaded.added_ops.emplace_back(op->name);
    for (const Plugin::Kernel& kernel : plugin.kernels_) {
      if (std::ranges::count(loaded.changed_ops, kernel.op) == 0)
        loaded.changed_ops.push_back(kernel.op);
    }
    RegisterOps(plugin.ops_);
    for (auto& [op, replacement] : kernels) {
      replacement->next = op->replacements.load(std::memory_order_relaxed);
      op->replacements.store(replacement.release(), std::memory_order_release);
    }
    loaded_.insert(library.release());
    return loaded;
  }

 private:
  struct Checked {
    const OpDef* op;
    std::unique_ptr<Replacement> replacement;
  };

  static Plugin Describe(void* library) {
    const auto* entry = static_cast<const detail::PluginEntry*>(dlsym(library, "phi_plugin"));
    if (entry == nullptr) Fail("it does not export phi_plugin, which PHI_PLUGIN defines");
    if (entry->library() != detail::LibraryIdentity()) {
      Fail("it has a copy of phi of its own; it and the program must link one shared libphi");
    }
    Plugin plugin;
    try {
      entry->describe(plugin);
    } catch (const std::exception& error) {
      Fail(error.what());  // The exception's own code is about to be unloaded.
    } catch (...) {
      Fail("it threw something that is no std::exception");
    }
    return plugin;
  }

  static std::vector<Checked> Check(const Plugin& plugin, const std::string& file) {
    std::vector<Checked> checked;
    checked.reserve(plugin.kernels_.size());
    for (const Plugin::Kernel& kernel : plugin.kernels_) {
      const auto own = std::ranges::find(plugin.ops_, kernel.op, &OpDef::name);
      const OpDef& op = own != plugin.ops_.end() ? **own : find_op(kernel.op).definition();
      const Variant* variant = VariantWithSignature(op, kernel.backend, kernel.slots);
      if (kernel.dtype == DataType::UNDEFINED) Fail("the kernel for ", op.name, " has no dtype");
      const std::string which =
          Concat("the ", kernel.dtype, ' ', kernel.backend, " kernel of ", op.name);
      if (const Replacement* first = FindReplacement(op, variant, kernel.backend, kernel.dtype)) {
        Fail(which, " is already replaced, by '", first->plugin, "'");
      }
      for (const auto& [earlier_op, earlier] : checked) {
        if (earlier_op == &op && earlier->IsFor(variant, kernel.backend, kernel.dtype))
          Fail("it replaces ", which, " twice");
      }
      checked.push_back({&op, std::make_unique<Replacement>(Replacement{
                                  variant, kernel.backend, kernel.dtype, kernel.run, file})});
    }
    return checked;
  }

  std::recursive_mutex mutex_;  // A plug-in may load those that it needs.
  std::set<void*> loaded_;
};

LoadedPlugin load_plugin(const std::filesystem::path& path) try {
  return PluginLoader::Get().Load(path);
} catch (const Error& error) {
  Fail("load_plugin: '", path.string(), "': ", error.what());
}

}  // namespace phi
