#pragma once

/// Inlines all that a function calls, so that a line and the rest of its text stay in registers.
#ifdef __GNUC__
#define WAYGATE_FLATTEN [[gnu::flatten]]
#else
#define WAYGATE_FLATTEN
#endif
