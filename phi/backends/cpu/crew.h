#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "phi/core/function_ref.h"

namespace phi::cpu {

/// Worker threads that help one caller at a time.
///
/// Each hand, the caller being the first, is dealt a contiguous run of the tasks, so a repeated
/// call finds its data in the same core's cache. A hand that finishes takes over what others have
/// not started. The caller therefore never waits for a worker that is asleep or has no processor.
class Crew {
 public:
  Crew();
  ~Crew();

  /// Runs all tasks on up to `hands` threads. Returns false, having run none, if the crew is busy.
  bool TryRun(int hands, int num_tasks, FunctionRef<void(int)> task);

 private:
  struct Hand;

  int Hire(int hands);
  void Serve(Hand& hand, int position);
  void Work(int position, int hands, FunctionRef<void(int)> task);

  std::vector<std::unique_ptr<Hand>> hands_;
  alignas(128) std::atomic<bool> busy_ = false;
};

}  // namespace phi::cpu
