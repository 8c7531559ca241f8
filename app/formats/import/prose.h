#pragma once

#include "app/formats/import/foreign.h"

namespace lab::paste {

/// The sentences in an input. To Java, any line is a setting: its first word is the key.
class Prose {
    Q_DECLARE_TR_FUNCTIONS(Prose)

public:
    /// Blanks them in the source, along with a setting that stands in the middle of one.
    explicit Prose(Source& source);

    [[nodiscard]] qsizetype words() const { return m_words; }
    /// Nothing for a few words around a config. In more, the settings may be examples of what not to do.
    [[nodiscard]] std::optional<Unread> article() const;
    /// One for each sentence that names a setting.
    [[nodiscard]] const Notes& notes() const { return m_notes; }

private:
    qsizetype m_words = 0;
    Place m_first;
    bool m_leavesSettings = false;
    Notes m_notes;
};

} // namespace lab::paste
