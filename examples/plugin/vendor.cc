// A plug-in that adds an op, and brings its own float32 kernel for one of phi's.

#include <phi/plugin.h>
#include <vendor/api.h>

#include <algorithm>
#include <cstdio>

namespace {

void Relu(const phi::CPUContext& ctx, const phi::DenseTensor& x, phi::DenseTensor* out) {
  std::puts("the vendor's relu runs");
  const auto* source = x.data<float>();
  auto* target = out->data<float>();
  phi::parallel_for(ctx, x.numel(), 1 << 16, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) target[i] = std::max(source[i], 0.0F);
  });
}

}  // namespace

PHI_PLUGIN(plugin) {
  plugin.add_ops(vendor::op_definitions());
  plugin.replace_kernel<Relu>("relu", phi::DataType::FLOAT32);
}
