#include "phi/api/used_ops.h"

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>
#include <string_view>

#include "phi/api/invocation.h"
#include "phi/core/fork_safety.h"

namespace phi {
namespace {

void PrintUsedOps() {
  std::fputs(Concat("-DPHI_OPS=\"", Join(used_ops(), ";"), "\"\n").c_str(), stderr);
}

struct UsedOps {
  // Never destroyed: global destructors may still run ops.
  static UsedOps& Get() {
    static auto* const used = new UsedOps;
    return *used;
  }

  UsedOps() {
    const char* setting = std::getenv("PHI_PRINT_OPS");
    if (setting != nullptr && std::string_view(setting) == "1") std::atexit(PrintUsedOps);
  }

  std::mutex mutex;
  std::set<std::string_view> names;
};

}  // namespace

void NoteFirstCall(const OpDef& op) {
  UsedOps& used = UsedOps::Get();
  const ForkSafeLock lock(used.mutex);
  used.names.insert(op.name);
  op.awaits_first_call.store(false, std::memory_order_relaxed);
}

std::vector<std::string> used_ops() {
  UsedOps& used = UsedOps::Get();
  const ForkSafeLock lock(used.mutex);
  return {used.names.begin(), used.names.end()};
}

void detail::FailLeftOut(const Frame& /*frame*/) {
  Fail("this build of phi leaves it out; add it to PHI_OPS");
}

}  // namespace phi
