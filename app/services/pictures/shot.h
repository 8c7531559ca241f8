#pragma once

#include "app/views/sequence/sequence.h"

#include <QSize>
#include <QStringList>

namespace lab {

/// Why an export failed, in words for the user.
struct ExportError {
    QString cause;
};

/// What to export of a run.
struct Shot {
    /// The last four are the kinds of TimeChart, in its order.
    enum class View : std::uint8_t {
        Window,
        Stage,
        Sequence,
        Ownership,
        Lag,
        PartitionLag,
        Backlog,
        Throughput
    };
    enum class Format : std::uint8_t { Png, Svg, Pdf, Gif, Csv, Mermaid };

    View view = View::Stage;
    /// Where a diagram, a chart, a table or an animation begins.
    Time from{};
    Moment at{};
    QSize size{1600, 900};
    bool dark = false;
    /// The group in focus, and what the sequence diagram leaves out.
    SequenceFilter filter{GroupId{0}};
    /// Whether the sequence diagram shows routine heartbeats and commits.
    bool unfold = false;
    /// Of the stage, as a lesson names them. Without any list, all.
    std::optional<QStringList> parts{};

    /// As on the command line, in the order of the enums.
    static QStringList viewNames() {
        return {"window", "stage", "sequence", "ownership", "lag", "partition-lag", "backlog", "throughput"};
    }
    static QStringList endings() { return {"png", "svg", "pdf", "gif", "csv", "mmd"}; }

    static constexpr bool suits(Format format, View view) {
        return format == Format::Gif       ? view == View::Stage
               : format == Format::Csv     ? view >= View::Lag
               : format == Format::Mermaid ? view == View::Sequence
                                           : true;
    }
    /// An animation is made for a README.
    static constexpr QSize usualSize(Format format) {
        return format == Format::Gif ? QSize(1024, 576) : QSize(1600, 900);
    }
    static constexpr QSize smallestSize() { return {320, 180}; }
    static constexpr QSize largestSize(Format format) {
        return format == Format::Gif ? QSize(1920, 1920) : QSize(8192, 8192);
    }
};

} // namespace lab
