#include "app/formats/lesson/on_call.h"

#include "app/formats/lesson/syllabus.h"
#include "app/words/language.h"
#include "model/core/base/random.h"

#include <QFileInfo>

#include <numeric>

namespace lab {
namespace {

YamlNode::Ptr wordNode(const std::string& text, int line) {
    return std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Scalar, line, text});
}

YamlNode::Ptr mapNode(std::vector<YamlNode::Entry> entries, int line) {
    return std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Map, line, {}, {}, std::move(entries)});
}

std::vector<int> shuffled(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int index = count - 1; index > 0; --index)
        std::swap(order[index], order[random.below(index + 1)]);
    return order;
}

} // namespace

/// What stands in place of each <name>.
class OnCall::Blanks {
public:
    explicit Blanks(int incident) : random(static_cast<std::uint64_t>(incident)) {}

    void set(const std::string& name, YamlNode::Ptr value) { m_values[name] = std::move(value); }

    /// Each is a list to pick from, or a range such as 20..45s. A map that is picked sets all its keys.
    void draw(const Field& numbers) {
        static const QRegularExpression range(R"(^(\d{1,9})\.\.(\d{1,9})([a-z]*)$)");
        for (const Field& entry : numbers.entries()) {
            if (entry.is(YamlNode::Kind::List) && !entry.node().items.empty()) {
                const YamlNode::Ptr& picked =
                    entry.node().items[random.below(std::ssize(entry.node().items))];
                set(entry.key(), picked);
                for (const YamlNode::Entry& part : picked->entries)
                    set(part.key, part.value);
                continue;
            }
            const QRegularExpressionMatch bounds = range.match(qs(entry.text()));
            const int least = bounds.captured(1).toInt();
            if (!bounds.hasMatch() || bounds.captured(2).toInt() < least)
                entry.refuse(OnCall::tr("give a list, or a range such as 20..45s"));
            const std::int64_t value = least + random.below(bounds.captured(2).toInt() - least + 1);
            set(entry.key(),
                wordNode(std::to_string(value) + bounds.captured(3).toStdString(), entry.line()));
        }
    }

    [[nodiscard]] YamlNode::Ptr filled(const YamlNode::Ptr& node, int depth = 0) const {
        if (constexpr int deepest = 40; depth > deepest)
            throw Diagnostic{node->line, OnCall::tr("a name in angle brackets stands for itself")};
        if (const auto whole = blank().match(qs(node->text));
            whole.hasMatch() && whole.captured() == qs(node->text))
            return filled(valueOf(whole.captured(1), node->line), depth + 1);
        YamlNode result{node->kind, node->line, filled(node->text, node->line)};
        for (const YamlNode::Ptr& item : node->items)
            result.items.push_back(filled(item, depth + 1));
        for (const YamlNode::Entry& entry : node->entries)
            result.entries.push_back(
                {filled(entry.key, entry.line), entry.line, filled(entry.value, depth + 1)});
        return std::make_shared<const YamlNode>(std::move(result));
    }

    Random random;

private:
    static const QRegularExpression& blank() {
        static const QRegularExpression pattern("<([a-z][a-z/-]*)>");
        return pattern;
    }

    [[nodiscard]] YamlNode::Ptr valueOf(const QString& name, int line) const {
        const auto found = m_values.find(name.section(u'/', 0, 0).toStdString());
        if (found != m_values.end() && !name.contains(u'/'))
            return found->second;
        if (const auto* part =
                found == m_values.end() ? nullptr : found->second->entry(name.section(u'/', 1).toStdString()))
            return part->value;
        throw Diagnostic{line, OnCall::tr("the cause gives nothing for <%1>").arg(name)};
    }

    [[nodiscard]] std::string filled(const std::string& text, int line) const {
        QString result = qs(text);
        for (const QRegularExpressionMatch& match : blank().globalMatch(qs(text)))
            result.replace(match.captured(), qs(valueOf(match.captured(1), line)->text));
        return result.toStdString();
    }

    std::map<std::string, YamlNode::Ptr> m_values;
};

OnCall::OnCall(const QString& folder) : m_frame(parseYaml(InputFile::read(":/lessons/on-call/frame.yaml"))) {
    for (const QString& file : syllabus::filesAt(folder)) {
        if (QFileInfo(file).fileName() == "frame.yaml")
            continue;
        try {
            const YamlNode::Ptr root = parseYaml(InputFile::read(file));
            const Field cause("cause", root->line, *root);
            cause.allowOnly("lesson, cause, sign, tell, why, page, paged-after, numbers, settings, scenario, "
                            "task, change, until, needs, par, hints, solution, cheats, then");
            for (const char* shared : {"cause", "sign", "tell"})
                std::ignore = cause.require(shared);
            m_causes.push_back({file, root});
        } catch (const Diagnostic& error) {
            throw Diagnostic{0, error.toString(file)};
        }
    }
    if (causes() < 2)
        throw Diagnostic{0, tr("%1 needs at least two causes").arg(folder)};
}

const OnCall::Cause& OnCall::causeOf(int incident) const {
    // The halves of a round are shuffled apart, so that no cause ends one round and begins the next.
    Random course(1);
    Random round(static_cast<std::uint64_t>(incident / causes()));
    const int half = causes() / 2;
    const int place = incident % causes();
    const int drawn =
        place < half ? shuffled(half, round)[place] : half + shuffled(causes() - half, round)[place - half];
    return m_causes[shuffled(causes(), course)[drawn]];
}

void OnCall::offerCauses(int incident, Blanks& blanks) const {
    const Cause& own = causeOf(incident);
    const int line = own.root->entry("sign")->line;
    const auto answer = [&](const Cause& cause) {
        const Field field("cause", line, *cause.root);
        const auto part = [&](const char* key) {
            return std::make_shared<const YamlNode>(field.require(key).node());
        };
        return mapNode({{"text", line, part("cause")},
                        {"if", line, wordNode(part("sign")->text, line)},
                        {"right", line, wordNode(&cause == &own ? "true" : "false", line)},
                        {"why", line, part(&cause == &own ? "why" : "tell")}},
                       line);
    };
    YamlNode answers{YamlNode::Kind::List, line};
    YamlNode ruledOut{YamlNode::Kind::List, line};
    for (const int index : shuffled(causes(), blanks.random)) {
        const Cause& other = m_causes[index];
        if (&other == &own)
            continue;
        ruledOut.items.push_back(wordNode("not (" + other.root->entry("sign")->value->text + ")", line));
        if (answers.items.size() < 3)
            answers.items.push_back(answer(other));
    }
    answers.items.insert(answers.items.begin() + blanks.random.below(std::ssize(answers.items) + 1),
                         answer(own));
    blanks.set("answers", std::make_shared<const YamlNode>(std::move(answers)));
    blanks.set("no-other-cause", std::make_shared<const YamlNode>(std::move(ruledOut)));
}

LessonReading OnCall::incident(int number) const {
    const Cause& own = causeOf(number);
    try {
        const Field cause("cause", own.root->line, *own.root);
        Blanks blanks(number);
        for (const YamlNode::Entry& entry : own.root->entries)
            blanks.set(entry.key, entry.value);
        blanks.set("seed", wordNode(std::to_string(number + 1), 0));
        blanks.draw(Field("frame", 0, *m_frame).require("numbers"));
        blanks.draw(cause.require("numbers"));
        offerCauses(number, blanks);

        const Field lessonId = cause.require("lesson");
        const auto lesson = std::ranges::find(syllabus::lessons(), qs(lessonId.text()), &Lesson::id);
        if (lesson == syllabus::lessons().end())
            lessonId.refuse(tr("there is no lesson '%1'").arg(qs(lessonId.text())));
        std::vector<YamlNode::Entry> titles;
        for (const QString& code : language::all())
            titles.push_back({code.toStdString(), 0, wordNode(lesson->title.plain(code).toStdString(), 0)});
        blanks.set("revisit", mapNode(std::move(titles), 0));

        LessonReading reading = readLesson(*blanks.filled(m_frame->entry("lesson")->value));
        if (reading.lesson)
            reading.lesson->file = own.file;
        return reading;
    } catch (const Diagnostic& error) {
        return {std::nullopt, {error}};
    }
}

} // namespace lab
