// Parses one FBX for another of Waygate's programs, so that a crash of the parser ends only this process.
#include "editor/base/standard_streams.h"
#include "editor/world/meshes/file_formats.h"

#include <csignal>
#include <cstdio>

int main() {
    // A crash here is an answer, so it leaves no core and no crash dialog.
    for (const int crash : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) {
        std::signal(crash, [](int /*number*/) { std::_Exit(1); });
    }
    waygate::prepareStandardStreams();
    std::string request;
    std::array<char, 1 << 16> piece{};
    while (const std::size_t bytes = std::fread(piece.data(), 1, piece.size(), stdin)) {
        request.append(piece.data(), bytes);
    }
    waygate::writeTo(stdout, waygate::answerFbxRequest(request));
    return std::ferror(stdout);
}
