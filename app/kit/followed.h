#pragma once

#include <QPointer>

#include <functional>

namespace lab {

/// The MEMBER of a property that points at a source. It calls `follow` when it is given one, and at each
/// `signal` of that one.
template <class Source, auto signal>
class Followed : public QPointer<Source> {
public:
    explicit Followed(std::function<void()> follow) : m_follow(std::move(follow)) {}
    Q_DISABLE_COPY_MOVE(Followed)
    ~Followed() { QObject::disconnect(m_connection); }

    Followed& operator=(Source* source) {
        QObject::disconnect(m_connection);
        QPointer<Source>::operator=(source);
        if (source) {
            m_connection = QObject::connect(source, signal, source, m_follow);
            m_follow();
        }
        return *this;
    }

private:
    std::function<void()> m_follow;
    QMetaObject::Connection m_connection;
};

} // namespace lab
