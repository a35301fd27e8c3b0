#include "impl/files/claims.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/files/earlier_reports.hpp"
#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"
#include "impl/system/os.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string program_path(const std::string& program) {
    const fs::path found = os::find_program(program);
    return found.empty() ? program : found.string();
}

/// The files inside a word such as --script=port.gd, or the "node 'my port.js'" of sh -c.
std::vector<std::string> files_within(const std::string& word) {
    std::vector<std::string> files;
    for (const std::string_view separators : {"=", "'\"", " \t\n'\";&|()<>=,:"}) {
        for (std::size_t start = 0; start < word.size();) {
            const std::size_t end = std::min(word.find_first_of(separators, start), word.size());
            if (std::string part = word.substr(start, end - start); is_file(part))
                files.push_back(std::move(part));
            start = end + 1;
        }
    }
    return files;
}

}  // namespace

bool FileClaims::Claim::is_output() const { return use != Use::read && use != Use::named_by_port; }

bool FileClaims::Claim::would_replace(const Claim& other) const {
    if (other.use == Use::read && other.option == updated) return false;
    // The port may be told to work in --out, or to log where our own output goes.
    if (other.use == Use::named_by_port && (use == Use::folder || use == Use::stream)) return false;
    // Descriptors that lead to one file take turns in it, as those of 2>&1 do.
    if (file.descriptor && other.file.descriptor && (other.is_output() || use == Use::stream)) return false;
    return file.is_same_file(other.file);
}

FileClaims::FileClaims()
    : claims_{{Use::read, "stdin", "the file on stdin", FileIdentity(os::standard_input)},
              {Use::stream, "stdout", "the file that stdout goes to", FileIdentity(os::standard_output)},
              {Use::stream, "stderr", "the file that stderr goes to", FileIdentity(os::standard_error)}} {}

void FileClaims::add(Use use, std::string_view option, const std::string& path, std::string_view updated) {
    if (!path.empty())
        claims_.push_back({use, std::string(option), path, FileIdentity(path), std::string(updated)});
}

void FileClaims::reads(std::string_view option, const std::string& path) {
    if (path != "-") add(Use::read, option, path);
}

void FileClaims::reads(std::string_view option, const FoundFiles& found) {
    for (const FoundFile& file : found.files) reads(option, file.path);
}

void FileClaims::runs(const std::vector<std::string>& command) {
    for (std::size_t i = 0; i < command.size(); ++i) {
        add(Use::named_by_port, {}, i == 0 ? program_path(command[i]) : command[i]);
        for (const std::string& path : files_within(command[i])) add(Use::named_by_port, {}, path);
    }
}

void FileClaims::report(std::string_view option, const std::string& path) { add(Use::report, option, path); }

void FileClaims::replaces(std::string_view option, const std::string& path, std::string_view updated) {
    add(Use::replaced, option, path, updated);
}

void FileClaims::log(std::string_view option, const std::string& path) { add(Use::log, option, path); }

void FileClaims::folder(std::string_view option, const std::string& path) { add(Use::folder, option, path); }

void FileClaims::refuse_clashes() const {
    for (const Claim& output : claims_) {
        if (!output.is_output()) continue;
        const std::string heading =
            output.use == Use::stream ? output.option : fmt::format("{} {}", output.option, output.path);
        for (const Claim& other : claims_) {
            // Of two outputs, the later one is blamed.
            if ((!other.is_output() || &other < &output) && output.would_replace(other)) {
                throw BadInput(printable(
                    fmt::format("{}: it would replace {}, which this call also uses", heading, other.path)));
            }
            if (other.is_output() && output.use != Use::folder && !output.file.inode &&
                other.file.is_inside(output.file)) {
                throw BadInput(printable(
                    fmt::format("{}: it has to be a folder, for {} {}", heading, other.option, other.path)));
            }
        }
    }
}

void FileClaims::settle() {
    // Even a call that is refused leaves no earlier report.
    for (Claim& claim : claims_) {
        const auto keeps_it = [&](const Claim& other) {
            return (!other.is_output() || other.use == Use::stream) && claim.file.is_same_file(other.file);
        };
        if (claim.use == Use::report && std::ranges::none_of(claims_, keeps_it)) remove_if_report(claim.path);
    }
    refuse_clashes();
    for (const Claim& claim : claims_) {
        if (claim.use == Use::report || claim.use == Use::replaced)
            demand_writable(claim.path, Writing::whole);
        if (claim.use == Use::log) demand_writable(claim.path, Writing::bit_by_bit);
        if (claim.use == Use::folder) demand_writable(claim.path, Writing::folder);
    }
    for (Claim& claim : claims_) {
        if (claim.use != Use::report) continue;
        remove_file(claim.path);
        claim.file = FileIdentity(claim.path);
    }
}

fs::path FileClaims::new_file(const fs::path& folder, std::string_view stem, std::string_view extension) {
    fs::path path = folder / fmt::format("{}{}", stem, extension);
    for (int copy = 2;; ++copy) {
        const FileIdentity file(path);
        const auto uses_it = [&](const Claim& claim) {
            return file.is_same_file(claim.file) || claim.file.is_inside(file);
        };
        if (std::ranges::none_of(claims_, uses_it)) break;
        path.replace_filename(fmt::format("{}-{}{}", stem, copy, extension));
    }
    add(Use::replaced, {}, path.string());
    claims_.back().file.inode.reset();  // the system may give the old file's number to the next new one
    return path;
}

void settle_input(std::string_view option, const std::string& path) {
    FileClaims claims;
    claims.reads(option, path);
    claims.settle();
}

void claim_folder(std::string_view option, const std::string& folder,
                  const std::map<std::string, std::string>& files) {
    FileClaims claims;
    claims.folder(option, folder);
    for (const auto& [name, text] : files) claims.replaces(option, (fs::path(folder) / name).string());
    claims.settle();
}

void write_folder(std::string_view option, const std::string& folder,
                  const std::map<std::string, std::string>& files) {
    claim_folder(option, folder, files);
    for (const auto& [name, text] : files) write_file(fs::path(folder) / name, text);
}

void write_new_files(std::string_view option, const std::string& folder,
                     const std::map<std::string, std::string>& files) {
    std::error_code ignored;
    std::vector<std::string_view> in_the_way;
    // Where it will be once it is made: "new/.." leads nowhere yet.
    const fs::path target = FileIdentity(folder).path;
    for (const auto& file : files) {
        // A link that leads nowhere is in the way too.
        if (fs::exists(fs::symlink_status(target / file.first, ignored))) in_the_way.push_back(file.first);
    }
    if (!in_the_way.empty()) {
        throw BadInput(fmt::format("{} {}: it already has {}. Nothing was written; name another folder",
                                   option, printable(folder), fmt::join(in_the_way, ", ")));
    }
    try {
        write_folder(option, folder, files);
    } catch (const BadInput&) {
        for (const auto& file : files) fs::remove(target / file.first, ignored);
        throw;
    }
}

}  // namespace turnspec
