#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/public/answers.hpp"
#include "web/experiments/earlier.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

template <typename Number>
void number_row(std::string_view id, std::string_view label, Number& value, std::int64_t least, std::int64_t most) {
  const auto typed = ui::number_field(id, ui::labelled_row(label), static_cast<std::int64_t>(value), least, most);
  if (typed) value = static_cast<Number>(*typed);
}

inline size_t position_of(std::span<const ui::Choice> choices, std::string_view id) {
  return static_cast<size_t>(std::ranges::find(choices, id, &ui::Choice::id) - choices.begin());
}

// The question being put together.
class ExperimentForm {
 public:
  // Keeps the choices that still make sense for this scenario.
  void look_at(std::string_view scenario);
  void fill_in(const experiments::Experiment& experiment);
  [[nodiscard]] experiments::Experiment experiment() const;
  // With what the form calls each varied thing, such as "Clubman 1 · Count" for "1.count".
  [[nodiscard]] experiments::Experiment labelled(experiments::Experiment experiment) const;

  // In the current panel.
  void draw();

  EarlierVersions versions;

 private:
  using Range = experiments::Range;

  // Past the end for a name that is not on offer.
  [[nodiscard]] std::pair<size_t, size_t> place_of(std::string_view name) const;
  [[nodiscard]] std::string label_of(std::string_view name) const;
  void suggest_range();
  // Empty for all.
  [[nodiscard]] std::vector<std::string> types() const;
  [[nodiscard]] std::string drafted_team() const;
  [[nodiscard]] std::uint32_t budget() const;

  void draw_kind();
  void draw_range(size_t axis, std::string_view title, bool optional);
  void draw_goal();
  void draw_duels();
  void draw_board();
  void draw_types();
  void draw_comparison();
  void draw_purse();
  void draw_play();
  void draw_chance();

  experiments::Subject subject_;
  experiments::Experiment experiment_;
  std::array<Range, 2> ranges_;
  std::optional<std::vector<std::string>> types_;  // once the user has chosen
  bool fresh_ = true;
};

}  // namespace sandtable::web
