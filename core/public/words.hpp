#pragma once

// Names, descriptions and sentences.

#include "core/words/breakdown.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/glossary.hpp"
#include "core/words/goal_words.hpp"
#include "core/words/intentions.hpp"
#include "core/words/names.hpp"
#include "core/words/sentences.hpp"
