#include "app/formats/import/input_kind.h"

#include "app/formats/import/spring.h"
#include "app/formats/import/tool_output.h"
#include "model/config/catalog.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

bool hasLine(const Source& source, const QRegularExpression& pattern) {
    return std::ranges::any_of(source.lines, [&](const QString& line) { return line.contains(pattern); });
}

bool describesAGroup(Source source) {
    try {
        Reading reading;
        return ToolOutput(reading).read(source);
    } catch (const Note&) {
        return true;
    }
}

bool setsAConsumer(const Document& document) {
    return std::ranges::any_of(document, [](const Entry& entry) {
        return entry.key == "group.id" || entry.key == "bootstrap.servers" ||
               findSetting(ConfigScope::Consumer, entry.key.toStdString());
    });
}

} // namespace

InputKind kindOf(const Input& input) {
    static const QRegularExpression ofSpring(R"(^\s*"?spring[.:"_])",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofScenario(R"(^(\s*(groups|timeline)|topics)\s*:|"groups"\s*:\s*\[)");
    try {
        const Source source(input);
        if (!dumpsIn(source).empty())
            return InputKind::LogDump;
        if (describesAGroup(source))
            return InputKind::ToolOutput;
        if (hasLine(source, ofSpring) && !source.lines.contains("groups:"))
            return InputKind::Spring;
        if (hasLine(source, ofScenario))
            return InputKind::Scenario;
        const std::vector<Document> documents = isYaml(source) ? yamlIn(source) : propertiesIn(source);
        if (Spring::recognises(documents))
            return InputKind::Spring;
        return std::ranges::any_of(documents, setsAConsumer) ? InputKind::Properties : InputKind::Unknown;
    } catch (const Note&) {
        return InputKind::Unknown;
    }
}

int lineCount(const Input& input) {
    try {
        QStringList lines = Source(input).lines;
        while (!lines.empty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        return static_cast<int>(lines.size());
    } catch (const Note&) {
        return static_cast<int>(input.bytes.count('\n'));
    }
}

} // namespace lab::paste
