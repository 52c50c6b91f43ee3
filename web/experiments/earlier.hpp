#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/ui/widgets.hpp"

namespace sandtable::web {

// The earlier set-ups of the open battle, for a comparison: those that this tab has seen, and those that are saved.
class EarlierVersions {
 public:
  // `record` is where the battle is saved, if it is.
  void look_at(std::string setup, std::string record);
  // The chosen one, or the latest; nothing if the battle has never been otherwise.
  [[nodiscard]] std::optional<std::string> chosen() const;
  void choose(std::string text);

  // In the current panel.
  void draw();

 private:
  struct Version {
    std::string label;
    std::string text;
    std::vector<std::string> changes;  // the first few lines that only it has, or that it lacks
  };

  const std::vector<Version>& all() const;
  void add(std::string label, const std::string& text) const;
  [[nodiscard]] size_t current() const;

  std::string now_;
  std::string record_;
  std::vector<std::string> seen_;  // the oldest first
  std::optional<std::string> chosen_;
  mutable std::optional<std::vector<Version>> all_;  // the latest first
};

}  // namespace sandtable::web
