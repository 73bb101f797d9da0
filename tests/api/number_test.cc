#include <gtest/gtest.h>
#include <phi/phi.h>

#include "tests/matchers.h"

namespace phi::test {
namespace {

TEST(Numbers, AreNotNarrowedBeforeTheArithmetic) {
  EXPECT_TRUE(Holds(tensor<float16>({0.5F}) * 70000, {1}, {35008}, DataType::FLOAT16));
  EXPECT_TRUE(Holds(tensor<float16>({1024.0F}, {}) / 131072, {}, {0.0078125}, DataType::FLOAT16));
  EXPECT_TRUE(Holds(tensor<uint8_t>({200}) / 256, {1}, {0}, DataType::UINT8));
  EXPECT_TRUE(Holds(tensor<int8_t>({100}) / 200, {1}, {0}, DataType::INT8));
  EXPECT_TRUE(Holds(tensor<uint8_t>({200}) + 300, {1}, {244}, DataType::UINT8));
}

}  // namespace
}  // namespace phi::test
