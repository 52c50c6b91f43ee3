#include "web/app/log_export.hpp"

#include <new>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/slice.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

void LogExport::begin(const App& app, Moment until, size_t most_bytes, Receiver receiver) {
  std::list<Job> added(1);
  Job& job = added.front();
  job.most_bytes = most_bytes;
  job.receiver = std::move(receiver);
  job.replay.emplace(app.session, until, LogFormat::kText, [&job](std::string_view piece) { job.log += piece; });
  jobs_.splice(jobs_.end(), added);
}

void LogExport::download(const App& app, Moment until) {
  constexpr size_t kLargestLog = size_t{200} << 20U;
  begin(app, until, kLargestLog, [name = file_name(app, ".log")](const Result& log) {
    if (log) {
      browser::download(name, "text/plain", *log);
    } else if (log.error() == Failure::kTooLarge) {
      ui::toast(ui::Tone::kError,
                tr("This log is too large for the page. Save the scenario and give it to “sandtable run”."));
    }
  });
}

void LogExport::cancel() {
  while (running()) end_first(std::unexpected(Failure::kCancelled));
}

void LogExport::work() {
  for (const Slice slice(Slice::kWaiting); running() && slice.lasts();) {
    if (std::optional<Result> result = advance(jobs_.front())) end_first(*result);
  }
  if (running()) window::request_frame();
}

std::optional<LogExport::Result> LogExport::advance(Job& job) try {
  Work steps = Slice::piece();
  if (job.replay && job.replay->advance(steps)) return std::move(job.log);
  if (job.log.size() > job.most_bytes) return std::unexpected(Failure::kTooLarge);
  return std::nullopt;
} catch (const std::bad_alloc&) {
  return std::unexpected(Failure::kTooLarge);
}

void LogExport::end_first(const Result& result) {
  const Receiver receiver = std::move(jobs_.front().receiver);
  jobs_.pop_front();
  receiver(result);
}

}  // namespace sandtable::web
