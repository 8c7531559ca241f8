#include "app/services/lab/examples.h"

#include "app/formats/scenario_reader.h"

#include <QDir>

#include <algorithm>

namespace lab {
namespace {

const QFileInfoList& exampleFiles() {
    static const QFileInfoList files = [] {
        QFileInfoList all = QDir(":/examples").entryInfoList(QDir::Files);
        std::ranges::sort(all, {},
                          [](const QFileInfo& file) { return file.fileName().section(u'-', 0, 0).toInt(); });
        return all;
    }();
    return files;
}

} // namespace

int Examples::count() {
    return static_cast<int>(exampleFiles().size());
}

const Scenario& Examples::at(int index) {
    static std::map<int, Scenario> read;
    if (!read.contains(index))
        read[index] = readScenarioFile(exampleFiles().at(index).filePath()).scenario.value();
    return read[index];
}

} // namespace lab
