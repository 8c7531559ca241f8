#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lab {

/// SplitMix64 with its own range arithmetic, because standard distributions differ between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() {
        m_state += 0x9e3779b97f4a7c15ULL;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebULL;
        return mixed ^ (mixed >> 31U);
    }

    /// In [0, bound). The modulo bias is far below anything that a run can show.
    std::int64_t below(std::int64_t bound) {
        return static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(bound));
    }

    /// Shaped like Java's random UUID.
    std::string uuid() {
        std::string text = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
        for (char& digit : text) {
            if (digit == 'x')
                digit = "0123456789abcdef"[below(16)];
            else if (digit == 'y')
                digit = "89ab"[below(4)];
        }
        return text;
    }

    /// Shaped like Kafka's Uuid: 128 bits in URL-safe base 64, never with a dash in front.
    std::string base64Uuid() {
        constexpr std::string_view digits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
        const auto place = [this](int count) { return static_cast<std::size_t>(below(count)); };
        std::string text(1, digits[place(63)]);
        while (text.size() < 21)
            text += digits[place(64)];
        return text + digits[place(4) * 16];
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace lab
