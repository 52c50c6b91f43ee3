#pragma once

#include "core/syntax/reader.hpp"
