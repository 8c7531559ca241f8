#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace lab::server {

/// The order of a Java 17 HashMap or HashSet through a series of edits, short of buckets that become trees.
template <class Value>
class HashTable {
public:
    struct Entry {
        std::int32_t hash = 0;
        Value value;
    };

    explicit HashTable(std::size_t capacity = usualCapacity) : m_capacity(std::bit_ceil(capacity)) {}
    /// The capacity that holds so many entries without growing.
    static std::size_t roomFor(std::size_t count) { return count * 4 / 3 + 1; }
    /// What HashSet's constructor starts from when it copies so many.
    static HashTable forCopyOf(std::size_t count) {
        return HashTable(std::max(roomFor(count), usualCapacity));
    }

    /// put() and add() of a new key, which goes to the end of its bucket.
    void append(std::int32_t hash, Value value) {
        m_entries.push_back({hash, std::move(value)});
        if (crowded(hash))
            m_capacity *= 2;
        growIfFull();
    }

    /// computeIfAbsent() grows the table beforehand, and puts a new key at the head of its bucket.
    template <class Matches>
    Value& findOrPrepend(std::int32_t hash, Matches matches, Value fresh) {
        growIfFull();
        Value* found = find(matches);
        return found ? *found : m_entries.insert(m_entries.begin(), {hash, std::move(fresh)})->value;
    }

    template <class Matches>
    Value* find(Matches matches) {
        const auto found = std::ranges::find_if(m_entries, matches, &Entry::value);
        return found == m_entries.end() ? nullptr : &found->value;
    }

    template <class Matches>
    void erase(Matches matches) {
        std::erase_if(m_entries, [&](const Entry& entry) { return matches(entry.value); });
    }

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }

    /// The entries as Java visits them. Growth keeps a bucket's order, so sorting early does no harm.
    std::vector<Entry>& inOrder() {
        const auto before = [&](const Entry& a, const Entry& b) { return bucket(a.hash) < bucket(b.hash); };
        if (!std::is_sorted(m_entries.begin(), m_entries.end(), before))
            std::stable_sort(m_entries.begin(), m_entries.end(), before);
        return m_entries;
    }

private:
    static constexpr std::size_t usualCapacity = 16;

    [[nodiscard]] std::size_t bucket(std::int32_t hash) const {
        const auto bits = static_cast<std::uint32_t>(hash);
        return (bits ^ (bits >> 16U)) & (m_capacity - 1);
    }

    /// A small table answers a ninth entry in one bucket by growing.
    [[nodiscard]] bool crowded(std::int32_t hash) const {
        return m_capacity < 64 && size() > 8 && std::ranges::count_if(m_entries, [&](const Entry& entry) {
                                                    return bucket(entry.hash) == bucket(hash);
                                                }) > 8;
    }

    void growIfFull() {
        if (size() > m_capacity * 3 / 4)
            m_capacity *= 2;
    }

    std::size_t m_capacity;
    std::vector<Entry> m_entries;
};

} // namespace lab::server
