#pragma once

// A sample of all that the library does, for tests that put it under strain.

#include <functional>
#include <string>
#include <vector>

#include "phi/api/tensor.h"

namespace phi::test {

struct Job {
  std::string name;
  /// Gives the same bits each time. Its copies share their inputs, patterns and plans.
  std::function<Tensor()> run;
};

/// On inputs with this many rows, made with the current context.
std::vector<Job> Workload(int64_t rows);

}  // namespace phi::test
