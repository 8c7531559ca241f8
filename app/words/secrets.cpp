#include "app/words/secrets.h"

#include "app/formats/import/entries.h"
#include "app/words/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::secrets {
namespace {

bool endsInASecret(const YamlNode::Entry& entry) {
    const YamlNode* value = entry.value.get();
    while (!value->items.empty())
        value = value->items.back().get();
    const QString text = qs(value->text);
    return isNamed(entry.key) || cutOff(text) != text ||
           (!value->entries.empty() && endsInASecret(value->entries.back()));
}

/// A setting that is only misspelt has a name of words, and a value.
bool looksLikeASetting(const YamlNode::Entry& entry) {
    static const QRegularExpression words(R"(\A[A-Za-z][a-z]*+([._-][a-z]++)*+\z)");
    return entry.value->kind != YamlNode::Kind::Null && words.match(qs(entry.key)).hasMatch();
}

} // namespace

bool isNamed(std::string_view key) {
    return paste::isSecret(qs(key));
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
        if (!onlyWords && (paste::isSecret(name) || name.startsWith("ssl.") || name.startsWith("sasl."))) {
            end = std::min(end, found.capturedEnd());
            break;
        }
    }
    return end < text.size() ? text.left(end) + u'…' : text;
}

bool mayContinue(const std::vector<YamlNode::Entry>& entries, std::string_view key) {
    auto entry = std::ranges::find(entries, key, &YamlNode::Entry::key);
    while (entry != entries.end() && entry != entries.begin() && !looksLikeASetting(*entry))
        if (endsInASecret(*--entry))
            return true;
    return false;
}

QString partedSecret() {
    return QCoreApplication::translate("Secrets", "this looks like a part of a secret, so it "
                                                  "is not shown; put the whole value in single quotes");
}

} // namespace lab::secrets
