#include <turnspec/core/journal.hpp>

#include <algorithm>

namespace turnspec {

std::string Place::pointer() const {
    std::string text;
    std::size_t used = 0;
    for (const char letter : pattern) {
        if (letter == '%') {
            text += std::to_string(numbers.at(used++));
        } else if (letter == '@') {
            text += name;
        } else {
            text += letter;
        }
    }
    return text;
}

void Journal::record(const Note& note) { notes_.push_back(note); }

void Journal::record(const Happening& happening) {
    happenings_.push_back(happening);
    if (audience_ != nullptr) audience_->hear(happening);
}

void Journal::record(CardId card) {
    if (std::ranges::find(cards_, card) == cards_.end()) cards_.push_back(card);
}

}  // namespace turnspec
