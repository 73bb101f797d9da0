#include "phi/kernels/creation/tabulate.h"

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"
#include "phi/kernels/cpu/philox.h"

namespace phi {
namespace {

constexpr int64_t kGrainBlocks = 8;

// The rule is taken by value, so that no store can change it.
template <typename Element>
void WriteBlock(cpu::BlockRange range, Element element, DenseTensor* out) {
  cpu::ComputeBlock<decltype(element(0))> block(range);
  auto* values = block.Overwrite(out);
  for (int64_t i = 0; i < range.count; ++i) values[i] = element(i);
  block.Write(values, out);
}

}  // namespace

void Tabulate(const CPUContext& ctx, const PositionRule& rule, DenseTensor* out) {
  cpu::ForEachBlock(ctx, out->numel(), kGrainBlocks, [&](cpu::BlockRange range) {
    const auto write = [&](auto at) {
      WriteBlock(range, [=](int64_t i) { return at(range.first + i); }, out);
    };
    std::visit(write, rule);
  });
}

void Tabulate(const CPUContext& ctx, PhiloxCounter counter, const DrawRule& rule,
              DenseTensor* out) {
  cpu::ForEachBlock(ctx, out->numel(), kGrainBlocks, [&](cpu::BlockRange range) {
    alignas(64) uint64_t draws[cpu::kBlockSize];
    PhiloxCounter first = counter;
    first.index += range.first / kDrawsPerCounter<uint64_t>;
    VisitIsa([&](auto isa) { cpu::RunPhilox<isa>(first, 2 * range.count, draws); });
    const auto write = [&](auto shape) {
      WriteBlock(range, [shape, &draws](int64_t i) { return shape(draws[i]); }, out);
    };
    std::visit(write, rule);
  });
}

}  // namespace phi
