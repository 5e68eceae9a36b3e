#pragma once

#include <QCryptographicHash>

#include <fmt/format.h>
#include <string>

namespace pathscope {

/// A SHA-256 that is fed in pieces.
class Digest
{
public:
    Digest& addBytes(std::string_view bytes)
    {
        m_hash.addData(QByteArrayView(bytes));
        return *this;
    }

    /// Adds each as text, ended so that "1", "23" differs from "12", "3".
    template <typename... Values>
    Digest& add(const Values&... values)
    {
        (addBytes(fmt::format("{}{}", values, '\0')), ...);
        return *this;
    }

    std::string hex() const { return m_hash.result().toHex().toStdString(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

/// Enough of a hash for a table's cell, after a letter that keeps spreadsheets from reading it as
/// a number. Empty if the hash is.
inline std::string shortHash(const std::string& hex)
{
    return hex.empty() ? hex : 'h' + hex.substr(0, 16);
}

} // namespace pathscope
