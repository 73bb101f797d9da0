#pragma once

/// The version of these headers. The build reads it from here.
#define PHI_VERSION "0.1.0"
