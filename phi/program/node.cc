#include "phi/program/node.h"

#include <bit>
#include <utility>

#include "phi/api/recorder.h"

namespace phi::program {

DataType Value::dtype() const {
  return std::has_single_bit(dtypes) ? static_cast<DataType>(std::countr_zero(dtypes))
                                     : DataType::UNDEFINED;
}

TensorLists InferNode(const Node& node, FunctionRef<Tensor(int)> tensor_of) {
  const OpDef& op = node.op();
  Arguments arguments = node.attributes;
  for (size_t position = 0; position < op.parameters.size(); ++position) {
    if (!op.parameters[position].is_tensor()) continue;
    std::vector<Tensor> tensors;
    for (const int value : node.inputs[position]) tensors.push_back(tensor_of(value));
    arguments.SetTensors(position, std::move(tensors));
  }
  TensorLists results(op.results.size());
  std::vector<Output> outputs;
  outputs.reserve(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    outputs.push_back(OutputInto(results[i], op.results[i], node.wants(i)));
  }
  const RecorderScope direct(nullptr);
  Execute({op, arguments.pointers().data(), outputs.data(), /*metadata_only=*/true});
  for (std::vector<Tensor>& tensors : results) {
    if (tensors.size() == 1 && !tensors[0].defined()) tensors.clear();
  }
  return results;
}

}  // namespace phi::program
