#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// Printable ASCII with no fence, which tidied() would leave as it is.
bool is_tidy_ascii(std::string_view text);

// UTF-8 text without what editors, terminals and chats put in: other line ends and spaces, invisible characters, colour
// codes and Markdown fences. Every line keeps its number.
std::string tidied(std::string_view text);

// Takes the first line off a text, with its LF, CR or CRLF.
std::string_view take_line_of_any_ending(std::string_view& text);

}  // namespace sandtable
