#include "app/cli/output_guard.h"

#include "runtime/base/paths.h"
#include "runtime/yaml/project_loader.h"

namespace waygate {
namespace {

namespace fs = std::filesystem;

/// Every file that the argument may stand for.
std::vector<fs::path> filesOf(const Argument& argument) {
    std::vector<std::string> given;
    if (auto* const* one = std::get_if<std::string*>(&argument.target)) {
        given = {**one};
    } else if (auto* const* many = std::get_if<std::vector<std::string>*>(&argument.target)) {
        given = **many;
    }
    std::erase(given, "");
    std::vector<fs::path> files;
    for (const std::string& word : given) {
        const fs::path path = files.emplace_back(pathFromUtf8(word));
        const fs::path folder = path.filename() == projectFileName ? path.parent_path() : path;
        if (std::error_code ignored; fs::exists(folder / projectFileName, ignored)) {
            for (const std::string& name : listProjectFiles(folder.empty() ? "." : folder)) {
                files.push_back(folder / pathFromUtf8(name));
            }
        }
    }
    return files;
}

bool overwrites(const fs::path& output, const fs::path& other, bool otherIsOutput) {
    std::error_code ignored;
    if (fs::exists(output, ignored)) {
        return fs::is_regular_file(output, ignored) && fs::equivalent(output, other, ignored);
    }
    return otherIsOutput &&
           fs::absolute(output, ignored).lexically_normal() == fs::absolute(other, ignored).lexically_normal();
}

} // namespace

Argument outputOption(std::string name, std::string& file, Message help) {
    return {.name = std::move(name), .target = &file, .help = std::move(help), .isOutput = true};
}

Status checkOutputs(const std::vector<Argument>& arguments) {
    for (const Argument& output : arguments) {
        const std::string file = output.isOutput ? *std::get<std::string*>(output.target) : "";
        for (const Argument& other : arguments) {
            const auto isLost = [&](const fs::path& path) {
                return overwrites(pathFromUtf8(file), path, other.isOutput);
            };
            if (!file.empty() && &other != &output && std::ranges::any_of(filesOf(other), isLost)) {
                return Error{
                    Text("cli.output_in_use", "{output} would overwrite a file of {other}. Choose another file.")
                        .with("output", output.name.substr(0, output.name.find(' ')))
                        .with("other", other.name.substr(0, other.name.find(' '))),
                    file};
            }
        }
    }
    return Done{};
}

} // namespace waygate
