#include "app/cli/window_commands.h"

#include "app/shell/window_host.h"

#include <QApplication>
#include <QStandardPaths>

namespace lab::cli {

int WindowCommands::open(const QString& path) {
    Lab lab;
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const WindowHost host(lab, WindowHost::Launch{path, data + "/rebalance-lab/recovery"});
    if (const QString error = lab.property("error").toString(); !error.isEmpty())
        printError(error + u'\n');
    return QApplication::exec();
}

} // namespace lab::cli
