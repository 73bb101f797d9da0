#include "phi/ops/optimiser.h"

#include <gmock/gmock.h>

#include <optional>

#include "phi/ops/creation.h"
#include "phi/ops/shape.h"
#include "tests/matchers.h"

namespace phi {
namespace {

using testing::Each;
using testing::FloatNear;

class Adam : public testing::Test {
 protected:
  void Step(Tensor& moment1, Tensor& moment2) {
    std::optional<Tensor> none;
    adam_(param_, ones({2, 3}), full({}, 0.25), moment1, moment2, none, beta1_pow_, beta2_pow_,
          none);
  }

  Tensor param_ = ones({2, 3});
  Tensor beta1_pow_ = full({}, 0.9);
  Tensor beta2_pow_ = full({}, 0.999);
};

TEST_F(Adam, RefusesOneTensorAsBothMomentsAndChangesNothing) {
  for (Tensor moment : {zeros({2, 3}), transpose(zeros({3, 2}), {1, 0})}) {
    EXPECT_REFUSED(Step(moment, moment), "moment1 and moment2 overlap");
    EXPECT_THAT(moment.to_vector<float>(), Each(0));
    EXPECT_THAT(param_.to_vector<float>(), Each(1));
  }
}

TEST_F(Adam, TakesMomentsThatInterleaveInOneArray) {
  const Tensor both = zeros({2, 3, 2});
  Tensor moment1(both.as<DenseTensor>().Strided({2, 3}, {6, 2}, 0));
  Tensor moment2(both.as<DenseTensor>().Strided({2, 3}, {6, 2}, 1));
  Step(moment1, moment2);
  EXPECT_THAT(moment1.to_vector<float>(), Each(FloatNear(0.1, 1e-7)));
  EXPECT_THAT(moment2.to_vector<float>(), Each(FloatNear(0.001, 1e-7)));
  EXPECT_THAT(param_.to_vector<float>(), Each(FloatNear(0.75, 1e-6)));
}

}  // namespace
}  // namespace phi
