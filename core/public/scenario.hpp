#pragma once

// A scenario's text: reading it, playing it back, links, and help in writing it.

#include "core/assist/completion.hpp"
#include "core/assist/editing.hpp"
#include "core/assist/help.hpp"
#include "core/script/draft.hpp"
#include "core/script/formats.hpp"
#include "core/script/link.hpp"
#include "core/script/log.hpp"
#include "core/script/packed_log.hpp"
#include "core/script/playback.hpp"
#include "core/script/script.hpp"
#include "core/script/state.hpp"
#include "core/syntax/lexer.hpp"
#include "core/syntax/parameters.hpp"
#include "core/syntax/reader.hpp"
