#include "phi/core/fork_safety.h"

#include <pthread.h>

namespace phi {
namespace {

// Every lock shares it. A waiting `fork` holds no new one up, which is what lets them nest.
pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER;
constinit std::mutex allocator_mutex;

void Before() {
  pthread_rwlock_wrlock(&gate);
  allocator_mutex.lock();
}

void InParent() {
  allocator_mutex.unlock();
  pthread_rwlock_unlock(&gate);
}

void InChild() {
  allocator_mutex.unlock();
  pthread_rwlock_init(&gate, nullptr);  // It counts waiters that the child does not have.
}

[[maybe_unused]] const int kWatching = pthread_atfork(&Before, &InParent, &InChild);

}  // namespace

ForkSafeLock::ForkSafeLock(std::mutex& mutex) : mutex_(mutex) {
  pthread_rwlock_rdlock(&gate);
  mutex_.lock();
}

ForkSafeLock::~ForkSafeLock() {
  mutex_.unlock();
  pthread_rwlock_unlock(&gate);
}

std::mutex& AllocatorMutex() { return allocator_mutex; }

}  // namespace phi
