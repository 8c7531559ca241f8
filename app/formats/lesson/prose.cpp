#include "app/formats/lesson/prose.h"

#include "app/words/language.h"
#include "app/words/wording.h"

namespace lab {

Prose Prose::read(const Field& field, EventPatterns* patterns) {
    EventPatterns unused;
    Prose prose;
    prose.line = field.line();
    if (!field.is(YamlNode::Kind::Map)) {
        prose.versions[{}] = readVersion(field, patterns ? *patterns : unused);
        return prose;
    }
    for (const Field& entry : field.entries()) {
        if (!language::all().contains(qs(entry.key())))
            entry.refuse(
                tr("'%1' is not a language; a text is {en: …, ko: …}, and needs quotes if it has a comma or "
                   "begins with a brace")
                    .arg(Wording::excerpt(entry.key())));
        prose.versions[qs(entry.key())] = readVersion(entry, patterns ? *patterns : unused);
    }
    if (prose.empty())
        field.refuse(tr("the text is empty"));
    return prose;
}

Prose Prose::readIfThere(const Field& owner, std::string_view key, EventPatterns* patterns) {
    const auto field = owner.find(key);
    return field ? read(*field, patterns) : Prose{};
}

Prose::Version Prose::readVersion(const Field& field, EventPatterns& patterns) {
    const QString source = qs(field.text()).trimmed();
    if (source.isEmpty())
        field.refuse(tr("the text is empty"));
    Version version{{QString()}, {}, field.line()};
    for (qsizetype at = 0; at < source.size(); ++at) {
        // ${name} is a scenario's own placeholder, which a lesson may want to quote.
        if (source[at] != u'{' || (at > 0 && source[at - 1] == u'$')) {
            version.words.last() += source[at];
            continue;
        }
        const qsizetype end = source.indexOf(u'}', at);
        if (end < 0)
            field.refuse(tr("a brace in the text is not closed"));
        version.figures.push_back(
            parseExpression(source.sliced(at + 1, end - at - 1), field.line(), patterns));
        version.words << QString();
        at = end;
    }
    return version;
}

const Prose::Version& Prose::in(const QString& language) const {
    static const Version nothing{{QString()}, {}, 0};
    const auto found = versions.find(language.isEmpty() ? language::current() : language);
    return found != versions.end() ? found->second : empty() ? nothing : versions.begin()->second;
}

QString Prose::plain(const QString& language) const {
    return in(language).words.join(u'…');
}

} // namespace lab
