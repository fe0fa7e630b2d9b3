#pragma once

#include <QObject>
#include <QStringList>
#include <QTest>

#include <memory>

namespace waygate::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

/// Runs the class whose file the first argument names, or all of them. Other arguments go to Qt Test.
int runRegisteredTests(QStringList arguments);

} // namespace waygate::test

/// Lets a folder's test classes share one program, which saves a link for each.
#define WAYGATE_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool registered##Class = ::waygate::test::registerTest(                                     \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
