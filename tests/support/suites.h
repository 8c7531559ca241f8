#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>

/// The test classes of a folder are one program, as reading the headers takes most of the time to build each.
namespace lab::test {

using Suite = int (*)(const QStringList& arguments);

/// By the name of their file.
inline std::map<QString, Suite>& suites() {
    static std::map<QString, Suite> all;
    return all;
}

template <class Test>
bool addSuite(const char* file) noexcept {
    suites()[QFileInfo(file).baseName()] = [](const QStringList& arguments) {
        Test test;
        return QTest::qExec(&test, arguments);
    };
    return true;
}

} // namespace lab::test

#define LAB_SUITE(Test) [[maybe_unused]] const bool added##Test = lab::test::addSuite<Test>(__FILE__);
