#include <gtest/gtest.h>

#include "phi/api/from_memory.h"
#include "phi/ops/creation.h"
#include "phi/ops/random.h"
#include "tests/matchers.h"

namespace phi {
namespace {

TEST(DropoutGrad, ScalesWhereTheCallersMaskIsNotZero) {
  const Tensor mask = tensor<uint8_t>({1, 0, 255, 0, 0, 1, 1, 0, 7}, {9});
  EXPECT_TRUE(test::Holds(dropout_grad(mask, ones({9}), 0.75), {9}, {4, 0, 4, 0, 0, 4, 4, 0, 4}));
}

TEST(DropoutGrad, RefusesAMaskThatDoesNotFit) {
  EXPECT_REFUSED(dropout_grad(ones({2}, DataType::UINT8), ones({3})),
                 "mask must have the shape of out_grad");
  EXPECT_REFUSED(dropout_grad(ones({3}), ones({3})), "mask must be uint8, and is float32");
}

}  // namespace
}  // namespace phi
