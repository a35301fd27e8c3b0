#include "impl/files/folders.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/algorithm/string/predicate.hpp>

#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"
#include "impl/system/paths.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_named = 20;

struct Candidate {
    fs::path path;
    /// Named in the call, or found with the usual extension and through no linked folder. A file that is
    /// not plain never takes its name from one that is, since known-failing lists hold those names.
    bool is_plain;
    std::string name{};
};

/// Paths, by the reason that they are left out.
using LeftOut = std::map<std::string, std::set<std::string>>;

class Walk {
  public:
    Walk(const fs::path& root, const std::vector<std::string_view>& extensions, LeftOut& left_out)
        : extensions_(extensions), left_out_(left_out) {
        // Links come last, so that a folder with two ways to it is found under its own name.
        enter(root, true);
        for (; !links_.empty(); links_.pop_front()) enter(links_.front(), false);
        std::ranges::sort(files, {}, [](const Candidate& file) { return file.path.generic_string(); });
    }

    std::vector<Candidate> files;

  private:
    void enter(const fs::path& folder, bool is_plain) {
        if (!entered_.insert(FileIdentity(folder).path).second) {
            left_out_["a second way to a folder that is taken once"].insert(folder.string());
            return;
        }
        std::error_code failure;
        const fs::directory_iterator listing(folder, failure);
        if (failure)
            throw BadInput(
                printable(fmt::format("{}: cannot be read: {}", folder.string(), failure.message())));
        for (const fs::path& path : std::set<fs::path>(fs::begin(listing), fs::end(listing))) {
            if (const std::string reason = take(path, is_plain); !reason.empty())
                left_out_[reason].insert(path.string());
        }
    }

    /// Why not, if it is not taken.
    std::string take(const fs::path& path, bool is_plain) {
        std::error_code ignored;  // reading it then says what is wrong
        const fs::file_status status = fs::status(path, ignored);
        if (fs::is_directory(status)) {
            if (!fs::is_symlink(path, ignored)) {
                enter(path, is_plain);
            } else if (FileIdentity(path.parent_path()).is_inside(FileIdentity(path))) {
                return "a link back to a folder above it";
            } else {
                links_.push_back(path);
            }
            return {};
        }
        const std::string name = path.filename().string();
        const std::string extension = path.extension().string();
        if (name.starts_with("._")) return "metadata from macOS";
        if (name.starts_with(".#")) return "an editor's lock";
        if (std::ranges::none_of(extensions_, [&](auto wanted) { return boost::iequals(extension, wanted); }))
            return fs::exists(status) ? fmt::format("not {}", fmt::join(extensions_, " or "))
                                      : "a broken link";
        if (fs::is_other(status)) return "a pipe or a device";
        files.push_back({path, is_plain && extension == extensions_.front()});
        return {};
    }

    const std::vector<std::string_view>& extensions_;
    LeftOut& left_out_;
    std::set<fs::path> entered_;
    std::deque<fs::path> links_;
};

/// A drive counts as a folder, so that any two paths have one above them.
fs::path full_path(const Candidate& file) {
    fs::path path = fs::absolute(file.path).lexically_normal();
    if (!path.has_root_name()) return path;
    return path.root_directory() / path.root_name().string().substr(0, 1) / path.relative_path();
}

/// Names files that share a stem. The names do not depend on where the call is made, or how it spells paths.
void name_apart(const std::vector<Candidate*>& namesakes, std::set<std::string>& taken) {
    std::map<fs::path, std::string> names;
    std::set<fs::path> plain;
    fs::path shared = full_path(*namesakes.front()).parent_path();
    for (const Candidate* file : namesakes) {
        const fs::path path = full_path(*file);
        names[path];
        if (file->is_plain) plain.insert(path);
        while (*path.lexically_relative(shared).begin() == "..") shared = shared.parent_path();
    }
    for (auto& [path, name] : names) {
        name = path.stem().string();
        if (names.size() == 1 || (plain.size() == 1 && plain.contains(path))) continue;
        const fs::path relative = path.lexically_relative(shared);
        name = (relative.parent_path() / name).generic_string();
        if (taken.contains(name)) name = relative.generic_string();
        for (int copy = 2; !taken.insert(name).second; ++copy)
            name = fmt::format("{}-{}", relative.generic_string(), copy);
    }
    for (Candidate* file : namesakes) file->name = names.at(full_path(*file));
}

void give_names(std::vector<Candidate>& files) {
    std::map<std::string, std::vector<Candidate*>> by_stem;
    std::set<std::string> taken;
    for (Candidate& file : files) {
        if (file.path.empty()) throw BadInput("the name of a file is empty");
        by_stem[file.path.stem().string()].push_back(&file);
        taken.insert(file.path.stem().string());
    }
    for (const auto& [stem, namesakes] : by_stem) name_apart(namesakes, taken);
}

std::vector<std::string> in_words(const LeftOut& left_out) {
    std::vector<std::string> sentences;
    for (const auto& [reason, paths] : left_out) {
        std::vector<std::string> named(paths.begin(), paths.end());
        if (named.size() > most_named) {
            named.resize(most_named);
            named.push_back(fmt::format("and {} more", paths.size() - most_named));
        }
        sentences.push_back(printable(fmt::format("Left out, as {}: {}", reason, fmt::join(named, ", "))));
    }
    return sentences;
}

}  // namespace

FoundFiles find_files(const std::vector<std::string>& paths,
                      const std::vector<std::string_view>& extensions) {
    std::vector<Candidate> files;
    LeftOut left_out;
    for (const std::string& path : paths) {
        std::error_code ignored;  // reading it then says what is wrong
        if (!fs::is_directory(path, ignored)) {
            files.push_back({path, true});
            continue;
        }
        const Walk walk(path, extensions, left_out);
        if (walk.files.empty())
            throw BadInput(
                printable(fmt::format("{}: this folder has no {} file", path, extensions.front())));
        files.insert(files.end(), walk.files.begin(), walk.files.end());
    }
    give_names(files);

    FoundFiles found{{}, in_words(left_out)};
    for (Candidate& file : files) found.files.push_back({file.path.string(), std::move(file.name)});
    return found;
}

}  // namespace turnspec
