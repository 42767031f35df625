#pragma once

/// Sets up and tries the host's own copy of a library. A GL context is current.
[[nodiscard]] bool ownLibraryWorks();
