#pragma once

#include <memory>

#include "phi/core/export.h"
#include "phi/core/function_ref.h"

namespace phi {

/// The threads that CPU kernels run on. A host framework implements this to lend its own.
class PHI_API ThreadPool {
 public:
  virtual ~ThreadPool() = default;

  /// How many tasks can run at once, the caller's included.
  virtual int num_threads() const = 0;

  /// Calls `task(i)` once for each i in [0, num_tasks), in any order and on any threads, and
  /// returns when all have finished. Tasks neither throw nor wait for each other. phi never calls
  /// `run` from inside a task, but threads that share a context call it at the same time.
  virtual void run(int num_tasks, FunctionRef<void(int)> task) = 0;
};

/// A pool of phi's own kind. Its threads start on first use, and start afresh in a forked child.
/// While it is busy, other callers run their tasks on their own thread.
PHI_API std::shared_ptr<ThreadPool> make_thread_pool(int num_threads);

/// The pool of contexts that name none.
PHI_API const std::shared_ptr<ThreadPool>& default_thread_pool();

/// The size of the default pool. It starts as `PHI_NUM_THREADS`, or else as the number of
/// processors that the process may use.
PHI_API int get_num_threads();
PHI_API void set_num_threads(int num_threads);

}  // namespace phi
