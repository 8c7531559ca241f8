#pragma once

#include <memory>

namespace lab {

/// An optional value that takes up little room while it is absent. It is copied and compared as a value.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    explicit Boxed(Value value) : m_value(std::make_unique<Value>(std::move(value))) {}
    Boxed(const Boxed& other) : m_value(other ? std::make_unique<Value>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(Boxed other) noexcept {
        m_value.swap(other.m_value);
        return *this;
    }
    ~Boxed() = default;

    explicit operator bool() const { return m_value != nullptr; }
    Value& operator*() { return *m_value; }
    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }
    bool operator==(const Boxed& other) const {
        return m_value && other ? *m_value == *other : !m_value && !other;
    }

private:
    std::unique_ptr<Value> m_value;
};

} // namespace lab
