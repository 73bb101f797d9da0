#include "phi/api/context.h"

#include <utility>

namespace phi {
namespace {

constinit thread_local const Context* guarded_context = nullptr;

}  // namespace

Context::Context(ContextOptions options)
    : cpu_(std::move(options.allocator), std::move(options.thread_pool),
           options.seed ? std::make_shared<Generator>(*options.seed) : nullptr),
      stream_(options.stream) {}

const Context& Context::current() {
  if (guarded_context != nullptr) return *guarded_context;
  // Never destroyed: global destructors may still run ops.
  static const auto* const default_context = new Context;
  return *default_context;
}

ContextGuard::ContextGuard(Context context)
    : context_(std::move(context)), outer_(std::exchange(guarded_context, &context_)) {}

ContextGuard::~ContextGuard() { guarded_context = outer_; }

}  // namespace phi
