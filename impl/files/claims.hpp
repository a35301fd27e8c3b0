// What a command will read and write, declared before it works, so that no file is lost or left stale.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "impl/files/folders.hpp"
#include "impl/system/paths.hpp"

namespace turnspec {

/// Declare each file with the option that names it, and then call `settle`. An empty path stands for an
/// option that was not given. Stdin, stdout and stderr count without being declared.
class FileClaims {
  public:
    FileClaims();

    void reads(std::string_view option, const std::string& path);
    void reads(std::string_view option, const FoundFiles& found);
    /// The program of a port's command, and each file that its words name.
    void runs(const std::vector<std::string>& command);

    /// For write_file. `settle` removes what is there, so that it cannot pass for this run's result.
    void report(std::string_view option, const std::string& path);
    /// For write_file. What is there stays until then, and may be what the option `updated` reads.
    void replaces(std::string_view option, const std::string& path, std::string_view updated = {});
    /// For an OutputFile.
    void log(std::string_view option, const std::string& path);
    /// For files that get their names from `new_file`.
    void folder(std::string_view option, const std::string& path);

    /// Throws BadInput if an output would replace an input or another output, or cannot be written.
    void settle();

    /// Claims FOLDER/STEM.EXT or, if this call uses that, FOLDER/STEM-2.EXT and so on.
    [[nodiscard]] std::filesystem::path new_file(const std::filesystem::path& folder, std::string_view stem,
                                                 std::string_view extension);

  private:
    enum class Use { read, named_by_port, stream, report, replaced, log, folder };
    struct Claim {
        Use use;
        std::string option;
        std::string path;
        FileIdentity file;
        std::string updated{};

        [[nodiscard]] bool is_output() const;
        [[nodiscard]] bool would_replace(const Claim& other) const;
    };

    void add(Use use, std::string_view option, const std::string& path, std::string_view updated = {});
    void refuse_clashes() const;

    std::vector<Claim> claims_;
};

/// For a command that reads this file, and writes only to stdout.
void settle_input(std::string_view option, const std::string& path);
/// Throws BadInput if one of these paths under the folder will not do.
void claim_folder(std::string_view option, const std::string& folder,
                  const std::map<std::string, std::string>& files);
/// Writes each text to its path under the folder, or none of them if one of the paths will not do.
void write_folder(std::string_view option, const std::string& folder,
                  const std::map<std::string, std::string>& files);
/// The same, but nothing may be at any of the paths yet, and a failure half way leaves none of the files.
void write_new_files(std::string_view option, const std::string& folder,
                     const std::map<std::string, std::string>& files);

}  // namespace turnspec
