#include "tests/support/suites.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using SuiteApplication = QApplication;
#else
using SuiteApplication = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const SuiteApplication application(argc, argv);
    QCoreApplication::setOrganizationName("rebalance-lab-test");
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto suite = lab::test::suites().find(arguments.value(0));
    if (suite != lab::test::suites().end())
        return suite->second(arguments);
    qWarning("Name one of these, and then any options of Qt Test:");
    for (const auto& [name, run] : lab::test::suites())
        qWarning("  %s", qPrintable(name));
    return 2;
}
