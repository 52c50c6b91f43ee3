#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/diagnostic.hpp"

namespace sandtable {

// The values that LET has given, by their names in lower case.
using Parameters = std::map<std::string, std::string, std::less<>>;

inline constexpr size_t kMostParameters = 1000;
inline constexpr size_t kLongestValue = 256;  // bytes

// Whether this byte can be part of a parameter's name.
bool continues_parameter(char c);
// Each "$NAME", as a part of the text.
std::vector<std::string_view> mentions_in(std::string_view text);
// "name" for "$NAME".
std::string parameter_of(std::string_view mention);
// A mention with no value stays as it is.
std::string filled_in(std::string_view text, const Parameters& parameters);

// Every NAME that the text uses as $NAME outside its comments, and the same with those that only a LET names.
std::set<std::string> parameters_used_in(std::string_view text);
std::set<std::string> parameters_named_in(std::string_view text);

// Follows the LET lines of a text, for whoever goes through it without parsing it.
class Lets {
 public:
  // Takes the next line, and gives its first word with any parameters filled in.
  std::string verb_of(std::string_view line);
  [[nodiscard]] const Parameters& values() const { return values_; }

 private:
  Parameters values_;
};

// Follows the size of a scenario with its parameters filled in, which a short text can make enormous.
class FilledSize {
 public:
  explicit FilledSize(size_t typed) : bytes_(typed) {}

  // Adds what the line grows by, without filling it in. Gives the refusal once that is more than a file may hold.
  std::optional<Diagnostic> add(std::string_view line, uint32_t number, const Parameters& parameters);

 private:
  uint64_t bytes_;
};

}  // namespace sandtable
