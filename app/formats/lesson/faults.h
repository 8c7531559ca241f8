#pragma once

#include "app/formats/input_file.h"

#include <algorithm>
#include <vector>

namespace lab {

/// All that is wrong with a file, so that its author need not find it one try at a time.
class Faults {
public:
    /// Notes the Diagnostic that it throws, if any. Returns whether it threw none.
    template <class Reading>
    bool attempt(const Reading& reading) {
        try {
            reading();
            return true;
        } catch (const Diagnostic& fault) {
            add(fault);
            return false;
        }
    }
    void add(const Diagnostic& fault) {
        const auto isSame = [&](const Diagnostic& each) {
            return each.line == fault.line && each.cause == fault.cause;
        };
        if (!m_echoes.contains(fault.cause) && std::ranges::none_of(m_all, isSame))
            m_all.insert(std::ranges::upper_bound(m_all, fault.line, {}, &Diagnostic::line), fault);
    }
    /// Leaves out what only follows from a fault that has been noted.
    void ignore(const QString& cause) { m_echoes << cause; }
    /// In the order of their lines.
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return m_all; }

    /// One to a line.
    static QString text(const std::vector<Diagnostic>& faults, const QString& file) {
        QStringList lines;
        for (const Diagnostic& fault : faults)
            lines << fault.toString(file);
        return lines.join(u'\n');
    }

private:
    std::vector<Diagnostic> m_all;
    QStringList m_echoes;
};

} // namespace lab
