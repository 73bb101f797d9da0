#include "python/extension/gil.h"

#include <unistd.h>

namespace phi::python {

void ReleasedGil::Reacquire() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    WaitForProcessExit();
  }
}

void WaitForProcessExit() {
  while (true) pause();
}

}  // namespace phi::python
