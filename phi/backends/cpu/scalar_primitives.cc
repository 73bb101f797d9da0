#include "phi/backends/cpu/scalar_primitives.h"

namespace phi::scalar {

void FailDivisionByZero() { Fail("integer division by zero"); }

}  // namespace phi::scalar
