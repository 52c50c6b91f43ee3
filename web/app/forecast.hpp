#pragma once

#include <map>
#include <optional>

#include "core/public/session.hpp"
#include "web/app/forecast_messages.hpp"

namespace sandtable::web {

// The odds of the session's battle, from a Web Worker. It asks only for what somebody is looking at.
class Forecast {
 public:
  static constexpr size_t kMostUnits = 2000;

  struct Shown {
    odds::Odds odds;
    std::shared_ptr<const Catalog> catalog;  // that its types are from
    bool refining = false;                   // a better answer is still to come
  };

  struct Point {
    std::vector<odds::TeamOdds> teams;
    uint32_t line = 0;
  };

  [[nodiscard]] static bool covers(const Session& session);

  // Once a frame.
  void update(const Session& session);
  // For a session that has opened another battle.
  void forget();
  void hear(const emscripten::val& message);

  // The latest odds, which may be of an earlier moment or text. Calling it in a frame keeps them coming.
  const std::optional<Shown>& look();
  [[nodiscard]] bool is_current(const Session& session) const { return shown_ && shown_for_ == stamp_of(session); }
  // What is wrong with the EXPECT ODDS lines, once that is known.
  [[nodiscard]] const std::optional<std::vector<OddsAnswer::Remark>>& remarks() const { return remarks_; }
  [[nodiscard]] size_t claims() const { return claims_; }
  [[nodiscard]] const std::map<Moment, Point>& points() const { return points_; }
  [[nodiscard]] bool failed() const { return failed_; }

  bool on_timeline = false;

 private:
  struct Stamp {
    uint64_t text = 0;
    Moment moment;

    bool operator==(const Stamp&) const = default;
  };

  struct Asked {
    OddsRequest::Kind kind;
    Stamp stamp;
    std::shared_ptr<const Catalog> catalog;
    double at = 0;
  };

  static Stamp stamp_of(const Session& session) { return {session.text_revision(), session.moment()}; }

  void follow_text(const Session& session);
  void drop_outdated_request(const Session& session, bool looked_at);
  [[nodiscard]] std::optional<Moment> missing_point(const Session& session) const;
  void ask(const Session& session, OddsRequest::Kind kind, Moment moment);

  std::optional<uint64_t> revision_;
  std::string text_;
  std::string setup_;
  size_t claims_ = 0;
  std::optional<Asked> asked_;
  std::optional<Shown> shown_;
  Stamp shown_for_;
  std::optional<std::vector<OddsAnswer::Remark>> remarks_;
  std::map<Moment, Point> points_;
  bool looked_at_ = false;
  bool failed_ = false;  // with this text
};

}  // namespace sandtable::web
