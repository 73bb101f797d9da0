#include "phi/core/error.h"

namespace phi::detail {

void MessagePart::AppendLiteral(std::string& text, const void* literal) {
  text += static_cast<const char*>(literal);
}

void ThrowError(std::initializer_list<MessagePart> parts) {
  std::string text;
  for (const MessagePart& part : parts) part.AppendTo(text);
  throw Error(text);
}

}  // namespace phi::detail
