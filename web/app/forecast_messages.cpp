#include "web/app/forecast_messages.hpp"

#include <emscripten/bind.h>

#include "core/public/answers.hpp"
#include "core/public/session.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

using emscripten::val;

template <typename... Items>
val tuple_of(const Items&... items) {
  val tuple = val::array();
  (tuple.call<void>("push", items), ...);
  return tuple;
}

template <typename Make>
val list_of(const auto& items, Make make) {
  val list = val::array();
  for (const auto& item : items) list.call<void>("push", make(item));
  return list;
}

template <typename Make>
auto vector_of(const val& list, Make make) {
  std::vector<std::invoke_result_t<Make, val>> items;
  for (const val& item : emscripten::vecFromJSArray<val>(list)) items.push_back(make(item));
  return items;
}

val message_of(const OddsAnswer& answer) {
  const odds::Odds& odds = answer.odds;
  val message = val::object();
  message.set("line", answer.line);
  message.set("samples", static_cast<uint32_t>(odds.samples));
  message.set("rolls", odds.rolls);
  message.set("allListed", odds.all_listed);
  message.set("outcomes", list_of(odds.outcomes, std::identity()));
  message.set("teams", list_of(odds.teams, [](const odds::TeamOdds& team) { return tuple_of(team.name, team.wins); }));
  message.set("units", list_of(odds.units, [](const odds::UnitOdds& unit) {
                const val left =
                    list_of(unit.left, [](const odds::Share& share) { return tuple_of(share.value, share.chance); });
                return tuple_of(unit.id, unit.type, unit.team, left);
              }));
  message.set("remarks", list_of(answer.remarks,
                                 [](const OddsAnswer::Remark& remark) { return tuple_of(remark.line, remark.words); }));
  return message;
}

// A phone has less to spare than the runner, and a glance must not keep typing waiting.
odds::Budget budget_for(OddsRequest::Kind kind) {
  constexpr int64_t kBytes = int64_t{192} << 20;
  if (kind == OddsRequest::Kind::kClaims) return {};
  if (kind == OddsRequest::Kind::kStudy) {
    return {.work = 60'000'000, .bytes = kBytes, .samples = 4000, .fewest_samples = 100, .work_of_samples = 60'000'000};
  }
  return {.work = 2'000'000, .bytes = kBytes, .samples = 400, .work_of_samples = 3'000'000};
}

// This is the worker's side.
val answer_odds(const val& request) try {
  static std::string text;
  static std::optional<Outlook> outlook;
  if (auto asked = request["text"].as<std::string>(); !outlook || asked != text) {
    text = std::move(asked);
    outlook.emplace(parse(text));
  }
  const auto kind = static_cast<OddsRequest::Kind>(request["kind"].as<int>());
  OddsAnswer answer;
  if (kind == OddsRequest::Kind::kClaims) {
    const Translation language = Translation::shipped(request["language"].as<std::string>());
    for (const Diagnostic& said : odds::check_claims(outlook->script(), budget_for(kind))) {
      answer.remarks.push_back({said.line, said.message.in(language)});
    }
    return message_of(answer);
  }
  Outlook::View view =
      outlook->from({request["tick"].as<Tick>(), request["commands"].as<uint32_t>()}, budget_for(kind));
  if (kind == OddsRequest::Kind::kPoint) view.odds.units.clear();
  return message_of({std::move(view.odds), view.line});
} catch (const std::bad_alloc&) {
  return val::null();
}

}  // namespace

val as_message(const OddsRequest& request) {
  val message = val::object();
  message.set("kind", int{std::to_underlying(request.kind)});
  message.set("text", request.text);
  message.set("tick", request.moment.tick);
  message.set("commands", request.moment.commands);
  message.set("language", std::string(language()));
  return message;
}

OddsAnswer answer_in(const val& message) {
  OddsAnswer answer{.line = message["line"].as<uint32_t>()};
  odds::Odds& odds = answer.odds;
  odds.samples = message["samples"].as<uint32_t>();
  odds.rolls = message["rolls"].as<bool>();
  odds.all_listed = message["allListed"].as<bool>();
  std::ranges::copy(emscripten::vecFromJSArray<double>(message["outcomes"]), odds.outcomes.begin());
  odds.teams = vector_of(message["teams"], [](const val& team) {
    return odds::TeamOdds{team[0].as<std::string>(), team[1].as<double>()};
  });
  odds.units = vector_of(message["units"], [](const val& unit) {
    const auto share_in = [](const val& share) { return odds::Share{share[0].as<uint32_t>(), share[1].as<double>()}; };
    return odds::UnitOdds{unit[0].as<UnitId>(), unit[1].as<TypeIndex>(), unit[2].as<std::string>(),
                          vector_of(unit[3], share_in)};
  });
  answer.remarks = vector_of(message["remarks"], [](const val& remark) {
    return OddsAnswer::Remark{remark[0].as<uint32_t>(), remark[1].as<std::string>()};
  });
  return answer;
}

EMSCRIPTEN_BINDINGS(odds_worker) { emscripten::function("answerOdds", answer_odds); }

}  // namespace sandtable::web
