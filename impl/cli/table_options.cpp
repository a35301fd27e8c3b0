#include "impl/cli/table_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/support/text.hpp"
#include "impl/system/input.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {

void TableOptions::declare(Options& options, const std::string& decks_are) {
    options.text("--realm", "NAME", realm_,
                 "Sanctum's map: veldt, volgaria, badlands, great-frost, arboria or random");
    options.note_given("--realm", has_realm_);
    options.list("--deck", "FILE", deck_files_, "A Sanctum deck list. Give it twice: " + decks_are);
    options.flag("--coin", has_coin_, "Let a coin decide who is red in Sanctum");
}

void TableOptions::claim(FileClaims& files) const {
    for (const std::string& path : deck_files_) files.reads("--deck", path);
}

TableRequest TableOptions::request() const {
    if (std::ranges::count(deck_files_, "") > 0) throw BadInput("--deck: the name of the file is empty");
    if (std::ranges::count(deck_files_, "-") > 1)
        throw BadInput("--deck: stdin can give only one of the decks");
    TableRequest request;
    if (has_realm_) request.realm = realm_;
    request.has_coin = has_coin_;
    for (const std::string& path : deck_files_) {
        TextInput input(path);
        request.decks.push_back({input.name(), input.rest()});
    }
    request.remark = [](const std::string& text) {
        print_error(without_ci_commands(fmt::format("NOTE  {}\n", text)));
    };
    return request;
}

}  // namespace turnspec::cli
