#include "shell/terminal/backlog.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/scenario.hpp"
#include "core/public/text.hpp"

namespace sandtable::terminal {
namespace {

bool is_definition(std::string_view line) { return same_ascii_word(first_word(line), "DEFINE"); }

bool may_join_a_run(std::string_view line) {
  constexpr std::array<std::string_view, 5> kVerbs{"define", "spawn", "scatter", "set", "march"};
  return std::ranges::count(kVerbs, folded(first_word(line))) != 0;
}

void add_names_in(std::string_view line, std::set<std::string>& names) {
  const auto fits = [](char c) { return continues_parameter(c) || c == '-' || c == '.'; };
  for (auto end = line.begin(); end != line.end();) {
    const auto start = std::find_if(end, line.end(), fits);
    end = std::find_if_not(start, line.end(), fits);
    names.insert(folded({start, end}));
  }
}

// A stat, a kind or a terrain changes the meaning of other lines, whatever its name.
bool only_adds_a_name(const Catalog& catalog, std::string_view kind, const std::string& name) {
  constexpr std::array<std::string_view, 3> kFarReaching{"stat", "kind", "terrain"};
  return std::ranges::count(kFarReaching, folded(kind)) == 0 && !catalog.types.find(name) &&
         !catalog.abilities.find(name) && !catalog.traits.find(name) && !catalog.parts.find(name) &&
         catalog.retired.empty();
}

// The first of the lines, for as long as each definition has a name that is new to the catalog and to those before it.
std::vector<std::string> run_of_definitions(const Catalog& catalog, const std::deque<std::string>& lines, size_t most) {
  std::vector<std::string> run;
  std::set<std::string> mentioned;
  for (const std::string& bytes : lines) {
    const auto line = decode(bytes);
    if (run.size() == most || !line || !may_join_a_run(*line) || line->contains('\n') || line->contains('$')) break;
    if (is_definition(*line)) {
      const std::vector<std::string_view> words = words_of(*line);
      const std::string name = words.size() < 3 ? "" : folded(words[2]);
      if (name.empty() || mentioned.contains(name) || !only_adds_a_name(catalog, words[1], name)) break;
    }
    add_names_in(*line, mentioned);
    run.push_back(*line);
  }
  return run;
}

}  // namespace

bool Backlog::read() {
  std::optional<std::string> line = ended_ ? std::nullopt : source_->read();
  ended_ = !line;
  if (line) lines_.push_back(*std::move(line));
  return !ended_;
}

bool Backlog::give_definitions(Session& session, const std::function<void()>& done) {
  constexpr size_t kGrowth = 4;
  if ((lines_.empty() && !read()) || !is_definition(lines_.front())) return false;
  while (lines_.size() < stride_ && may_join_a_run(lines_.back()) && source_->is_ahead()) {
    if (!read()) break;
  }
  const std::vector<std::string> run = run_of_definitions(*session.script().catalog, lines_, stride_);
  std::string text;
  for (const std::string& line : run) text += line + '\n';
  if (run.size() < 2 || !session.append_each(text)) {
    stride_ = 2;
    return false;
  }
  stride_ = kGrowth * run.size();
  for (const std::string& line : run) {
    if (!is_definition(line)) session.play_command();
    lines_.pop_front();
    done();
  }
  return true;
}

std::optional<std::string> Backlog::take() {
  if (lines_.empty() && !read()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

}  // namespace sandtable::terminal
