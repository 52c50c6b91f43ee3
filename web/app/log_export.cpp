#include "web/app/log_export.hpp"

#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

void LogExport::begin(const App& app) {
  cancel();
  name_ = file_name(app, ".log");
  replay_.emplace(app.session, LogFormat::kText, [this](std::string_view piece) { log_ += piece; });
}

void LogExport::cancel() {
  replay_.reset();
  std::string().swap(log_);
}

void LogExport::update() {
  constexpr double kSlice = 10;  // milliseconds
  constexpr size_t kLargestLog = size_t{200} << 20U;
  if (!running()) return;
  window::request_frame();
  for (const double deadline = browser::milliseconds() + kSlice; running() && browser::milliseconds() < deadline;) {
    Work steps(2000);
    if (replay_->advance(steps)) {
      browser::download(name_, "text/plain", log_);
      cancel();
    } else if (log_.size() > kLargestLog) {
      ui::toast(ui::Tone::kError,
                tr("This log is too large for the page. Save the scenario and give it to “sandtable run”."));
      cancel();
    }
  }
}

}  // namespace sandtable::web
