#pragma once

#include "app/services/pictures/export_file.h"
#include "app/services/pictures/export_work.h"
#include "app/services/pictures/exporter.h"

namespace lab {

/// One shot of the exporter's scenario in one format, for the window and the command line alike.
class ExportJob : public ExportWork {
    Q_DECLARE_TR_FUNCTIONS(ExportJob)

public:
    /// The format suits the shot's view. Throws ExportError.
    ExportJob(Exporter& exporter, Shot::Format format, Shot shot);
    std::optional<QByteArray> proceed() override;
    [[nodiscard]] double progress() const override;

    /// Throws ExportError for what the constructor would refuse.
    static void check(Shot::Format format, const Shot& shot);

private:
    [[nodiscard]] QByteArray mermaid() const;

    Exporter& m_exporter;
    Shot::Format m_format;
    Shot m_shot;
    /// What follows the simulation, if that takes a while too.
    std::unique_ptr<ExportWork> m_rest;
};

} // namespace lab
