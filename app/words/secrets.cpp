#include "app/words/secrets.h"

#include "app/words/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::secrets {

bool isNamed(std::string_view key) {
    static const QRegularExpression punctuation("[^a-z0-9]");
    static const QRegularExpression pattern("pass(word|phrase|wd|$)|pwd|secret|jaas|token|credential|"
                                            "userinfo|apikey|(store|private|access)key|keypem");
    return qs(key).toLower().remove(punctuation).contains(pattern);
}

QString cutOff(const QString& text) {
    // The user and password of a URL, or a private key.
    static const QRegularExpression nameless(R"(://(?=[^\s/@]*+@)|-----(?i)BEGIN)");
    // A name, and what parts it from its value.
    static const QRegularExpression named(R"re((?<![\w.-])([\w.-]++)["']?(\s*+[=:]\s*+|\s++)(?=\S))re");
    const QRegularExpressionMatch sign = nameless.match(text);
    qsizetype end = sign.hasMatch() ? sign.capturedEnd() : text.size();
    for (const QRegularExpressionMatch& found : named.globalMatch(text)) {
        const QString name = found.captured(1);
        // "token service" is a name, while "password abc" and "ssl.keystore.key abc" are settings.
        const bool onlyWords = found.captured(2).trimmed().isEmpty() && !name.contains(u'.') &&
                               !name.contains("password", Qt::CaseInsensitive);
        // Under these two, a misspelt name may hold one as well.
        if (!onlyWords &&
            (isNamed(name.toStdString()) || name.startsWith("ssl.") || name.startsWith("sasl."))) {
            end = std::min(end, found.capturedEnd());
            break;
        }
    }
    return end < text.size() ? text.left(end) + u'…' : text;
}

} // namespace lab::secrets
