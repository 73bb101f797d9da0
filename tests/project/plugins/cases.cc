// One plug-in for many tests: the variable CASES says what it asks for. Each kernel gives something
// that the op's own would not.

#include <cases/api.h>
#include <phi/plugin.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>

namespace {

using phi::CPUContext;
using phi::DenseTensor;

void Weigh(const CPUContext& /*ctx*/, const DenseTensor& x, const DenseTensor& y,
           DenseTensor* out) {
  for (int64_t i = 0; i < out->numel(); ++i) {
    out->data<float>()[i] = x.data<float>()[i];
    out->data<float>()[i] += 10 * y.data<float>()[i];
  }
}

void FillWithAxis(const CPUContext& ctx, const DenseTensor& /*x*/, int axis, DenseTensor* out) {
  phi::Fill(ctx, axis, out);
}

void FillWithNnz(const CPUContext& ctx, const phi::SparseCsrTensor& x, const DenseTensor& /*y*/,
                 bool /*transpose_x*/, bool /*transpose_y*/, DenseTensor* out) {
  phi::Fill(ctx, x.nnz(), out);
}

void FillWithCount(const CPUContext& ctx, const std::vector<const DenseTensor*>& x,
                   const phi::Scalar& /*axis*/, DenseTensor* out) {
  phi::Fill(ctx, std::ssize(x), out);
}

}  // namespace

PHI_PLUGIN(plugin) {
  using enum phi::DataType;
  const char* cases = std::getenv("CASES");
  std::istringstream words(cases != nullptr ? cases : "");
  for (std::string word; words >> word;) {
    if (word == "ops") plugin.add_ops(cases::op_definitions());
    if (word == "add") plugin.replace_kernel<Weigh>("add", FLOAT32);
    if (word == "softmax") plugin.replace_kernel<FillWithAxis>("softmax", FLOAT32);
    if (word == "int_softmax") plugin.replace_kernel<FillWithAxis>("softmax", INT32);
    if (word == "csr") plugin.replace_kernel<FillWithNnz>("sparse.matmul", FLOAT32);
    if (word == "concat") plugin.replace_kernel<FillWithCount>("concat", FLOAT32);
    if (word == "signature") plugin.replace_kernel<Weigh>("softmax", FLOAT32);
    if (word == "composite") plugin.replace_kernel<Weigh>("linear", FLOAT32);
    if (word == "unknown") plugin.replace_kernel<Weigh>("sofmax", FLOAT32);
    if (word == "throws") throw std::runtime_error("there is no licence");
  }
}
