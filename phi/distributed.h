#pragma once

// Ops across the processes of an MPI job. Link `phi::distributed`.

#include "phi/distributed/api.h"
#include "phi/distributed/rings.h"
#include "phi/phi.h"
