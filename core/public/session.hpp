#pragma once

// A battle that somebody is playing or editing: undo, the timeline, previews and orders.

#include "core/history/canvas.hpp"
#include "core/history/census.hpp"
#include "core/history/correspondence.hpp"
#include "core/history/document.hpp"
#include "core/history/journal.hpp"
#include "core/history/loading.hpp"
#include "core/history/log_replay.hpp"
#include "core/history/moment.hpp"
#include "core/history/outlook.hpp"
#include "core/history/preview.hpp"
#include "core/history/session.hpp"
#include "core/history/setup_editor.hpp"
#include "core/history/tally.hpp"
#include "core/history/text_draft.hpp"
#include "core/orders/casualties.hpp"
#include "core/orders/countdown.hpp"
#include "core/orders/orders.hpp"
#include "core/orders/threats.hpp"
