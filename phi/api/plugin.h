#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "phi/api/kernel_signature.h"
#include "phi/api/registry.h"
#include "phi/core/export.h"
#include "phi/core/version.h"

namespace phi {

/// What a plug-in asks for. phi checks all of it before any takes effect.
class Plugin {
 public:
  /// Adds the ops of a `phi_add_ops` project: pass its `op_definitions()`.
  void add_ops(OpDefinitions ops) { ops_.insert(ops_.end(), ops.begin(), ops.end()); }

  /// Makes `kernel` the one that `op` runs for `dtype`. It takes a context, all the op's arguments
  /// and then its outputs, in the spec's order and in a kernel's types. The context's type says
  /// which back end it is for, and the tensors' types which formats.
  template <auto kernel>
  void replace_kernel(std::string_view op, DataType dtype) {
    using Signature = detail::KernelSignature<decltype(kernel)>;
    kernels_.push_back({std::string(op), dtype, Signature::kBackend, Signature::Slots(),
                        &Signature::template Run<kernel>});
  }

 private:
  friend class PluginLoader;

  struct Kernel {
    std::string op;
    DataType dtype;
    Backend backend;
    std::vector<detail::KernelSlot> slots;
    detail::FrameFunction run;
  };

  std::vector<const detail::OpDef*> ops_;
  std::vector<Kernel> kernels_;
};

namespace detail {

/// An address that tells one copy of phi in a process from another.
PHI_API const void* LibraryIdentity();

struct PluginEntry {
  /// Found in the file before it is loaded, so that no code for another version runs.
  const char* stamp;
  const void* (*library)();
  void (*describe)(Plugin& plugin);
};

}  // namespace detail
}  // namespace phi

/// The head of the one function, at global scope, that says what a plug-in holds.
#define PHI_PLUGIN(plugin)                                                     \
  namespace {                                                                  \
  struct PhiPlugin {                                                           \
    static void Describe(::phi::Plugin&);                                      \
  };                                                                           \
  }                                                                            \
  extern "C" PHI_API const ::phi::detail::PluginEntry phi_plugin = {           \
      "phi plug-in for version " PHI_VERSION, &::phi::detail::LibraryIdentity, \
      &PhiPlugin::Describe};                                                   \
  void PhiPlugin::Describe(::phi::Plugin&(plugin))
