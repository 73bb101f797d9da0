#include "phi/api/context.h"

#include <utility>

#include "phi/api/thread_state.h"

namespace phi {

constinit thread_local ThreadState thread_state{};

Context::Context(ContextOptions options)
    : cpu_(std::move(options.allocator), std::move(options.thread_pool),
           options.seed ? std::make_shared<Generator>(*options.seed) : nullptr),
      stream_(options.stream) {}

const Context& Context::current() {
  const Context* guarded = thread_state.context;
  return guarded != nullptr ? *guarded : DefaultContext();
}

const Context& DefaultContext() {
  // Never destroyed: global destructors may still run ops.
  static const auto* const default_context = new Context;
  return *default_context;
}

ContextGuard::ContextGuard(Context context)
    : context_(std::move(context)), outer_(std::exchange(thread_state.context, &context_)) {}

ContextGuard::~ContextGuard() { thread_state.context = outer_; }

}  // namespace phi
