#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/formats/log/explanation.h"
#include "app/formats/output_file.h"

namespace lab::cli {

ExitCode Commands::explain(const QStringList& words) {
    const Arguments arguments(
        words, tr("Says what happened to a consumer group, from its consumers' or its brokers' logs."),
        {{"json", tr("Print the explanation as JSON.")},
         {{"o", "output"},
          tr("Also write a what-if in which the first group meets the same trouble."),
          "SCENARIO"}},
        Arguments::Takes::Logs);
    const QString output = arguments.value("output");
    arguments.requireWritten(output,
                             OutputFile::check(output, OutputFile::Kind::Scenario, arguments.files()));
    std::vector<logs::Log> files;
    for (const QString& path : arguments.files())
        files.push_back({path});
    auto task = logs::LogReader::read(files);
    for (ProgressLine progress(tr("Reading")); task.step();)
        progress.show(std::chrono::duration<double>(task.reached()) / logs::allRead);
    const logs::Reading reading = task.finish();
    if (!reading.error.isEmpty())
        throw Exit{BadInput, reading.error};
    if (arguments.has("output"))
        arguments.requireWritten(
            output, reading.incidents.empty()
                        ? logs::Explanation::nothingHappened()
                        : OutputFile::save(output, OutputFile::Kind::Scenario,
                                           logs::Explanation(reading, reading.incidents.front()).question()));
    if (arguments.has("json"))
        print(QJsonDocument(logs::Explanation::json(reading)));
    else
        print(logs::Explanation::text(reading));
    return Success;
}

} // namespace lab::cli
