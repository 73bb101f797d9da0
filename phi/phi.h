#pragma once

// Everything that a program needs to use phi.

#include "phi/api.h"
#include "phi/api/context.h"
#include "phi/api/from_memory.h"
#include "phi/api/load_plugin.h"
#include "phi/api/operators.h"
#include "phi/api/placeholder.h"
#include "phi/api/registry.h"
#include "phi/api/tensor.h"
#include "phi/api/used_ops.h"
#include "phi/api/vjp.h"
#include "phi/backends/cpu/isa.h"
#include "phi/core/version.h"
#include "phi/io/matrix_market.h"
#include "phi/io/numpy.h"
#include "phi/program/program.h"
