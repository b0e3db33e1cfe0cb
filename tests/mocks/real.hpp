#pragma once

#include <dlfcn.h>

/// The function that a mock stands in front of.
#define WD_REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))
