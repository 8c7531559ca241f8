#include "app/formats/link/link.h"

#include "app/formats/lesson/on_call.h"
#include "app/formats/lesson/syllabus.h"
#include "app/formats/scenario_writer.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>

#include <algorithm>

namespace lab {
namespace {

constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// qCompress() puts the length before the zlib stream, and qUncompress() takes it as a hint.
constexpr qsizetype lengthBytes = 4;

bool isBuiltIn(const QString& id) {
    return id == OnCall::id || std::ranges::count(syllabus::lessons(), id, &Lesson::id) > 0;
}

/// A null text if the key is not there.
QString linkValue(const QString& fragment, const QString& key, const QString& pattern) {
    return QRegularExpression("[#&](?:amp;)?" + key + "=(" + pattern + ")",
                              QRegularExpression::CaseInsensitiveOption)
        .match(fragment)
        .captured(1);
}

} // namespace

bool Link::isOne(const QString& text) {
    static const QRegularExpression start(
        R"(^\s*[<("']?(rebalance-lab:|https?://[^\s#]+#(\S*(&|;|%26))?(lesson|scenario|homework)(=|%3D)))",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(text.left(longest)).hasMatch();
}

Link Link::read(const QString& text) {
    if (text.size() > longest)
        throw Diagnostic{0, tr("a link may have at most %1 characters").arg(longest)};
    const QString fragment = QUrl::fromPercentEncoding(text.mid(text.indexOf(u'#')).toUtf8());
    Link link{.lesson = linkValue(fragment, "lesson", R"([\w-]+)").toLower()};
    if (!link.lesson.isEmpty()) {
        if (!isBuiltIn(link.lesson))
            throw Diagnostic{0, tr("this version of the lab has no lesson '%1'").arg(link.lesson.left(64))};
        return link;
    }
    // A mail program may have broken it into lines. The decoder skips those breaks.
    const QString homework = linkValue(fragment, "homework", R"([\w\s-]+)");
    const QString packed = homework.isEmpty() ? linkValue(fragment, "scenario", R"([\w\s-]+)") : homework;
    if (packed.isEmpty())
        throw Diagnostic{0, tr("it names no lesson and carries no scenario")};
    QByteArray hint(lengthBytes, '\0');
    qToBigEndian(quint32{longest}, hint.data());
    QByteArray& carried = homework.isEmpty() ? link.scenario : link.homework;
    carried = qUncompress(hint + QByteArray::fromBase64(packed.toLatin1(), linkAlphabet));
    if (carried.isEmpty())
        throw Diagnostic{0,
                         tr("it was cut off or changed on its way; ask for the whole link, or for a file")};
    if (const QString at = linkValue(fragment, "at", R"([\w.]*\w)"); !at.isEmpty()) {
        link.at = Wording::timeIn(at);
        if (!link.at || link.at > limits::duration)
            throw Diagnostic{0, tr("'%1' is not a time in the first 30 days").arg(at.left(64))};
    }
    return link;
}

QString Link::text(const QString& site) const {
    QString link = "rebalance-lab://open/";
    if (const QString typed = site.trimmed(); !typed.isEmpty()) {
        const QUrl url(typed.contains("://") ? typed : "https://" + typed);
        if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() ||
            !QStringList{"http", "https"}.contains(url.scheme()))
            throw Diagnostic{0, tr("the address must look like https://example.org/lab/")};
        link = url.adjusted(QUrl::RemoveFragment).toString(QUrl::FullyEncoded);
    }
    if (!lesson.isEmpty()) {
        if (!isBuiltIn(lesson))
            throw Diagnostic{0,
                             tr("a link can only name a lesson that is built in; send this one as a file")};
        return link + "#lesson=" + lesson;
    }
    // The scenario comes last, so that its checksum shows when a link has been cut off.
    link +=
        (at ? "#at=" + writtenLength(*at) + u'&' : QStringLiteral("#")) +
        (homework.isEmpty() ? "scenario=" : "homework=") +
        QString::fromLatin1(
            qCompress(homework.isEmpty() ? scenario : homework, 9).mid(lengthBytes).toBase64(linkAlphabet));
    if (link.size() > longest)
        throw Diagnostic{0, homework.isEmpty()
                                ? tr("this scenario is too large for a link; send it as a file")
                                : tr("this homework is too large for a link; send it as a file")};
    return link;
}

} // namespace lab
