#pragma once

#include "core/experiments/tally.hpp"

namespace sandtable::experiments {

// What a price, a comparison or a draft has found so far: a list of figures, which the runner and the page each show
// in one way. It points into the study.
struct Answer {
  // A battle that stands behind a figure.
  struct Example {
    Text label;  // empty where a row has only one
    const Study* study = nullptr;
    uint64_t index = 0;
    Run run;
    Armies armies;

    [[nodiscard]] Link replay() const { return study->replay(index, run, armies); }
  };

  struct Row {
    std::string id;
    Text label;
    std::string icon;
    std::string given;                // what the figure is measured against, such as the listed cost
    std::string figure;               //
    Text detail;                      // its range, and whatever else belongs beside it
    Estimate bar;                     // from -1 to 1, for drawing
    std::vector<std::string> values;  // one for each column but the links
    std::vector<Example> examples;    // one for each link

    void add(const char* text) { values.emplace_back(text); }
    void add(std::string text) { values.push_back(std::move(text)); }
    void add(uint64_t number) { values.push_back(std::to_string(number)); }
    void add(const Estimate& estimate, bool has_range);
  };

  std::array<Text, 4> titles;  // of a row's label, given, figure and detail
  // Of CSV and JSON: first so many of text, then numbers, and last the links.
  std::span<const std::string_view> columns;
  size_t text_columns = 1;
  std::vector<Row> rows;
  std::vector<Text> headline;  // the first is the answer in a sentence
  std::vector<Text> notes;
  std::vector<std::string> in_every;  // types, of a draft's good armies
  std::vector<std::string> in_none;
  bool complete = false;
};

// Of a price, a comparison or a draft.
Answer answer_of(const Study& study, const Tallies& tallies);

// `scenario` with a price's fair costs written in, for the types that it still has.
std::string with_costs(std::string_view scenario, const Study& study, const Answer& answer);
// A draft's scenario with one of its armies in place of the team's own.
std::string with_army(const Study& study, const Answer::Row& army);

}  // namespace sandtable::experiments
