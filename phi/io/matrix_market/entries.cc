#include "phi/io/matrix_market/entries.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "phi/backends/cpu/parallel.h"
#include "phi/io/matrix_market/numbers.h"
#include "phi/io/matrix_market/values.h"

namespace phi::io::mtx {
namespace {

// Small enough that a piece and its entries stay in a core's cache.
constexpr size_t kPieceBytes = size_t{1} << 17;

std::vector<std::string_view> SplitAtLines(std::string_view block) {
  std::vector<std::string_view> pieces;
  while (!block.empty()) {
    pieces.push_back(block.substr(0, ThroughLineEnd(block, kPieceBytes)));
    block.remove_prefix(pieces.back().size());
  }
  return pieces;
}

// At least as many as there are lines. The narrow counter lets the loop use whole vectors of bytes.
int64_t CountLineEnds(std::string_view text) {
  constexpr size_t kStep = 240;
  int64_t total = 0;
  for (size_t start = 0; start < text.size(); start += kStep) {
    uint8_t count = 0;
    for (const char c : text.substr(start, kStep)) {
      count += static_cast<uint8_t>(c == '\n') + static_cast<uint8_t>(c == '\r');
    }
    total += count;
  }
  return total;
}

template <typename T>
Buffer<T> CopyOfFirst(const CPUContext& ctx, const Buffer<T>& buffer, int64_t count) {
  const Buffer<T> copy = ctx.Scratch<T>(count);
  std::copy_n(buffer.data(), count, copy.data());
  return copy;
}

int64_t ParseIndex(Cursor& line, std::string_view what, int64_t size) {
  int64_t index = 0;
  if (!line.TryNumber(index)) index = ParseCount(line.Word(), what);
  if (index < 1) Fail("the ", what, " is ", index, ", but indices start at 1");
  if (index > size) Fail("the ", what, " is ", index, ", but the size line allows at most ", size);
  return index - 1;
}

template <typename Index>
struct Piece {
  Entries<Index> entries;
  int64_t listed = 0;  // Entries without their images.
  int64_t lines = 0;   // Up to and with the faulty one, if there is one.
  std::string fault;
};

template <typename Index>
class PieceParser {
 public:
  PieceParser(const CPUContext& ctx, const Header& header)
      : ctx_(ctx), header_(header), reader_(ReaderFor(header)), width_(SizeOf(header.dtype)) {}

  // It is a fault if `text` lists more than `limit` entries.
  Piece<Index> Parse(std::string_view text, int64_t limit) const {
    Piece<Index> piece;
    Entries<Index>& entries = piece.entries;
    const int64_t room = std::min(CountLineEnds(text), limit) * (header_.is_mirrored() ? 2 : 1);
    const int64_t indices = header_.is_coordinate ? 2 : 0;
    entries.positions = ctx_.Scratch<Index>(room * indices);
    entries.values = ctx_.Scratch<std::byte>(room * width_);
    try {
      for (Cursor line(text); !line.done(); line.NextLine()) {
        ++piece.lines;
        if (!line.has_word()) continue;
        if (piece.listed++ == limit) {
          Fail("found ", Quote(line.Word()), " after the ", header_.entries, " entries that line ",
               header_.size_line, " declares");
        }
        ParseEntry(line, entries);
      }
    } catch (const Error& error) {
      piece.fault = error.what();
    }
    if (entries.count < room - room / 8) {
      entries.positions = CopyOfFirst(ctx_, entries.positions, entries.count * indices);
      entries.values = CopyOfFirst(ctx_, entries.values, entries.count * width_);
    }
    return piece;
  }

 private:
  void ParseEntry(Cursor& line, Entries<Index>& entries) const {
    bool has_image = header_.is_mirrored();
    if (header_.is_coordinate) {
      Index* position = &entries.positions[2 * entries.count];
      position[0] = static_cast<Index>(ParseIndex(line, "row index", header_.rows));
      position[1] = static_cast<Index>(
          header_.is_vector ? 0 : ParseIndex(line, "column index", header_.cols));
      has_image = has_image && position[0] != position[1];
      if (has_image) std::reverse_copy(position, position + 2, position + 2);
    }
    std::byte* value = &entries.values[entries.count * width_];
    reader_.parse(line, value);
    if (line.has_word()) {
      Fail("unexpected ", Quote(line.Word()), " after all that the banner asks of an entry");
    }
    if (has_image) reader_.mirror(value, value + width_);
    entries.count += has_image ? 2 : 1;
  }

  const CPUContext& ctx_;
  const Header& header_;
  ValueReader reader_;
  int64_t width_;
};

}  // namespace

template <typename Index>
std::vector<Entries<Index>> ReadEntries(const CPUContext& ctx, TextReader& text,
                                        const Header& header, Offer<Index> offer) {
  const PieceParser<Index> parser(ctx, header);
  std::vector<Entries<Index>> all;
  int64_t left = header.entries;
  for (auto block = text.NextBlock(); !block.empty(); block = text.NextBlock()) {
    const std::vector<std::string_view> texts = SplitAtLines(block);
    std::vector<Piece<Index>> pieces(texts.size());
    parallel_for(ctx, std::ssize(texts), 1, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) pieces[i] = parser.Parse(texts[i], left);
    });
    for (size_t i = 0; i < pieces.size(); ++i) {
      Piece<Index>& piece = pieces[i];
      // Only now is it known how many came before, and so which entry is one too many.
      if (piece.listed > left) piece = parser.Parse(texts[i], left);
      text.CountLines(piece.lines);
      if (!piece.fault.empty()) text.Refuse(piece.fault);
      left -= piece.listed;
      piece.entries.offset = all.empty() ? 0 : all.back().offset + all.back().count;
      if (piece.entries.count > 0) all.push_back(std::move(piece.entries));
    }
    offer(all);
  }
  if (left > 0) {
    text.Refuse(Concat("the file ends after ", header.entries - left, " of the ", header.entries,
                       " entries that line ", header.size_line, " declares"));
  }
  return all;
}

template std::vector<Entries<int32_t>> ReadEntries(const CPUContext&, TextReader&, const Header&,
                                                   Offer<int32_t>);
template std::vector<Entries<int64_t>> ReadEntries(const CPUContext&, TextReader&, const Header&,
                                                   Offer<int64_t>);

}  // namespace phi::io::mtx
