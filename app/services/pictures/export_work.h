#pragma once

#include <QByteArray>

#include <optional>

namespace lab {

/// An export that takes a while, in slices, so that a window can show progress and cancel it.
class ExportWork {
public:
    ExportWork() = default;
    Q_DISABLE_COPY_MOVE(ExportWork)
    virtual ~ExportWork() = default;

    /// Does one slice. The last one returns the file's content. Throws ExportError.
    virtual std::optional<QByteArray> proceed() = 0;
    /// From 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;

protected:
    static constexpr std::int64_t stepsPerSlice = 5'000;
};

} // namespace lab
