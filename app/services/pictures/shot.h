#pragma once

#include "app/views/charts/time_chart.h"
#include "app/views/sequence/sequence.h"
#include "app/words/wording.h"

#include <QSize>
#include <QStringList>

namespace lab {

/// Why an export failed, in words for the user.
struct ExportError {
    QString cause;
};

/// What to export of a run.
struct Shot {
    LAB_MEMBER_ENUM(View, Dashed, Window, Stage, Rebalance, Sequence, Ownership, Lag, PartitionLag, Backlog,
                    Throughput, Delay);
    LAB_MEMBER_ENUM(Format, Dashed, Png, Svg, Pdf, Gif, Csv, Mermaid);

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
    /// What the stage gives its room to: one of stages().
    QString stage = stages().first();

    static QStringList stages() { return {"overview", "records", "protocol"}; }

    static QString endingOf(Format format) { return format == Format::Mermaid ? "mmd" : qs(name(format)); }
    static std::optional<TimeChart::Kind> chartOf(View view) {
        switch (view) {
        case View::Lag:
            return TimeChart::GroupLag;
        case View::PartitionLag:
            return TimeChart::PartitionLag;
        case View::Backlog:
            return TimeChart::Backlog;
        case View::Throughput:
            return TimeChart::Throughput;
        case View::Delay:
            return TimeChart::RecordDelay;
        case View::Window:
        case View::Stage:
        case View::Rebalance:
        case View::Sequence:
        case View::Ownership:
            break;
        }
        return std::nullopt;
    }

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
