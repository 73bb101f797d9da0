// Generated from the op specs. Do not edit.

#pragma once

#include "phi/api/tensor.h"
#include "phi/ops/activation.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/elementary.h"
#include "phi/ops/indexing.h"
#include "phi/ops/joining.h"
#include "phi/ops/linear_algebra.h"
#include "phi/ops/reduction.h"
#include "phi/ops/selection.h"
#include "phi/ops/shape.h"
#include "phi/ops/slicing.h"
#include "phi/ops/softmax.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"
#include "phi/ops/sparse/pointwise.h"
#include "phi/ops/sparse/products.h"
