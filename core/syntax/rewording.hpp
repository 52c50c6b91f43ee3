#pragma once

#include <string>
#include <string_view>

// Changes to one line. Each keeps the other words as they were typed, with their spacing and the comment.
namespace sandtable {

// Words count from 0, without the marks between them, and with $parameters as they are typed. Empty past the last.
std::string_view nth_word(std::string_view line, size_t index);

// From word `first` to word `last`, or to the last that there is. Past the end, it adds the words.
void replace_words(std::string& line, size_t first, size_t last, std::string_view with);
void add_words(std::string& line, std::string_view words);

// Changes the value of a key=value pair, or adds the pair.
void put_key(std::string& line, std::string_view key, std::string_view value);
bool has_key(std::string_view line, std::string_view key);
void drop_key(std::string& line, std::string_view key);

}  // namespace sandtable
