#pragma once

#include <string>
#include <vector>

namespace bakestone::test {

/// An EGL display of a made-up machine. This program defines EGL's functions itself, so no driver is started.
struct FakeDisplay {
    enum class Fault : unsigned char { None, Initialize, MakeCurrent };

    std::string name;
    bool saysSoftware = false; ///< Through `EGL_MESA_device_software`.
    bool hasDesktop = true;    ///< Every one has ES.
    Fault fault = Fault::None;
    bool started = false;
};

/// The first is the surfaceless display, and the rest are devices.
std::vector<FakeDisplay>& fakeDisplays();
/// Null with no context current.
const FakeDisplay* currentFakeDisplay();
int liveFakeContexts();

} // namespace bakestone::test
