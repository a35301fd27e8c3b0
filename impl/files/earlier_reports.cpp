#include "impl/files/earlier_reports.hpp"

#include <algorithm>
#include <fstream>

#include "impl/json/json.hpp"
#include "impl/support/errors.hpp"
#include "impl/system/os.hpp"
#include "impl/system/output.hpp"
#include "impl/system/paths.hpp"

namespace turnspec {
namespace {

bool holds_report(const std::filesystem::path& path) {
    std::error_code failure;
    if (!std::filesystem::is_regular_file(path, failure)) return false;
    std::ifstream file(path, std::ios::binary);
    if (file.peek() == '<') return true;  // JUnit or a page: no input is markup

    json::parse_options lenient;
    lenient.max_depth = 256;
    lenient.allow_invalid_utf8 = true;
    const json::value document = json::parse(file, failure, {}, lenient);
    const json::object* keys = document.if_object();
    // The first line of a trace may have keys of any name.
    if (keys == nullptr || keys->contains("state")) return false;
    return std::ranges::any_of(*keys, [](const auto& entry) {
        const std::string_view key = entry.key();
        return (key == "verdict" || key == "passed" || key == "transitions" || key == "mismatches") &&
               !entry.value().is_object();  // which would be a card of that name
    });
}

}  // namespace

void remove_if_report(const std::string& path) {
    try {
        if (holds_report(path)) remove_file(path);
    } catch (const BadInput&) {
        return;  // the other reports have to go too; FileClaims::settle then names the cause
    }
}

void remove_earlier_reports(const std::vector<std::string>& words, const ReportOptions& options) {
    if (options.names.empty()) return;
    std::vector<std::string> reports;
    std::vector<FileIdentity> spared{FileIdentity(os::standard_input), FileIdentity(os::standard_output),
                                     FileIdentity(os::standard_error)};
    const auto dashes = std::ranges::find(words, "--");
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word < dashes && (*word == "--help" || *word == "-h")) return;
        const std::size_t equals = word->find('=');
        const bool has_value = equals != std::string::npos;
        if (word >= dashes || std::ranges::count(options.names, word->substr(0, equals)) == 0) {
            if (!word->empty()) spared.emplace_back(*word);
            if (has_value) spared.emplace_back(word->substr(equals + 1));
        } else if (has_value) {
            reports.push_back(word->substr(equals + 1));
        } else if (word + 1 < dashes && !word[1].starts_with("--")) {
            reports.push_back(*++word);
        }
    }
    for (const std::string& path : reports) {
        const FileIdentity report(path);
        const auto is_spared = [&](const FileIdentity& other) {
            return report.is_same_file(other) || (options.are_also_read && report.is_inside(other));
        };
        if (std::ranges::none_of(spared, is_spared)) remove_if_report(path);
    }
}

}  // namespace turnspec
