#include "phi/program/listing.h"

#include <type_traits>

#include "phi/core/fork_safety.h"

namespace phi::program {
namespace {

template <typename T>
std::string AttributeText(const T& value) {
  if constexpr (std::same_as<T, std::string>) {
    return Quoted(value);
  } else if constexpr (requires { value.begin(); } && !std::same_as<T, std::vector<Tensor>>) {
    std::vector<std::string> items;
    items.reserve(value.size());
    for (const typename T::value_type& item : value) items.push_back(AttributeText(item));
    return Concat('[', Join(items), ']');
  } else if constexpr (std::is_class_v<T> && !std::same_as<T, Scalar> && !std::same_as<T, Place>) {
    return "";  // A tensor argument.
  } else {
    return Concat(value);
  }
}

// "float32[batch, 8]" or "csr ?[4, 4]"
std::string TypeText(const Value& value) {
  const Tensor& x = value.meta;
  return Concat(x.is_sparse() ? Concat(x.format(), ' ') : "",
                value.dtype() == DataType::UNDEFINED ? "?" : ToString(value.dtype()), x.dims(),
                x.layout() != DataLayout::NCHW ? Concat(' ', x.layout()) : "",
                x.lod().empty() ? "" : Concat(" lod ", x.lod().depth()),
                x.place().is_gpu() ? Concat(" on ", x.place()) : "");
}

std::string Declaration(int number, const auto& values) {
  return Concat('%', number, ": ", TypeText(values[number]));
}

// "sum(%2, axis=[0], keepdim=false)"
std::string CallText(const Node& node) {
  std::vector<std::string> arguments;
  for (size_t position = 0; position < node.inputs.size(); ++position) {
    const Parameter& parameter = node.op().parameters[position];
    std::vector<std::string> names;
    for (const int value : node.inputs[position]) names.push_back(Concat('%', value));
    if (!parameter.is_tensor()) {
      const auto text = [](const auto& value) { return AttributeText(value); };
      arguments.push_back(Concat(parameter.name, '=', std::visit(text, node.attributes[position])));
    } else if (parameter.type == ArgumentType::kTensorList) {
      arguments.push_back(Concat('[', Join(names), ']'));
    } else {
      arguments.push_back(names.empty() ? "none" : names[0]);
    }
  }
  return Concat(node.op().name, '(', Join(arguments), ')');
}

std::string ResultsText(const Node& node, const auto& values, std::string_view separator) {
  std::vector<std::string> results;
  ForEachValue(node.outputs, [&](int value) { results.push_back(Declaration(value, values)); });
  return Join(results, separator);
}

std::string Line(const Node& node, const auto& values) {
  return Concat(ResultsText(node, values, ", "), " = ", CallText(node), '\n');
}

// Calls `visit(value, where it comes from)` for those that no node makes.
void ForEachSource(const std::vector<NamedInput>& inputs, const auto& values, const auto& visit) {
  for (const NamedInput& input : inputs) visit(input.value, "input " + Quoted(input.name));
  for (int number = 0; number < std::ssize(values); ++number) {
    const Tensor& captured = values[number].captured;
    if (captured.defined()) visit(number, captured.is_placeholder() ? "placeholder" : "captured");
  }
}

std::string SourcesText(const std::vector<NamedInput>& inputs, const auto& values) {
  std::string text;
  ForEachSource(inputs, values, [&](int value, const std::string& origin) {
    text += Concat(Declaration(value, values), " = ", origin, '\n');
  });
  return text;
}

// Graphviz reads escapes and entities in a label, and users' names must stay as they are.
std::string Label(std::string_view text) {
  std::string label = "label=\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') label += '\\';
    label += c == '&' ? "&amp;" : c == '\n' ? "\\n" : std::string(1, c);
  }
  return label + '"';
}

}  // namespace

std::string Quoted(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') quoted += '\\';
    quoted +=
        code < ' ' ? Concat("\\u00", kDigits[code / 16], kDigits[code % 16]) : std::string(1, c);
  }
  return quoted + '"';
}

std::string TextOf(const Graph& graph) {
  std::string text = SourcesText(graph.inputs(), graph.values());
  for (const Node& node : graph.nodes()) {
    if (node.role != Node::Role::kWhole) text += Line(node, graph.values());
  }
  return text;
}

std::string TextOf(const Schedule& schedule) {
  const ForkSafeLock lock(schedule.symbols_mutex);
  const SymbolTable::Scope scope(schedule.symbols);
  std::string text = SourcesText(schedule.inputs, schedule.values);
  for (const Step& step : schedule.steps) {
    const bool is_fused = step.nodes.size() > 1;
    if (is_fused) text += "fused:\n";
    for (const int node : step.nodes)
      text += (is_fused ? "  " : "") + Line(schedule.nodes[node], schedule.values);
  }
  std::vector<std::string> outputs;
  outputs.reserve(schedule.outputs.size());
  for (const int value : schedule.outputs) outputs.push_back(Concat('%', value));
  return Concat(text, "return ", Join(outputs), '\n');
}

std::string DotOf(const Graph& graph) {
  const auto& values = graph.values();
  std::string text = "digraph program {\n  node [shape=box];\n";
  ForEachSource(graph.inputs(), values, [&](int value, const std::string& origin) {
    text += Concat("  v", value, " [shape=ellipse, ",
                   Label(Concat(origin, '\n', Declaration(value, values))), "];\n");
  });
  for (int number = 0; number < std::ssize(graph.nodes()); ++number) {
    const Node& node = graph.nodes()[number];
    if (node.role == Node::Role::kWhole) continue;
    text += Concat("  n", number, " [",
                   Label(Concat(CallText(node), '\n', ResultsText(node, values, "\n"))), "];\n");
    ForEachValue(node.inputs, [&](int value) {
      const int producer = values[value].producer;
      text += Concat("  ", producer == kNone ? Concat('v', value) : Concat('n', producer), " -> n",
                     number, ";\n");
    });
  }
  return text + "}\n";
}

}  // namespace phi::program
