// Runs examples/mini_framework, and prints what it observes as YAML. test_mini_framework.py judges.

#include <phi/phi.h>

#include <filesystem>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <latch>
#include <memory>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include "autograd.h"
#include "classifier.h"
#include "heap_watch.h"
#include "resources.h"
#include "workloads.h"

namespace {

namespace fs = std::filesystem;

constexpr size_t kPlenty = size_t{1} << 30;

struct Host {
  Host(size_t capacity, int threads, uint64_t seed)
      : arena(std::make_shared<mini::Arena>(capacity)),
        workers(std::make_shared<mini::Workers>(threads)),
        context({.allocator = arena, .thread_pool = workers, .seed = seed}) {}

  std::shared_ptr<mini::Arena> arena;
  std::shared_ptr<mini::Workers> workers;
  phi::Context context;
};

int64_t CountThreads() { return std::distance(fs::directory_iterator("/proc/self/task"), {}); }

// The data, and the parameters before and after each of a few steps.
void SaveTraining(const fs::path& folder) {
  const Host host(kPlenty, 2, 1);
  const phi::ContextGuard guard(host.context);
  const mini::Corpus corpus(1000);
  const phi::Tensor features = corpus.Features();
  phi::io::save(folder / "features.npz", features);
  phi::io::save(folder / "labels.npy", corpus.Labels());
  const size_t before = host.arena->usage().total;
  mini::Classifier classifier(1, 0);
  std::cout << "bytes_for_classifier: " << host.arena->usage().total - before << "\nlosses:\n";
  for (int step = 0; step < 3; ++step) {
    for (int i = 0; const mini::Variable& parameter : classifier.parameters()) {
      const std::string name = std::to_string(step) + "_" + std::to_string(i++) + ".npy";
      phi::io::save(folder / name, parameter.value());
    }
    std::cout << "- " << classifier.Train(features, corpus.Labels()) << '\n';
  }
  const float* values = phi::sparse::values(features).data<const float>();
  std::cout << "shares_values: " << (values == corpus.weights.data()) << '\n';
}

// x is used three times, twice within one list, and one output has no gradient.
void PrintSharedUse() {
  const mini::Variable x(phi::tensor<float>({1, 2, 3}), true);
  mini::Tape tape;
  const mini::Variable twice = tape("concat", {{x, x}});
  const mini::VariableLists parts = tape.Apply("split", {{twice}}, {{"sections", {1, 3, 2}}});
  tape.Backward(tape("multiply", {{parts[0][1]}, {x}}));
  std::cout << "grad:\n";
  for (const float grad : x.TakeGrad().to_vector<float>()) std::cout << "- " << grad << '\n';
}

// Often enough for the kernels to build their caches.
void Repeat(const Workload& workload) {
  for (int i = 0; i < 4; ++i) {
    auto [outputs, pullback] = phi::vjp(workload.op, workload.inputs, workload.attributes);
    pullback(outputs);
  }
}

void PrintResources(bool lends) {
  const Host host(kPlenty, 3, 1);
  const int64_t threads = CountThreads();
  const phi::ContextGuard guard(lends ? host.context : phi::Context());
  const auto observe = [&](const std::string& name, const std::function<void()>& work) {
    const size_t before = host.arena->usage().total;
    TakeHeapUse();
    work();
    const HeapUse heap = TakeHeapUse();
    std::cout << "  " << name << ": {largest: " << heap.largest << ", heap: " << heap.total
              << ", arena: " << host.arena->usage().total - before << "}\n";
  };
  std::cout << "memory:\n";
  {
    const mini::Corpus corpus(20'000);
    mini::Classifier classifier(1, 0.5);
    phi::op_names();  // The registry fills itself on first use.
    observe("training", [&] {
      const phi::Tensor features = corpus.Features();
      for (int step = 0; step < 6; ++step) classifier.Train(features, corpus.Labels());
    });
  }
  for (const Workload& workload : Workloads()) observe(workload.name, [&] { Repeat(workload); });
  std::cout << "new_threads: " << CountThreads() - threads << "\njobs: " << host.workers->num_jobs()
            << "\nleft: " << host.arena->usage().live << '\n';
}

// All that can be seen of a training run, once `start` lets it go.
std::string TrainOn(const Host& host, std::latch& start) {
  std::ostringstream seen;
  seen << std::setprecision(9) << "{losses: [";
  std::string failure;
  const mini::Corpus corpus(4000);
  start.arrive_and_wait();
  try {
    const phi::ContextGuard guard(host.context);
    const phi::Tensor features = corpus.Features();
    mini::Classifier classifier(1, 0.5);
    for (int step = 0; step < 30; ++step)
      seen << classifier.Train(features, corpus.Labels()) << ',';
  } catch (const phi::Error& error) {
    failure = error.what();
  }
  seen << "], failure: " << std::quoted(failure) << ", bytes: " << host.arena->usage().total
       << ", left: " << host.arena->usage().live << ", jobs: " << host.workers->num_jobs() << '}';
  return seen.str();
}

// The last host has too little memory.
std::vector<Host> Hosts() { return {{kPlenty, 2, 1}, {kPlenty, 3, 2}, {2 << 20, 2, 3}}; }

void PrintNeighbours() {
  std::cout << "alone:\n";
  for (const Host& host : Hosts()) {
    std::latch start(1);
    std::cout << "- " << TrainOn(host, start) << '\n';
  }
  const std::vector<Host> hosts = Hosts();
  std::vector<std::string> seen(hosts.size());
  {
    std::latch start(std::ssize(hosts));
    std::vector<std::jthread> threads(hosts.size());
    for (size_t i = 0; i < hosts.size(); ++i) {
      threads[i] = std::jthread([&, i] { seen[i] = TrainOn(hosts[i], start); });
    }
  }
  std::cout << "together:\n";
  for (const std::string& one : seen) std::cout << "- " << one << '\n';
  std::cout << "default_draws: " << phi::Context::current().generator().offset() << '\n';
}

}  // namespace

int main(int count, char** arguments) try {
  const std::string what = count > 1 ? arguments[1] : "";
  std::cout << std::boolalpha << std::setprecision(9);
  if (what == "training") SaveTraining(fs::current_path());
  if (what == "shared-use") PrintSharedUse();
  if (what == "lent" || what == "defaults") PrintResources(what == "lent");
  if (what == "neighbours") PrintNeighbours();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
