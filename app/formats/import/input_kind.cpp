#include "app/formats/import/input_kind.h"

#include "app/formats/import/dumps.h"
#include "app/formats/import/envelopes.h"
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

InputKind kindOfPart(const Source& source) {
    static const QRegularExpression ofSpring(R"(^\s*"?spring[.:"_])",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofScenario(R"(^(\s*(groups|timeline)|topics)\s*:|"groups"\s*:\s*\[)");
    if (Dumps::areIn(source))
        return InputKind::LogDump;
    if (describesAGroup(source))
        return InputKind::ToolOutput;
    if (hasLine(source, ofSpring) && !source.lines.contains("groups:"))
        return InputKind::Spring;
    if (source.file == source.name && hasLine(source, ofScenario))
        return InputKind::Scenario;
    std::vector<Document> documents = isYaml(source) ? yamlIn(source) : propertiesIn(source);
    std::vector<Note> notes;
    Spring::completeExcerpt(documents, notes);
    if (Spring::recognises(documents))
        return InputKind::Spring;
    return std::ranges::any_of(documents, setsAConsumer) ? InputKind::Properties : InputKind::Unknown;
}

} // namespace

InputKind kindOf(const Input& input) {
    try {
        std::vector<Note> notes;
        for (const Source& part : Envelopes::open(Source(input), notes))
            if (const InputKind kind = kindOfPart(part); kind != InputKind::Unknown)
                return kind;
        return InputKind::Unknown;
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
