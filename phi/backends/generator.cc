#include "phi/backends/generator.h"

#include <random>

#include "phi/core/fork_safety.h"

namespace phi {
namespace {

uint64_t UnpredictableSeed() {
  std::random_device device;
  return std::uniform_int_distribution<uint64_t>()(device);
}

}  // namespace

Generator::Generator() : Generator(UnpredictableSeed()) {}

void Generator::Seed(uint64_t seed) {
  const ForkSafeLock lock(mutex_);
  seed_ = seed;
  offset_.store(0, std::memory_order_relaxed);
}

CounterRange Generator::Reserve(uint64_t count) {
  const ForkSafeLock lock(mutex_);
  return {seed_, offset_.fetch_add(count, std::memory_order_relaxed)};
}

}  // namespace phi
