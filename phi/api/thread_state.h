#pragma once

#include "phi/api/spare_tensors.h"

namespace phi {

class Context;
class Recorder;

/// What scopes have set for the calling thread, and its spares. It is one object because each
/// look-up of a thread-local in a shared library is a function call.
struct ThreadState {
  const Context* context;
  Recorder* recorder;
  SpareTensors spares;
};

extern constinit thread_local ThreadState thread_state;

/// The context of threads that have no `ContextGuard`.
const Context& DefaultContext();

}  // namespace phi
