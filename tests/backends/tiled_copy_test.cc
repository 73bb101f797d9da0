#include "phi/backends/cpu/tiled_copy.h"

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

// Copies by tiles, and compares what the strides of each side lead to.
void ExpectTiledCopy(const Tensor& source, const Tensor& target) {
  DenseTensor written = target.as<DenseTensor>();
  ASSERT_TRUE(cpu::TryTiledCopy(Context::current().cpu(), source.as<DenseTensor>(), &written));
  EXPECT_TRUE(Holds(target, source.shape(), NumbersOf(source), target.dtype()));
}

TEST(TiledCopy, TransposesEveryElementSizeWithRaggedEdges) {
  for (const DataType dtype : {INT8, INT16, FLOAT32, FLOAT64, COMPLEX128}) {
    for (const Shape& shape : {Shape{16, 16}, Shape{131, 147}, Shape{3, 6001}, Shape{6001, 3}}) {
      const Tensor x = Whole(shape, dtype);
      ExpectTiledCopy(Arranged(x, Order::kColumnMajor), Whole(shape, dtype, 2));
      ExpectTiledCopy(x, Arranged(Whole(shape, dtype, 2), Order::kColumnMajor));
    }
  }
}

TEST(TiledCopy, FollowsAnyPermutationAndConverts) {
  const Tensor x = Whole({3, 67, 2, 70});
  std::vector perm = {0, 1, 2, 3};
  do {
    if (perm.back() == 3) continue;
    const Tensor moved = transpose(x, perm);
    ExpectTiledCopy(moved, Whole(moved.shape(), FLOAT64, 2));
  } while (std::next_permutation(perm.begin(), perm.end()));
}

TEST(TiledCopy, TakesReversedAndRepeatedAxesAndLeavesGapsAlone) {
  const Tensor source = View(Noise({40 * 30}), {2, 30, 40}, {0, 1, -30}, 39 * 30);
  const Tensor room = Make({60, 41}, Numbers(60 * 41, 9));
  ExpectTiledCopy(source, View(room, {2, 30, 40}, {30 * 41, 41, 1}));
  EXPECT_TRUE(Holds(View(room, {60}, {41}, 40), {60}, Numbers(60, 9)));
}

TEST(TiledCopy, ServesCopyOnAnyNumberOfThreads) {
  const Tensor x = Arranged(Noise({300, 500}), Order::kColumnMajor);
  EXPECT_TRUE(SameBits(x.clone(), x));
  EXPECT_TRUE(IgnoresThreadCount([&] { return x.clone(); }));
}

}  // namespace
}  // namespace phi::test
