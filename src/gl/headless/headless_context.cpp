#include <bakestone/gl/headless_context.hpp>

#include "gl/current_driver.hpp"
#include "gl/headless/context_source.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <optional>

namespace bakestone {
namespace {

using Api = HeadlessOptions::Api;
using Kind = ContextSource::Kind;

std::vector<ContextSource> sourcesInOrder() {
    std::vector<ContextSource> sources = ContextSource::all();
    std::ranges::stable_sort(sources, {}, &ContextSource::kind);
    return sources;
}

Result<HeadlessContext> openSource(const ContextSource& source, Api api) {
    Result<HeadlessContext> context = source.open(api == Api::Es);
    return context || api != Api::Any ? context : source.open(true);
}

struct WorkingSource {
    ContextSource source;
    gl::Driver driver;
};

std::vector<WorkingSource> workingSources(Api api) {
    std::vector<WorkingSource> working;
    for (const ContextSource& source : sourcesInOrder()) {
        const Result<HeadlessContext> context = openSource(source, api);
        const auto isSame = [&](const WorkingSource& known) {
            return known.driver == context->driver() &&
                   (known.source.kind == Kind::Default || source.kind == Kind::Default);
        };
        if (context && std::ranges::none_of(working, isSame)) {
            working.push_back({source, context->driver()});
        }
    }
    std::ranges::stable_partition(working, [](const WorkingSource& one) { return !one.driver.software; });
    return working;
}

std::string nameOfApi(Api api) {
    return api == Api::Desktop ? "OpenGL 3.3"
           : api == Api::Es    ? "OpenGL ES 3.0"
                               : "OpenGL 3.3 or OpenGL ES 3.0";
}

/// Starts no more drivers than it must. Of the sources that turn out to be software, the first is kept in
/// case no GPU works.
Result<HeadlessContext> openBest(Api api, bool softwareOnly) {
    std::optional<HeadlessContext> software;
    std::string cause = "there is no driver";
    for (const ContextSource& source : sourcesInOrder()) {
        if (software && (softwareOnly || source.kind == Kind::Software)) {
            break;
        }
        if (softwareOnly && source.kind == Kind::Gpu) {
            continue;
        }
        Result<HeadlessContext> context = openSource(source, api);
        if (!context) {
            cause = context.error().message;
        } else if (context->driver().software) {
            software = software.value_or(*context);
        } else if (!softwareOnly) {
            return context;
        }
    }
    if (!software) {
        return fail("", std::string(softwareOnly ? "no software driver" : "no driver") +
                            " gave a context of " + nameOfApi(api) + ": " + cause);
    }
    software->makeCurrent();
    return *software;
}

bool hasInAnyCase(std::string_view text, std::string_view part) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    return !std::ranges::search(text, part, {}, lower, lower).empty();
}

Result<HeadlessContext> openChosen(const HeadlessOptions& options) {
    // A longer number, such as 4090, is a part of a name.
    const bool numbered =
        options.gpu.size() <= 2 && options.gpu.find_first_not_of("0123456789") == std::string::npos;
    const std::vector<WorkingSource> working = workingSources(options.api);
    std::string choices;
    for (std::size_t index = 0; index < working.size(); ++index) {
        const auto& [source, driver] = working[index];
        if (numbered ? std::stoul(options.gpu) == index : hasInAnyCase(driver.name, options.gpu)) {
            return source.open(driver.es);
        }
        choices.append(index == 0 ? "" : "; ")
            .append(std::to_string(index))
            .append(" is ")
            .append(driver.name);
    }
    return fail("", "there is no GPU \"" + options.gpu + "\" with " + nameOfApi(options.api) + ": " +
                        (working.empty() ? "no driver works" : choices));
}

/// Mesa heeds this only where it chooses the device itself.
bool isSoftwareForced() {
    const char* forced = std::getenv("LIBGL_ALWAYS_SOFTWARE");
    return forced != nullptr && (forced == std::string_view("1") || forced == std::string_view("true"));
}

} // namespace

Result<HeadlessContext> ContextSource::adopt(void* display, std::shared_ptr<void> context) {
    std::optional<gl::Driver> driver = gl::currentDriver(HeadlessContext::getProcAddress);
    if (!driver) {
        return fail("", "its context does not answer");
    }
    HeadlessContext headless;
    headless.display_ = display;
    headless.context_ = std::move(context);
    headless.driver_ = std::move(*driver);
    return headless;
}

Result<HeadlessContext> HeadlessContext::create(const HeadlessOptions& options) {
    if (options.gpu.empty()) {
        return openBest(options.api, isSoftwareForced());
    }
    return options.gpu == "software" ? openBest(options.api, true) : openChosen(options);
}

std::vector<gl::Driver> HeadlessContext::gpus(Api api) {
    std::vector<gl::Driver> drivers;
    for (WorkingSource& working : workingSources(api)) {
        drivers.push_back(std::move(working.driver));
    }
    return drivers;
}

} // namespace bakestone
