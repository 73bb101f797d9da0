#include "python/extension/openmp.h"

#include <dlfcn.h>
#include <nanobind/stl/string.h>

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "python/extension/scopes.h"

namespace phi::python {
namespace {

// What GCC compiles a parallel region to. LLVM's and Intel's runtimes have these functions too.
struct OpenMp {
  void (*parallel)(void (*body)(void*), void* data, unsigned num_threads, unsigned flags) = nullptr;
  int (*thread_number)() = nullptr;
};

// As the dynamic linker binds them for `library`: global symbols come before its own dependencies'.
OpenMp OpenMpOf(const std::string& library) {
  void* loaded = dlopen(library.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  for (void* scope : {RTLD_DEFAULT, loaded}) {
    void* parallel = dlsym(scope, "GOMP_parallel");
    void* thread_number = dlsym(scope, "omp_get_thread_num");
    if (parallel == nullptr || thread_number == nullptr) continue;
    return {reinterpret_cast<decltype(OpenMp::parallel)>(parallel),
            reinterpret_cast<decltype(OpenMp::thread_number)>(thread_number)};
  }
  return {};
}

class OpenMpPool final : public ThreadPool {
 public:
  OpenMpPool(OpenMp runtime, int num_threads) : runtime_(runtime), num_threads_(num_threads) {}

  int num_threads() const override { return num_threads_; }

  // Each thread starts on the share that a static schedule gives it, which the host's loops have
  // left in its cache, and then helps the others. The team may turn out smaller than asked.
  void run(int num_tasks, FunctionRef<void(int)> task) override {
    std::vector<Share> shares(num_threads_);
    for (int64_t i = 0; i < num_threads_; ++i) {
      shares[i].next = static_cast<int>(i * num_tasks / num_threads_);
      shares[i].end = static_cast<int>((i + 1) * num_tasks / num_threads_);
    }
    auto work = [&] {
      const int own = runtime_.thread_number();
      for (int step = 0; step < num_threads_; ++step) {
        Share& share = shares[(own + step) % num_threads_];
        for (int i = share.next++; i < share.end; i = share.next++) task(i);
      }
    };
    // Always the whole team: libgomp ends the threads that a smaller one leaves over.
    runtime_.parallel([](void* data) { (*static_cast<decltype(work)*>(data))(); }, &work,
                      num_threads_, 0);
  }

 private:
  struct alignas(128) Share {
    std::atomic<int> next;
    int end = 0;
  };

  OpenMp runtime_;
  int num_threads_;
};

void EnterOpenMp(const OpenMp& runtime, int num_threads) {
  const Context& current = Context::current();
  if (runtime.parallel == nullptr) return EnterScope(current);
  EnterScope(current.with_thread_pool(std::make_shared<OpenMpPool>(runtime, num_threads)));
}

}  // namespace

void BindOpenMp(nb::module_& module) {
  nb::class_<OpenMp>(module, "OpenMp", "The OpenMP runtime that a loaded library uses, if any.")
      .def(nb::new_(&OpenMpOf))
      .def("enter", &EnterOpenMp,
           "Runs this thread's kernels on its threads, until `leave_scope`.");
}

}  // namespace phi::python
