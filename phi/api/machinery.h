#pragma once

// The call machinery is in `detail`, since generated code needs it installed and users must not
// lean on it. phi's own sources include this to name it plainly.

#include "phi/api/arguments.h"
#include "phi/api/call.h"
#include "phi/api/op_def.h"

namespace phi {
using namespace detail;
}
