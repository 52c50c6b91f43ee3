#include "web/panels/blow.hpp"

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/panels/exchange_card.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

Preview::Step as_certain(const Record& record) {
  const Event& event = record.event;
  const uint32_t amount = event.kind == EventKind::kSquadStruck ? event.strike.killed : event.amount;
  return {.record = record,
          .amount = {.least = amount, .most = amount},
          .after = {.least = event.after, .most = event.after}};
}

}  // namespace

void visit_blow(App& app, uint64_t number) {
  const Journal& journal = app.session.journal();
  if (number < journal.first() || number >= journal.end()) return;
  // A death is explained by the blow that came just before it.
  const Event& asked = journal[number].record.event;
  if (asked.kind == EventKind::kDied && number > journal.first() &&
      journal[number - 1].record.event.target == asked.actor)
    --number;
  uint64_t first = number;
  while (first > journal.first() && journal[first - 1].record.event.kind == EventKind::kFactor) --first;
  std::vector<Preview::Step> steps;
  for (uint64_t each = first; each <= number; ++each) steps.push_back(as_certain(journal[each].record));
  const Entry entry = journal[number];
  // The set-up is seen whole.
  if (entry.record.event.tick == 1) {
    seek(app, 1);
  } else {
    seek(app, entry);
  }
  const Record& record = entry.record;
  if (record.event.target != kNobody && !exchange_rows(app.battle(), steps).empty())
    app.blow = {.steps = std::move(steps), .number = number};
  app.show_tab("play");
  app.board.point_at((record.event.target != kNobody ? record.target : record.actor).cell);
}

void draw_blow(App& app, const Camera& camera) {
  const float footer_height = ui::control_height() + 12;
  if (ui::hotkey(ImGuiKey_Escape)) app.blow.close();
  if (app.blow.asked && !app.session.busy()) {
    const auto number = ShownBlow::number_at(app.session.journal(), *std::exchange(app.blow.asked, {}));
    if (number) visit_blow(app, *number);
  }
  if (app.blow.steps.empty() || app.session.busy() || ImGui::GetTopMostPopupModal() != nullptr) return;
  const Record record = app.blow.steps.back().record;
  const Exchange exchange{.title = tr("Tick {0}", record.event.tick),
                          .remark = translated(sentence(app.battle(), record)),
                          .rows = exchange_rows(app.battle(), app.blow.steps)};
  const ImVec2 target = centre_of(record.target.cell);
  const ImVec2 actor = record.event.actor == kNobody ? target : centre_of(record.actor.cell);
  if (camera.viewport().Contains(camera.to_screen(target))) {
    const draw::OnTop on_top;
    draw::list().AddCircle(camera.to_screen(target), (camera.cell_size() * 0.55F) + 2, color::kWhite, 0, 2);
  }
  const Rect card =
      place_exchange(app.battle(), exchange, camera, around(target, 1, 1), around(actor, 1, 1), footer_height);
  const ui::Panel panel("blow", card, ui::kFloating);
  draw_exchange(app.battle(), exchange, card, footer_height);
  Rect rest = inset(card, 12, 8);
  Rect footer = cut_bottom(rest, ui::control_height());
  if (ui::button_left("blow.link", footer, {.label = tr("Copy a link to it"), .icon = "link"})) {
    share(app, link_to_moment(app));
  }
  if (ui::button_right("blow.close", footer, {.label = tr("Close"), .look = ui::Look::kQuiet})) app.blow.close();
}

}  // namespace sandtable::web
