#include "web/board/animation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "web/board/routes.hpp"

namespace sandtable::web {
namespace {

constexpr double kFlashSeconds = 0.25;

float eased(float progress) { return progress * progress * (3 - (2 * progress)); }

}  // namespace

void Animation::set_time(double seconds, bool reduced_motion) {
  now_ = seconds;
  still_ = reduced_motion;
  std::erase_if(tracks_, [&](const auto& entry) { return entry.second.end + kFlashSeconds <= now_; });
  for (auto& [unit, track] : tracks_) {
    const auto over = [&](const Stride& stride) { return stride.time.end() <= now_; };
    std::erase_if(track.glides, over);
    std::erase_if(track.lunges, over);
    std::erase_if(track.wounds, [&](const Wound& wound) { return wound.time + kFlashSeconds <= now_; });
  }
  std::erase_if(flourishes_, [&](const Flourish& flourish) { return flourish.time.end() <= now_; });
}

void Animation::skip() {
  tracks_.clear();
  std::erase_if(flourishes_, [&](const Flourish& flourish) { return flourish.time.start > now_; });
  deeds_end_ = now_;
}

void Animation::clear() {
  skip();
  flourishes_.clear();
}

Pose Animation::pose(const Battle& battle, const Seat& seat) const {
  Pose pose{.place = seat.place, .hp = battle.units[seat.unit].hp()};
  const auto found = tracks_.find(seat.unit);
  if (found == tracks_.end()) return pose;
  const Track& track = found->second;

  const auto glide = std::ranges::find_if(track.glides, [&](const Stride& stride) { return now_ < stride.time.end(); });
  if (glide != track.glides.end()) {
    const ImVec2 goal = &*glide == &track.glides.back() ? seat.place : glide->to;
    const float progress = std::max(glide->time.progress(now_), 0.0F);
    const float share = still_ ? std::ceil(progress) : (battle.turn_based() ? eased(progress) : progress);
    pose.place = point_along(glide->from, glide->corners, goal, share);
  }
  for (const Stride& lunge : track.lunges) {
    const float progress = lunge.time.progress(now_);
    if (still_ || progress < 0 || progress >= 1) continue;
    const ImVec2 toward = lunge.to - lunge.from;
    pose.place +=
        toward * (ImInvLength(toward, 0) * 0.7F * seat.radius * std::sin(progress * std::numbers::pi_v<float>));
  }
  for (const Wound& wound : track.wounds) {
    if (wound.time > now_) {
      pose.hp = wound.hp_before;
      break;
    }
    if (wound.hurts && !still_)
      pose.flash = std::max(static_cast<float>(1 - ((now_ - wound.time) / kFlashSeconds)), 0.0F);
  }
  pose.opacity = ImSaturate(track.arrival.progress(now_));
  if (!battle.units[seat.unit].alive()) pose.opacity *= 1 - ImSaturate(track.death.progress(now_));
  return pose;
}

std::vector<UnitIndex> Animation::ghosts(const Battle& battle) const {
  std::vector<UnitIndex> fading;
  for (const auto& [unit, track] : tracks_) {
    if (unit < battle.units.size() && !battle.units[unit].alive() && now_ < track.death.end()) fading.push_back(unit);
  }
  return fading;
}

void Animation::draw_flourishes(const Camera& camera) const {
  for (const bool labels : {false, true}) {
    for (const Flourish& flourish : flourishes_) {
      if ((flourish.kind == Flourish::Kind::kLabel) == labels) draw_flourish(flourish, camera, now_, still_);
    }
  }
}

}  // namespace sandtable::web
