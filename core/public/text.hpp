#pragma once

// Unicode, decoding, translatable text and the files that are compiled in.

#include "core/assets.hpp"
#include "core/text/decode.hpp"
#include "core/text/diagnostic.hpp"
#include "core/text/suggest.hpp"
#include "core/text/text.hpp"
#include "core/text/unicode.hpp"
