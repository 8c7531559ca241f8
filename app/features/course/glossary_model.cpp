#include "app/features/course/glossary_model.h"

#include "app/features/course/course_views.h"
#include "app/features/course/markup.h"
#include "app/formats/lesson/syllabus.h"
#include "app/kit/app_events.h"
#include "app/kit/named_text.h"

#include <QDesktopServices>
#include <QUrl>

#include <algorithm>
#include <ranges>
#include <set>

namespace lab {
namespace {

QStringList spellingsOf(const GlossaryEntry& entry) {
    QStringList all = entry.aliases;
    for (const auto& [code, version] : entry.term.versions)
        all << version.words.first();
    return all;
}

const GlossaryEntry* entryAt(const QString& link) {
    bool isNumber = false;
    const uint number = link.toUInt(&isNumber);
    return isNumber && number < syllabus::glossary().size() ? &syllabus::glossary()[number] : nullptr;
}

} // namespace

GlossaryModel::GlossaryModel(QObject* parent) : QObject(parent) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, [this] {
        if (m_terms.count() > 0)
            search(m_query);
    });
}

void GlossaryModel::search(const QString& query) {
    m_query = query;
    const QString wanted = query.simplified();
    std::vector<std::pair<int, TermFields>> found;
    for (const GlossaryEntry& entry : syllabus::glossary()) {
        const QStringList spellings = spellingsOf(entry);
        const int rank = spellings.contains(wanted, Qt::CaseInsensitive) ? 0
                         : std::ranges::any_of(spellings,
                                               [&](const QString& each) {
                                                   return each.startsWith(wanted, Qt::CaseInsensitive);
                                               })
                             ? 1
                         : !spellings.filter(wanted, Qt::CaseInsensitive).empty()      ? 2
                         : entry.meaning.plain().contains(wanted, Qt::CaseInsensitive) ? 3
                                                                                       : -1;
        if (rank < 0)
            continue;
        const auto lesson = std::ranges::find(syllabus::lessons(), entry.lesson, &Lesson::id);
        const bool taught = lesson != syllabus::lessons().end();
        const QString english = entry.term.plain("en");
        found.emplace_back(rank,
                           TermFields{entry.term.plain(), english == entry.term.plain() ? QString() : english,
                                      entry.meaning.plain(), entry.lesson,
                                      taught ? lesson->title.plain() : QString()});
    }
    std::ranges::sort(found, {},
                      [](const auto& each) { return std::pair(each.first, each.second.term.toLower()); });
    std::vector<TermFields> rows;
    rows.reserve(found.size());
    for (const auto& [rank, fields] : found)
        rows.push_back(fields);
    m_terms.assign<TermView>(rows);
    emit changed();
}

QString GlossaryModel::prose(const QString& text, const QString& mono, int pixelSize, const QColor& link) {
    const auto linker = [&](const QString& term) {
        index();
        // Spring's BATCH is not our batch.
        if (std::ranges::all_of(term, [](QChar letter) { return letter.isUpper(); }))
            return QString();
        for (const QString& spelling : {term.toLower(), term.toLower().chopped(term.endsWith(u's') ? 1 : 0)})
            if (const auto found = m_entries.find(spelling); found != m_entries.end())
                return QString::number(found->second);
        return QString();
    };
    return markup::toHtml(
        text, {mono, link.name(), link.alpha() > 0 ? markup::Linker(linker) : nullptr, pixelSize});
}

QString GlossaryModel::caption(const QString& text) {
    index();
    std::vector<QRegularExpressionMatch> terms;
    std::set<int> seen;
    // A group may well be called "lag".
    const auto isInAName = [&](qsizetype at) {
        return text.lastIndexOf(NamedText::nameBegins, at) > text.lastIndexOf(NamedText::nameEnds, at);
    };
    for (const QRegularExpressionMatch& match : m_anyTerm.globalMatch(text))
        if (const auto found = m_entries.find(match.captured().toLower());
            found != m_entries.end() && !isInAName(match.capturedStart()) &&
            seen.insert(found->second).second)
            terms.push_back(match);
    // The longer a term, the less likely that a newcomer knows it.
    constexpr std::size_t most = 2;
    std::ranges::stable_sort(terms, std::greater(), [](const auto& match) { return match.capturedLength(); });
    terms.resize(std::min(terms.size(), most));
    std::ranges::sort(terms, {}, [](const auto& match) { return match.capturedStart(); });
    QString linked = text;
    for (const QRegularExpressionMatch& match : std::views::reverse(terms))
        linked.replace(match.capturedStart(), match.capturedLength(),
                       QChar(NamedText::linkBegins) + match.captured() + NamedText::addressBegins +
                           QString::number(m_entries.at(match.captured().toLower())) + NamedText::linkEnds);
    return linked;
}

QString GlossaryModel::plain(const QString& text) {
    return markup::toPlain(text);
}

QString GlossaryModel::keepingWords(const QString& text) {
    return markup::keepingWords(text);
}

QString GlossaryModel::meaningOf(const QString& link) {
    if (link.startsWith("http"))
        return link;
    const GlossaryEntry* entry = entryAt(link);
    return entry ? entry->term.plain() + u'\n' + keepingWords(plain(entry->meaning.plain())) : QString();
}

void GlossaryModel::show(const QString& link) {
    if (link.startsWith("http")) {
        QDesktopServices::openUrl(QUrl(link));
        return;
    }
    const GlossaryEntry* entry = entryAt(link);
    search(entry ? entry->term.plain() : QString());
    emit requested();
}

void GlossaryModel::index() {
    if (!m_entries.empty())
        return;
    QStringList patterns;
    for (int number = 0; number < std::ssize(syllabus::glossary()); ++number)
        for (const QString& spelling : spellingsOf(syllabus::glossary()[number]))
            if (m_entries.emplace(spelling.toLower(), number).second)
                patterns << QRegularExpression::escape(spelling);
    std::ranges::sort(patterns, std::greater(), &QString::size);
    m_anyTerm = QRegularExpression("(?<![\\w.\\p{Hangul}-])(?:" + patterns.join(u'|') + ")(?![\\w-]|\\.\\w)");
}

} // namespace lab
