#include "web/experiments/earlier.hpp"

#include <algorithm>
#include <set>

#include "core/public/scenario.hpp"
#include "web/platform/storage.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr size_t kMostSeenVersions = 6;
constexpr size_t kMostSavedVersions = 12;
constexpr size_t kMostShownChanges = 3;
// Reading longer texts would hold up the page.
constexpr size_t kLongestVersion = size_t{256} << 10U;

// Each with `sign` before it.
void add_lines_only_in(const Draft& one, const Draft& other, const char* sign, std::vector<std::string>& lines) {
  std::set<std::string_view> known;
  for (const Draft::Line& line : other.lines()) known.insert(line.text);
  const size_t most = lines.size() + kMostShownChanges;
  for (const Draft::Line& line : one.lines()) {
    if (lines.size() < most && line.verb != nullptr && !known.contains(line.text)) lines.push_back(sign + line.text);
  }
}

}  // namespace

void EarlierVersions::look_at(std::string setup, std::string record) {
  if (!now_.empty() && now_ != setup && now_.size() <= kLongestVersion) {
    seen_.push_back(now_);
    if (seen_.size() > kMostSeenVersions) seen_.erase(seen_.begin() + 1);
  }
  now_ = std::move(setup);
  record_ = std::move(record);
  all_.reset();
}

void EarlierVersions::choose(std::string text) {
  chosen_ = std::move(text);
  all_.reset();
}

void EarlierVersions::add(std::string label, const std::string& text) const {
  if (text.size() > kLongestVersion) return;
  Draft earlier(text);
  earlier.drop_moves();
  const Draft now(now_);
  Version version{std::move(label), earlier.text()};
  add_lines_only_in(earlier, now, "− ", version.changes);
  add_lines_only_in(now, earlier, "+ ", version.changes);
  const bool known = std::ranges::count(*all_, version.text, &Version::text) != 0;
  if (!known && !version.changes.empty()) all_->push_back(std::move(version));
}

const std::vector<EarlierVersions::Version>& EarlierVersions::all() const {
  if (all_) return *all_;
  all_.emplace();
  for (size_t i = seen_.size(); i-- > 0;) {
    add(i == 0 ? tr("As it was opened")
               : (i + 1 == seen_.size() ? tr("Before the last edits") : tr("Before earlier edits")),
        seen_[i]);
  }
  size_t read = 0;
  for (const storage::Version& version :
       record_.empty() ? std::vector<storage::Version>() : storage::versions_of(record_)) {
    if (version.draft || !storage::is_notable(version) || ++read > kMostSavedVersions) continue;
    add(version.saved_at, storage::text_of(record_, version).value_or(now_));
  }
  if (chosen_) add(tr("The version chosen before"), *chosen_);
  return *all_;
}

size_t EarlierVersions::current() const {
  const auto found = std::ranges::find(all(), chosen_.value_or(""), &Version::text);
  return found == all().end() ? 0 : static_cast<size_t>(found - all().begin());
}

std::optional<std::string> EarlierVersions::chosen() const {
  return all().empty() ? std::nullopt : std::optional(all()[current()].text);
}

void EarlierVersions::draw() {
  if (all().empty()) {
    ui::paragraph(tr("There is no earlier version yet. Change the battle in the Edit tab, and come back."),
                  {.font = font::kSmall, .color = color::kAccent});
    return;
  }
  std::vector<ui::Choice> choices;
  for (const Version& version : all()) {
    choices.push_back({std::to_string(choices.size()), version.label, {}, version.changes.front()});
  }
  if (const auto picked = ui::dropdown("experiment.earlier", ui::row(), choices, current()))
    chosen_ = all()[*picked].text;
  for (const std::string& line : all()[current()].changes) {
    ui::paragraph(
        line, {.font = {.face = Face::kMono, .size = 12}, .color = line.front() == '+' ? color::kText : color::kMuted},
        4);
  }
  ui::space();
}

}  // namespace sandtable::web
