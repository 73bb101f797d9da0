#pragma once

#include <memory>

#include "phi/backends/context_base.h"
#include "phi/backends/cpu/thread_pool.h"
#include "phi/core/export.h"

namespace phi {

/// What a CPU kernel gets its memory, threads and random numbers from.
class PHI_API CPUContext : public ContextBase {
 public:
  /// Null stands for the default, which for `generator` is a new one.
  explicit CPUContext(const std::shared_ptr<Allocator>& allocator = nullptr,
                      std::shared_ptr<ThreadPool> thread_pool = nullptr,
                      std::shared_ptr<Generator> generator = nullptr);

  const std::shared_ptr<ThreadPool>& thread_pool() const { return thread_pool_; }

 private:
  std::shared_ptr<ThreadPool> thread_pool_;
};

}  // namespace phi
