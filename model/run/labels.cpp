#include "model/run/labels.h"

#include <algorithm>

namespace lab {

void Labels::add(std::vector<Entry> entries) {
    entries.insert(entries.begin(), m_entries->begin(), m_entries->end());
    entries.erase(entries.begin(),
                  entries.end() - static_cast<std::ptrdiff_t>(std::min(kept, entries.size())));
    m_entries = Shared(std::move(entries));
}

const Labels::Entry* Labels::find(PartitionOffset record) const {
    const auto found = std::ranges::find_if(*m_entries, [&](const Entry& entry) {
        return entry.records.partition == record.partition && entry.records.from <= record.offset &&
               record.offset < entry.records.to;
    });
    return found == m_entries->end() ? nullptr : &*found;
}

std::string Labels::of(PartitionOffset record, const Setup& setup) const {
    const std::vector<std::string>& inTurn = setup.topics()[record.partition.topic].labels;
    std::string label;
    if (const Entry* entry = find(record))
        label = entry->text;
    else if (!inTurn.empty())
        label = inTurn[static_cast<std::size_t>((record.offset + record.partition.partition) %
                                                std::ssize(inTurn))];
    constexpr std::string_view placeholder = "${offset}";
    for (std::size_t at = 0; (at = label.find(placeholder, at)) != std::string::npos;)
        label.replace(at, placeholder.size(), std::to_string(record.offset));
    return label;
}

bool Labels::anyIn(TopicId topic, const Setup& setup) const {
    return !setup.topics()[topic].labels.empty() || std::ranges::any_of(*m_entries, [&](const Entry& e) {
        return e.records.partition.topic == topic;
    });
}

} // namespace lab
