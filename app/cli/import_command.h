#pragma once

#include "app/cli/arguments.h"
#include "app/formats/import/draft.h"

namespace lab::cli {

/// Makes a scenario from the output of Kafka's tools and a consumer's config.
class ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    /// `words` begins with the command's name.
    static ExitCode run(const QStringList& words);

private:
    static paste::Input input(const QString& path);
    static paste::Answers answers(const Arguments& arguments);
    static QString preview(const std::vector<paste::Note>& notes);
};

} // namespace lab::cli
