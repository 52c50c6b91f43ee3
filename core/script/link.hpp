#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/basics.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// What a link holds.
struct Link {
  std::string scenario;        // from read_link(), as decode() gives it, and with a VERSION line
  std::optional<Tick> tick{};  // where it opens, if not at its last line
  std::optional<UnitId> unit{};
  std::string experiment{};         // the settings of an experiment on the scenario, if one is shared
  std::optional<uint32_t> after{};  // for a moment within the turn that follows `tick`: the commands played by then
  std::optional<uint32_t> blow{};   // one to explain, by how many lines of the log follow it up to that moment
};

// The link starts with the scenario's format. `base` is the page's address, of which any "#…" is dropped. Refuses a
// scenario that no link could open.
std::expected<std::string, Text> write_link(const Link& link, std::string_view base = {});

// Writes the links of many scenarios that have most of their text in common, and packs that part only once.
class LinkSeries {
 public:
  explicit LinkSeries(std::string common);

  // As write_link(), but a little longer.
  [[nodiscard]] std::expected<std::string, Text> write(const Link& link, std::string_view base) const;

 private:
  std::string common_;
  std::string packed_;
};

// Takes a link from any host, or from its "#" on, however a chat or a mail has wrapped and escaped it.
std::expected<Link, Text> read_link(std::string_view address);

// Whether this is meant as a link, sound or not, rather than as a scenario, a command or a path.
bool looks_like_link(std::string_view text);
// Whether there is a link anywhere in it, for text that is known to be nothing else.
bool contains_link(std::string_view text);

}  // namespace sandtable
