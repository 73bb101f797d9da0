#pragma once

// The kit for writing a plug-in: a shared library that `phi::load_plugin` loads.
//
//   PHI_PLUGIN(plugin) {
//     plugin.add_ops(my::op_definitions());
//     plugin.replace_kernel<MyRelu>("relu", phi::DataType::FLOAT32);
//   }

#include "phi/api/plugin.h"
#include "phi/kernel.h"
