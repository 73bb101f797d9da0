#include "phi/infermeta/equation.h"

#include <algorithm>

#include "phi/core/dim.h"

namespace phi {
namespace {

// A letter's label is its place here. The labels of an ellipsis come after these.
constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kEllipsis = "...";
static_assert(kLetters.size() + kMaxRank <= kNumLabels);

// One operand's part of the text, or the result's.
struct Subscripts {
  explicit Subscripts(std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
      if (const size_t label = kLetters.find(text[at]); label != std::string_view::npos) {
        letters += static_cast<char>(label);
        continue;
      }
      Require(!has_ellipsis() && text.substr(at).starts_with(kEllipsis), "the subscripts \"", text,
              R"(" may hold only ASCII letters and one "...")");
      ellipsis = letters.size();
      at += kEllipsis.size() - 1;
    }
  }

  bool has_ellipsis() const { return ellipsis != Labels::npos; }

  // The axes of ellipses are matched from the last, as in broadcasting.
  Labels Expanded(int ellipsis_rank) const {
    Labels labels = letters;
    for (int i = 0; has_ellipsis() && i < ellipsis_rank; ++i) {
      labels.insert(ellipsis, 1, static_cast<char>(kLetters.size() + i));
    }
    return labels;
  }

  Labels letters;
  size_t ellipsis = Labels::npos;
};

// The ellipsis, and then in order the letters that appear once.
std::string ImplicitOutput(std::string_view inputs) {
  std::string output(kEllipsis);
  for (const char letter : kLetters) {
    if (std::ranges::count(inputs, letter) == 1) output += letter;
  }
  return output;
}

}  // namespace

Equation Equation::Parse(std::string_view text, std::span<const int> ranks) {
  std::string bare(text);
  std::erase(bare, ' ');
  const size_t arrow = bare.find("->");
  const std::string_view inputs = std::string_view(bare).substr(0, arrow);
  const auto count = static_cast<size_t>(std::ranges::count(inputs, ',')) + 1;
  Require(count == ranks.size(), "the number of operands is ", count, " in the equation and ",
          ranks.size(), " in x");

  Equation equation;
  equation.inputs.reserve(count);
  int widest = 0;
  size_t start = 0;
  for (const int rank : ranks) {
    const std::string_view part = inputs.substr(start, inputs.find(',', start) - start);
    start += part.size() + 1;
    const Subscripts subscripts(part);
    const int unnamed = rank - static_cast<int>(subscripts.letters.size());
    Require(subscripts.has_ellipsis() ? unnamed >= 0 : unnamed == 0, "the subscripts \"", part,
            "\" do not fit x[", equation.inputs.size(), "], which has rank ", rank);
    equation.inputs.push_back(subscripts.Expanded(unnamed));
    widest = std::max(widest, unnamed);
  }

  const Subscripts output(arrow == Labels::npos ? ImplicitOutput(inputs) : bare.substr(arrow + 2));
  for (const char label : output.letters) {
    const char letter = kLetters[label];
    Require(inputs.find(letter) != Labels::npos, "the result's label ", letter,
            " is in no operand");
    Require(std::ranges::count(output.letters, label) == 1, "the result has the label ", letter,
            " twice");
  }
  equation.output = output.Expanded(widest);
  return equation;
}

Equation Equation::Chain(std::span<const int> ranks) {
  const auto count = static_cast<int>(ranks.size());
  Require(count >= 2 && count < kNumLabels, "x must hold from 2 to ", kNumLabels - 1,
          " tensors, not ", count);
  Equation equation;
  equation.inputs.resize(count);
  for (int i = 0; i < count; ++i) {
    const bool is_end = i == 0 || i == count - 1;
    Require(ranks[i] == 2 || (ranks[i] == 1 && is_end), "x[", i, "] must be a matrix",
            is_end ? " or a vector" : "");
    if (ranks[i] == 2 || i > 0) equation.inputs[i] += static_cast<char>(i);
    if (ranks[i] == 2 || i == 0) equation.inputs[i] += static_cast<char>(i + 1);
  }
  if (ranks.front() == 2) equation.output += equation.inputs.front().front();
  if (ranks.back() == 2) equation.output += equation.inputs.back().back();
  return equation;
}

std::string NameOfLabel(char label) {
  const auto place = static_cast<size_t>(label);
  return std::string(place < kLetters.size() ? kLetters.substr(place, 1) : kEllipsis);
}

}  // namespace phi
