#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/public/answers.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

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

 private:
  using Range = experiments::Range;

  // Past the end for a name that is not on offer.
  [[nodiscard]] std::pair<size_t, size_t> place_of(std::string_view name) const;
  [[nodiscard]] std::string label_of(std::string_view name) const;
  void suggest_range();

  void draw_kind();
  void draw_range(size_t axis, std::string_view title, bool optional);
  void draw_goal();
  void draw_duels();
  void draw_play();
  void draw_chance();

  experiments::Subject subject_;
  experiments::Experiment experiment_;
  std::array<Range, 2> ranges_;
  bool fresh_ = true;
};

}  // namespace sandtable::web
