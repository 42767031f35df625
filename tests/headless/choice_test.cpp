#include "fake_egl.hpp"
#include "support/test.hpp"

#include <bakestone/gl/headless_context.hpp>

#include <cstdlib>

namespace bakestone::test {
namespace {

using Api = HeadlessOptions::Api;
using Fault = FakeDisplay::Fault;

/// Mesa, which has only software, beside another maker's driver with two cards.
struct Server {
    Server() {
        unsetenv("LIBGL_ALWAYS_SOFTWARE");
        displays = {
            {"llvmpipe (LLVM 15)"}, {"llvmpipe (LLVM 15)", true}, {"NVIDIA A100"}, {"NVIDIA RTX 4090"}};
    }

    /// The name of the driver that is current afterwards, or the error.
    static std::string chosen(const HeadlessOptions& options = {}) {
        const Result<HeadlessContext> context = HeadlessContext::create(options);
        CHECK(liveFakeContexts() == (context ? 1 : 0));
        if (!context) {
            return context.error().message;
        }
        REQUIRE(currentFakeDisplay() != nullptr);
        CHECK(currentFakeDisplay()->name == context->driver().name);
        return context->driver().name + (context->driver().es ? " ES" : "");
    }

    static std::string listed(Api api = Api::Any) {
        std::string names;
        for (const gl::Driver& driver : HeadlessContext::gpus(api)) {
            names.append(driver.name).append(driver.software ? " (software);" : ";");
        }
        return names;
    }

    std::vector<FakeDisplay>& displays = fakeDisplays();
};

TEST_CASE_METHOD(Server, "A real GPU comes first, and no other driver is started") {
    CHECK(chosen() == "NVIDIA A100");
    CHECK(std::ranges::count(displays, true, &FakeDisplay::started) == 1);
}

TEST_CASE_METHOD(Server, "Each display is tried until one works") {
    const Fault fault = GENERATE(Fault::Initialize, Fault::MakeCurrent);
    displays[2].fault = fault;
    CHECK(chosen() == "NVIDIA RTX 4090");
    displays[3].fault = fault;
    CHECK(chosen() == "llvmpipe (LLVM 15)");
    CHECK_FALSE(displays[1].started);
    displays[0].fault = fault;
    CHECK(chosen() == "llvmpipe (LLVM 15)");
    displays[1].fault = fault;
    CHECK(contains(chosen(), fault == Fault::Initialize ? "eglInitialize failed" : "eglMakeCurrent failed"));
    CHECK(contains(chosen(), "install Mesa's software driver"));
}

TEST_CASE_METHOD(Server, "A device that turns out to be software gives way to a GPU") {
    displays[2].name = "SwiftShader Device";
    CHECK(chosen() == "NVIDIA RTX 4090");
    CHECK(listed() == "NVIDIA RTX 4090;SwiftShader Device (software);llvmpipe (LLVM 15) (software);");
}

TEST_CASE_METHOD(Server, "A GPU with only ES is better than software, unless ES is ruled out") {
    displays = {{.name = "V3D 4.2", .hasDesktop = false},
                {.name = "V3D 4.2", .hasDesktop = false},
                {"llvmpipe", true}};
    CHECK(chosen() == "V3D 4.2 ES");
    CHECK(chosen({.api = Api::Desktop}) == "llvmpipe");
    CHECK(chosen({.gpu = "software", .api = Api::Es}) == "llvmpipe ES");
    CHECK(listed() == "V3D 4.2;llvmpipe (software);");
    CHECK(listed(Api::Desktop) == "llvmpipe (software);");
}

TEST_CASE_METHOD(Server, "A GPU is chosen by its number or its name") {
    CHECK(listed() == "NVIDIA A100;NVIDIA RTX 4090;llvmpipe (LLVM 15) (software);");
    CHECK(chosen({.gpu = "0"}) == "NVIDIA A100");
    CHECK(chosen({.gpu = "1", .api = Api::Es}) == "NVIDIA RTX 4090 ES");
    CHECK(chosen({.gpu = "rtx"}) == "NVIDIA RTX 4090");
    CHECK(chosen({.gpu = "4090"}) == "NVIDIA RTX 4090");
    CHECK(chosen({.gpu = "software"}) == "llvmpipe (LLVM 15)");
    for (const char* missing : {"3", "radeon"}) {
        CHECK(contains(chosen({.gpu = missing}), "0 is NVIDIA A100; 1 is NVIDIA RTX 4090; 2 is llvmpipe"));
    }

    displays[3].name = displays[2].name;
    const HeadlessContext twin = HeadlessContext::create({.gpu = "1"}).value();
    CHECK(currentFakeDisplay() == &displays[3]);
}

TEST_CASE_METHOD(Server, "LIBGL_ALWAYS_SOFTWARE holds unless a GPU is named") {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    CHECK(chosen() == "llvmpipe (LLVM 15)");
    CHECK(chosen({.gpu = "a100"}) == "NVIDIA A100");
}

} // namespace
} // namespace bakestone::test
