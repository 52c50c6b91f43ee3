#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/public/scenario.hpp"

namespace sandtable::terminal {

// A scenario's text, decoded.
struct Source {
  std::string name;  // as diagnostics call it
  std::string text;
  std::optional<Tick> tick{};  // where its link opens
  std::optional<uint32_t> after{};
  std::string experiment{};  // that its link carries
};

// As diagnostics call a file, or stdin for "-".
std::string name_of_path(const std::string& path);
// These three throw Failure.
std::string read_bytes(const std::string& path);
// However it was saved.
Source read_text_file(const std::string& path);
// A file, "-", a link, a file that holds a link, or example:NAME.
Source read_source(const std::string& argument);

// SOURCE, --rule, --set, --seed and --strict, as typed.
struct ScenarioOptions {
  std::string source;
  std::vector<std::string> rules;
  std::vector<std::string> parameters;
  std::optional<uint64_t> seed;
  bool strict = false;

  // Throws Failure.
  [[nodiscard]] Overrides overrides() const;
};

// Throws Failure if a --set would change nothing, since its name is probably mistyped.
void check_parameters(const Source& source, const Overrides& overrides);

// The text with these written into it, so that it plays the same without them; or why no line can say one.
std::expected<std::string, std::string> with_overrides(std::string text, Overrides overrides);

// Parses and tells the diagnostics. Empty if they forbid running it, which calls for Status::kBadInput.
std::optional<Script> load_script(const Source& source, const Overrides& overrides, bool strict);

struct Example {
  std::string_view name;
  std::string_view text;
};
std::vector<Example> examples();

}  // namespace sandtable::terminal
