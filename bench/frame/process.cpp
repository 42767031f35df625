#include "frame/process.hpp"

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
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

} // namespace bakestone::bench
