#include "phi/program/plan.h"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <ostream>
#include <utility>

#include "phi/core/fork_safety.h"
#include "phi/program/listing.h"
#include "phi/program/workspace.h"

namespace phi {

using program::Workspace;

// Each run takes an idle workspace, or makes one, and puts it back when it is done.
class Plan::Workspaces {
 public:
  explicit Workspaces(std::shared_ptr<const program::Schedule> schedule)
      : schedule_(std::move(schedule)) {}

  std::vector<Tensor> Run(const TensorMap& inputs, const FunctionRef<void(size_t)>* after_step,
                          FunctionRef<void()> at_start) {
    std::unique_ptr<Workspace> workspace = Take();
    try {
      workspace->Bind(inputs);
    } catch (const Error& error) {
      PutBack(std::move(workspace), 0);
      Fail("run: ", error.what());
    }
    at_start();
    std::vector<Tensor> results = workspace->Run(after_step);
    const int64_t inferences = workspace->num_inferences();
    PutBack(std::move(workspace), inferences);
    return results;
  }

  int64_t num_inferences() {
    const ForkSafeLock lock(mutex_);
    return num_inferences_;
  }

 private:
  // Of those that suit other contexts, a few are kept.
  std::unique_ptr<Workspace> Take() {
    std::unique_ptr<Workspace> taken;
    if (const ForkSafeLock lock(mutex_); !idle_.empty()) {
      const auto suited =
          std::find_if(idle_.rbegin(), idle_.rend(), std::mem_fn(&Workspace::SuitsCaller));
      const bool is_suited = suited != idle_.rend();
      if (is_suited || idle_.size() >= kKeptForOthers) {
        const auto found = is_suited ? std::prev(suited.base()) : idle_.begin();
        taken = std::move(*found);
        idle_.erase(found);
        if (is_suited) return taken;
      }
    }
    return std::make_unique<Workspace>(*schedule_);
  }

  void PutBack(std::unique_ptr<Workspace> workspace, int64_t inferences) {
    const ForkSafeLock lock(mutex_);
    num_inferences_ += inferences;
    idle_.push_back(std::move(workspace));
  }

  static constexpr size_t kKeptForOthers = 8;

  std::shared_ptr<const program::Schedule> schedule_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Workspace>> idle_;  // The last used is last.
  int64_t num_inferences_ = 0;
};

Plan::Plan(std::shared_ptr<const program::Schedule> schedule)
    : schedule_(std::move(schedule)), workspaces_(std::make_shared<Workspaces>(schedule_)) {}

std::vector<Tensor> Plan::run(const TensorMap& inputs) const {
  return workspaces_->Run(inputs, nullptr, [] {});
}

Profile Plan::profile(const TensorMap& inputs) const {
  using Clock = std::chrono::steady_clock;
  Profile profile;
  for (const program::Step& step : schedule_->steps)
    profile.kernels.push_back({schedule_->NameOf(step)});
  Clock::time_point start;
  double done = 0;
  const auto note = [&](size_t step) {
    synchronize();
    profile.kernels[step].start = done;
    done = std::chrono::duration<double>(Clock::now() - start).count();
    profile.kernels[step].seconds = done - profile.kernels[step].start;
  };
  const FunctionRef<void(size_t)> after_step = note;
  profile.outputs = workspaces_->Run(inputs, &after_step, [&] {
    synchronize();
    start = Clock::now();
  });
  return profile;
}

int64_t Plan::num_kernels() const { return std::ssize(schedule_->steps); }

int64_t Plan::num_infer_meta_calls() const { return workspaces_->num_inferences(); }

std::vector<FusedOp> Plan::fused_ops() const {
  std::vector<FusedOp> fused;
  for (const program::Step& step : schedule_->steps) {
    if (step.nodes.size() > 1) fused.push_back(FusedOp(schedule_, step));
  }
  return fused;
}

std::string ToString(const Plan& plan) { return program::TextOf(*plan.schedule_); }

std::ostream& operator<<(std::ostream& stream, const Plan& plan) {
  return stream << ToString(plan);
}

}  // namespace phi
