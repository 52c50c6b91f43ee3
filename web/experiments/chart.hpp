#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/experiments/findings.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {

// A battle of the study that somebody has asked to see.
struct PickedBattle {
  std::uint64_t index = 0;
  experiments::Run run = 0;
};

// What the charts draw, and where they leave what was clicked. Each takes the next rows of the current panel.
struct ChartView {
  const experiments::Findings& findings;
  std::vector<std::string> axis_labels;
  std::optional<std::uint64_t> selected;
  std::optional<PickedBattle> picked;

  [[nodiscard]] TeamLook look_of(std::string_view team) const;
};

// Win rates along one axis, each with its band.
void draw_curves(ChartView& view);
// Who wins, over two axes.
void draw_sweep_map(ChartView& view);
void draw_matrix_map(ChartView& view);
// How the battles of one case ended, how long they took and what was used in them.
void draw_case(ChartView& view, std::uint64_t index);

std::string percent_of(double share);
// "62% (52–71)", or "100%" if it is exact.
std::string rate_words(const experiments::Tally& tally, std::uint64_t count);
// Each team's wins, for a tooltip.
std::string wins_words(const experiments::Tally& tally);
// "Clubman 1 · Count = 12"
std::string values_words(const ChartView& view, std::uint64_t index);

}  // namespace sandtable::web
