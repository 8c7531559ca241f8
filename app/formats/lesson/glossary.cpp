#include "app/formats/lesson/glossary.h"

#include "app/words/wording.h"

namespace lab {

std::vector<GlossaryEntry> readGlossary(const QByteArray& bytes) {
    const YamlNode::Ptr node = parseYaml(bytes);
    const Field root("glossary", node->line, *node);
    root.allowOnly("version, glossary");
    std::vector<GlossaryEntry> entries;
    for (const Field& item : root.require("glossary").items()) {
        item.allowOnly("term, means, also, lesson");
        GlossaryEntry& entry = entries.emplace_back();
        entry.term = Prose::read(item.require("term"));
        entry.meaning = Prose::read(item.require("means"));
        if (const auto also = item.find("also"))
            for (const Field& alias : also->items())
                entry.aliases << qs(alias.text());
        if (const auto lesson = item.find("lesson"))
            entry.lesson = qs(lesson->text());
    }
    return entries;
}

} // namespace lab
