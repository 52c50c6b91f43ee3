#include "web/app/forecast.hpp"

#include <emscripten/bind.h>

#include "core/public/scenario.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"

namespace sandtable::web {
namespace {

constexpr size_t kLongestForecastText = size_t{1} << 20;
constexpr size_t kMostPoints = 100;
// Starting a worker costs more than waiting for a short answer that is no longer wanted.
constexpr double kPatienceWithAGlance = 1500;  // milliseconds

Forecast* forecast_listening = nullptr;

void hear_odds(const emscripten::val& message) { forecast_listening->hear(message); }

}  // namespace

bool Forecast::covers(const Session& session) {
  return session.battle().living <= kMostUnits && session.text().size() <= kLongestForecastText;
}

const std::optional<Forecast::Shown>& Forecast::look() {
  if (!std::exchange(looked_at_, true) && !shown_ && !asked_ && !failed_) window::request_frame();
  return shown_;
}

void Forecast::forget() {
  if (asked_) browser::host().call<void>("stopOdds");
  *this = {};
}

// A move that is added or changed leaves the timeline's earlier points as they were.
void Forecast::follow_text(const Session& session) {
  if (std::exchange(revision_, session.text_revision()) == revision_) return;
  const std::string before = std::exchange(text_, session.text());
  if (std::exchange(setup_, session.setup_text()) != setup_) points_.clear();
  const auto differs = std::ranges::mismatch(before, text_).in1;
  const auto changed = static_cast<uint32_t>(1 + std::count(before.begin(), differs, '\n'));
  const auto waits = [&](std::string_view text) { return same_ascii_word(first_word(line_of(text, changed)), "wait"); };
  const uint32_t first_outdated = changed + (waits(before) && waits(text_) ? 1 : 0);
  std::erase_if(points_, [&](const auto& point) { return point.second.line >= first_outdated; });
  claims_ = static_cast<size_t>(std::ranges::count_if(
      session.script().statements, [](const Statement& line) { return is<command::ExpectOdds>(line.command); }));
  remarks_.reset();
  failed_ = false;
}

void Forecast::drop_outdated_request(const Session& session, bool looked_at) {
  const bool wanted = asked_->kind == OddsRequest::Kind::kPoint ? on_timeline : looked_at;
  const bool brief = asked_->kind == OddsRequest::Kind::kGlance || asked_->kind == OddsRequest::Kind::kPoint;
  const bool in_the_way = looked_at && !is_current(session) && asked_->stamp != stamp_of(session);
  if (wanted && asked_->stamp.text == session.text_revision() && !in_the_way) return;
  if (const double left = asked_->at + kPatienceWithAGlance - browser::milliseconds(); brief && left > 0) {
    window::request_frame(left / 1000);
    return;
  }
  browser::host().call<void>("stopOdds");
  asked_.reset();
}

std::optional<Moment> Forecast::missing_point(const Session& session) const {
  const std::vector<Chart::Sample>& samples = session.chart().samples();
  const size_t stride = std::bit_ceil((samples.size() + kMostPoints - 1) / kMostPoints);
  for (size_t at = 0; at < samples.size(); ++at) {
    const bool plotted = at % stride == 0 || at + 1 == samples.size();
    if (plotted && !points_.contains(samples[at].moment)) return samples[at].moment;
  }
  return std::nullopt;
}

void Forecast::update(const Session& session) {
  using enum OddsRequest::Kind;
  const bool looked_at = std::exchange(looked_at_, false);
  if (asked_) drop_outdated_request(session, looked_at);
  if ((!looked_at && !on_timeline) || !covers(session)) return;
  follow_text(session);
  if (asked_ || failed_ || session.busy() || session.battle().units.empty()) return;
  const std::optional<Moment> point = on_timeline ? missing_point(session) : std::nullopt;
  if (looked_at && !is_current(session)) {
    ask(session, kGlance, session.moment());
  } else if (point) {
    ask(session, kPoint, *point);
  } else if (looked_at && claims_ != 0 && !remarks_) {
    ask(session, kClaims, session.moment());
  } else if (looked_at && shown_->refining) {
    ask(session, kStudy, session.moment());
  }
}

void Forecast::ask(const Session& session, OddsRequest::Kind kind, Moment moment) {
  using emscripten::val;
  asked_ = {kind, {session.text_revision(), moment}, session.script().catalog, browser::milliseconds()};
  forecast_listening = this;
  browser::host().call<void>("askOdds", val::module_property("compiled"), as_message({kind, text_, moment}),
                             val::module_property("hearOdds"));
}

void Forecast::hear(const emscripten::val& message) {
  const std::optional<Asked> asked = std::exchange(asked_, std::nullopt);
  failed_ = message.isNull();
  if (failed_ || !asked) return;
  OddsAnswer answer = answer_in(message);
  const bool same_text = asked->stamp.text == revision_;
  if (asked->kind == OddsRequest::Kind::kClaims) {
    if (same_text) remarks_ = std::move(answer.remarks);
    return;
  }
  if (same_text) points_[asked->stamp.moment] = {answer.odds.teams, answer.line};
  if (asked->kind == OddsRequest::Kind::kPoint) return;
  const bool refining = asked->kind == OddsRequest::Kind::kGlance && !answer.odds.exact();
  shown_ = {std::move(answer.odds), asked->catalog, refining};
  shown_for_ = asked->stamp;
}

EMSCRIPTEN_BINDINGS(forecast) { emscripten::function("hearOdds", hear_odds); }

}  // namespace sandtable::web
