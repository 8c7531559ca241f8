#include "app/formats/import/manifests.h"

#include "app/formats/scorecard.h"
#include "app/words/wording.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

const YamlNode* nodeAt(const YamlNode* node, const QString& path) {
    for (const QString& part : path.split(u'.')) {
        if (!node)
            break;
        if (part != "*") {
            const YamlNode::Entry* entry = node->entry(part.toStdString());
            node = entry ? entry->value.get() : nullptr;
            continue;
        }
        const auto fits = std::ranges::find_if(node->items, [](const YamlNode::Ptr& item) {
            return !item->entry("type") || item->entry("type")->value->text.ends_with("kafka");
        });
        node = fits == node->items.end() ? nullptr : fits->get();
    }
    return node;
}

std::string textAt(const YamlNode& root, const QString& path) {
    const YamlNode* node = nodeAt(&root, path);
    return node ? node->text : std::string();
}

} // namespace

void Manifests::add(const std::string& key, const std::string& value, const Place& place, bool yields) {
    const whatif::Change change = whatif::changeOf(key, value);
    if (const Verdict problem = whatif::checkChange(change))
        refuse(place, ScoreWords::problem(*problem));
    m_reading.changes.push_back({change, place, yields});
    m_reading.notes.read(ScoreWords::change(change), place);
}

bool Manifests::takeDirectives(Source& source) {
    const auto before = m_reading.changes.size();
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).trimmed();
        if (!line.startsWith(qs(config_keys::directive)))
            continue;
        const QString setting = line.mid(std::ssize(config_keys::directive));
        add(setting.section(u'=', 0, 0).trimmed().toStdString(),
            setting.section(u'=', 1).trimmed().toStdString(), source.place(at));
        source.lines[at].clear();
    }
    return m_reading.changes.size() > before;
}

bool Manifests::take(Source& source, bool overrides) {
    static const QRegularExpression topKey("^(apiVersion|kind|metadata|spec|status):");
    static const QRegularExpression within(R"(^(\s|#|$))");
    bool found = false;
    for (qsizetype from = 0; from < source.lines.size(); ++from) {
        if (!source.lines.at(from).contains(topKey))
            continue;
        Source part(source, from, source.file);
        for (qsizetype at = from; at < source.lines.size(); ++at) {
            const QString& line = source.lines.at(at);
            if (!line.contains(within) &&
                (!line.contains(topKey) || part.has(u'^' + line.section(u':', 0, 0) + u':')))
                break;
            part.lines << line;
        }
        const auto lines = source.lines.begin() + from;
        from += part.lines.size() - 1;
        // A Helm chart's template is not YAML yet.
        if (!part.has(R"(^kind:\s*["']?(?i)(Deployment|StatefulSet|ScaledObject)\b)") ||
            part.has(R"(\{\{[ .-])"))
            continue;
        YamlNode::Ptr root;
        try {
            root = parseYaml(part.lines.join(u'\n').toUtf8());
        } catch (const Diagnostic& error) {
            // Its words may quote a password.
            refuse(part.place(std::max(error.line, 1) - 1),
                   tr("this Kubernetes manifest is cut short or malformed"));
        }
        read(*root, part, overrides);
        std::fill_n(lines, part.lines.size(), QString());
        found = true;
    }
    // What is left may end in the lines that parted it from them.
    for (auto line = source.lines.rbegin();
         found && line != source.lines.rend() && (line->isEmpty() || line->startsWith("---")); ++line)
        line->clear();
    return found;
}

void Manifests::read(const YamlNode& root, const Source& part, bool overrides) {
    const std::string kind = textAt(root, "kind");
    const std::string name = textAt(root, "metadata.name");
    m_place = m_place.value_or(part.place(0));
    if (text::lowered(kind) == "scaledobject") {
        if (!overrides && !nodeAt(&root, "spec.triggers.*"))
            return m_reading.notes.ignore(tr("a ScaledObject without a Kafka trigger"), part.place(0));
        add("autoscaler", "true", part.place(0));
        return readKeys(root, config_keys::ofScaledObject, part, overrides);
    }
    if (!overrides && m_workload.value_or(name) != name)
        return m_reading.notes.ignore(tr("another workload; the first one is taken to run the consumers"),
                                      part.place(0));
    m_workload = name;
    add("kind", kind, part.place(0));
    readKeys(root, config_keys::ofWorkload, part, overrides);
    if (const YamlNode* container = nodeAt(&root, "spec.template.spec.containers.*"))
        readContainer(*container, part);
}

void Manifests::readKeys(const YamlNode& root, std::span<const config_keys::Key> keys, const Source& part,
                         bool overrides) {
    for (const auto& [theirs, ours] : keys) {
        const YamlNode* node = nodeAt(&root, theirs);
        const bool replicas = std::string_view(ours) == "consumers";
        if (node && node->kind != YamlNode::Kind::Null && (!replicas || node->text != "0"))
            add(ours, node->kind == YamlNode::Kind::Map ? "true" : node->text, part.place(node->line - 1),
                replicas && !overrides);
    }
}

void Manifests::readContainer(const YamlNode& container, const Source& part) {
    static const QRegularExpression sleep(R"(\bsleep (\d+)\b)");
    if (const YamlNode* command = nodeAt(&container, "lifecycle.preStop.exec.command")) {
        QStringList words;
        for (const YamlNode::Ptr& item : command->items)
            words << qs(item->text);
        if (const auto match = sleep.match(words.join(u' ')); match.hasMatch())
            add("preStop.sleep.seconds", match.captured(1).toStdString(), part.place(command->line - 1));
        else
            m_reading.notes.ignore(tr("a preStop command that does not just sleep"),
                                   part.place(command->line - 1));
    }
    // Until it has passed, a pod is not ready, and its liveness is not probed.
    if (const YamlNode* probe = nodeAt(&container, "startupProbe")) {
        add("readinessProbe", "true", part.place(probe->line - 1));
        if (container.entry("livenessProbe"))
            add("livenessProbe.initialDelaySeconds", "60", part.place(probe->line - 1));
        m_reading.notes.assume(tr("the startupProbe passes within a minute"), part.place(probe->line - 1));
    }
    for (const char* key : {"env", "envFrom"})
        if (const YamlNode::Entry* variables = container.entry(key))
            m_reading.notes.ignore(tr("the container's environment variables, which may override the config"),
                                   part.place(variables->line - 1));
}

} // namespace lab::paste
