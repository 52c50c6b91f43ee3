#pragma once

#include <optional>
#include <string>

#include "core/public/answers.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

// A battle of the study that somebody has asked to see.
struct PickedBattle {
  std::uint64_t index = 0;
  experiments::Run run;
  // Where the results are a list:
  const experiments::Study* version = nullptr;
  experiments::Armies armies;
  std::string title;
};

// What the charts draw, and where they leave what was clicked. Each takes the next rows of the current panel.
struct ChartView {
  const experiments::Findings& findings;
  std::optional<std::uint64_t> selected;
  bool stopped = false;  // the findings will not change
  std::optional<PickedBattle> picked;

  [[nodiscard]] TeamLook look_of(std::string_view team) const;
  // A finger cannot point at a result before it picks, so on a phone this only selects it.
  void pick_result(const PickedBattle& battle);
};

// The marks of a chart, which are too small for a finger each: on a phone the whole chart is one control.
class ChartMarks {
 public:
  ChartMarks(std::string_view id, const Rect& area);
  [[nodiscard]] ui::Press press(std::string_view id, const Rect& mark) const;

 private:
  std::optional<ImVec2> tap_;
};

// Win rates along one axis, each with its band.
void draw_curves(ChartView& view);
// Who wins, over two axes.
void draw_sweep_map(ChartView& view);
void draw_matrix_map(ChartView& view);
// The headline, the chart that suits the study, and how the battles of the selected case went.
void draw_cases(ChartView& view);
// The list of a price, a comparison or a draft, in which `selected` is a place. Tells whether it is to be written into
// the scenario.
bool draw_answer(ChartView& view, bool may_write);

std::string percent_of(double share);
// "62% (52–71)", or "100%" if it is exact.
std::string rate_words(const experiments::Tally& tally, const experiments::Count& count);
// "Clubman 1 · Count = 12", or "Knight against Bowman".
std::string case_title(const experiments::Study& study, std::uint64_t index);
// A team, or in a duel its type.
Text side_name(const experiments::Study& study, std::uint64_t index, std::string_view team);
// Each side's wins, and whether they depend on skill.
std::string wins_words(const experiments::Findings& findings, std::uint64_t index);

}  // namespace sandtable::web
