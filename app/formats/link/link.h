#pragma once

#include "app/formats/input_file.h"
#include "model/core/base/types.h"

#include <optional>

namespace lab {

/// A link that names a built-in lesson, or carries a homework or a whole scenario. All of that stands behind
/// the #, which a browser does not send to the host.
struct Link {
    Q_DECLARE_TR_FUNCTIONS(Link)

public:
    /// In characters. A command line on Windows holds little more.
    static constexpr qsizetype longest = 32'000;

    /// Whether it is meant as one, right or wrong.
    static bool isOne(const QString& text);
    /// Throws Diagnostic.
    static Link read(const QString& text);
    /// `site` is the address of the web version. Without one, the link opens the desktop application.
    /// Throws Diagnostic.
    [[nodiscard]] QString text(const QString& site) const;

    QString lesson{};
    /// The text of a scenario file.
    QByteArray scenario{};
    /// Where the scenario waits, paused. Without it, it plays from the start.
    std::optional<Time> at{};
    /// The text of a homework file.
    QByteArray homework{};
};

} // namespace lab
