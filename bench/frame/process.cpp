#include "frame/process.hpp"

#include "bench.hpp"

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <system_error>

namespace bakestone::bench {
namespace {

[[noreturn]] void throwSystemError(const std::string& what) {
    throw std::system_error(errno, std::generic_category(), what);
}

[[noreturn]] void runAndExit(const std::function<void()>& body) {
    try {
        body();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        std::_Exit(EXIT_FAILURE);
    }
    std::_Exit(std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace

std::optional<std::string> outputOfFork(const std::function<void()>& body) {
    std::array<int, 2> pipeEnds{};
    const pid_t child = std::fflush(stdout) == 0 && pipe(pipeEnds.data()) == 0 ? fork() : -1;
    if (child < 0) {
        throwSystemError("cannot start a process");
    }
    const auto [readEnd, writeEnd] = pipeEnds;
    if (child == 0) {
        dup2(writeEnd, STDOUT_FILENO);
        close(readEnd);
        close(writeEnd);
        runAndExit(body);
    }
    close(writeEnd);
    std::string output;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(readEnd, block.data(), block.size())) > 0;) {
        output.append(block.data(), static_cast<std::size_t>(size));
    }
    close(readEnd);
    int status = 0;
    const bool succeeded = waitpid(child, &status, 0) == child && status == 0;
    return succeeded ? std::optional(output) : std::nullopt;
}

std::optional<std::string> outputOfProgram(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        arguments[i] = command[i].data();
    }
    return outputOfFork([&] {
        execvp(arguments.front(), arguments.data());
        throwSystemError("cannot run " + command.front());
    });
}

Cost leastCostInForks(int tries, const std::function<Cost()>& measure) {
    Cost least = kEndlessCost;
    for (int i = 0; i < tries; ++i) {
        const std::optional<std::string> output = outputOfFork([&] {
            const Cost cost = measure();
            fmt::print("{} {}", cost.seconds, cost.megabytes);
        });
        Cost cost;
        if (!output || !(std::istringstream(*output) >> cost.seconds >> cost.megabytes)) {
            throw std::runtime_error("a measurement failed");
        }
        least = leastOf(least, cost);
    }
    return least;
}

Cost costOfProgram(const std::vector<std::string>& command) {
    // In a process that has no other child, since the system gives only the highest peak of them all.
    return leastCostInForks(1, [&] {
        const auto run = [&] {
            if (!outputOfProgram(command)) {
                throw std::runtime_error(command.front() + " failed");
            }
        };
        const double seconds = secondsOf(run, Clock::Wall);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return Cost{seconds, peakMegabytesOf(usage)};
    });
}

double peakMegabytesOf(const rusage& usage) {
#ifdef __APPLE__
    constexpr double kUnitsInMegabyte = 1024.0 * 1024.0;
#else
    constexpr double kUnitsInMegabyte = 1024.0;
#endif
    return static_cast<double>(usage.ru_maxrss) / kUnitsInMegabyte;
}

} // namespace bakestone::bench
